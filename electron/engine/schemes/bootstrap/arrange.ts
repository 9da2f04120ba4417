import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { gather, sharedInts, sortByCode } from '../../math/arrays'
import { takeRows } from '../../table/select'
import { asCategory } from '../../table/levels'
import { cellOf, type Column } from '../../table/table'
import type { Units } from './scheme'

export interface Grouping {
  strata?: Column
  cluster?: Column
  /** Groups that a statistic compares. They are drawn apart unless they share clusters. */
  groups?: Column
}

/** Sorts rows so that each stratum, and each cluster within it, is one stretch. */
export function arrange(rows: Int32Array, { strata, cluster, groups }: Grouping): { rows: Int32Array; units: Units } {
  let order = cluster ? sortedByLevel(cluster, rows) : rows
  const crossing = strata && cluster ? crossingRow(strata, cluster, order) : undefined
  if (strata && cluster && crossing !== undefined) {
    throw new InputError(
      `The cluster ${quoted(String(cellOf(cluster, crossing)))} lies in more than one stratum of ${quoted(strata.name)}. ` +
        'Give every cluster a name of its own, or remove the strata.',
    )
  }
  const apart = groups && (!cluster || crossingRow(groups, cluster, order) === undefined)
  const layers = [apart ? groups : undefined, strata].filter((layer) => layer !== undefined)
  for (const layer of layers) order = sortedByLevel(layer, order)
  const clusters = cluster && stretches([cluster], order)
  const firstRows = clusters ? clusters.subarray(0, -1).map((at) => order[at]) : order
  return { rows: order, units: { rows: rows.length, strata: stretches(layers, firstRows), clusters } }
}

function sortedByLevel(column: Column, rows: Int32Array): Int32Array {
  const { values, levels } = asCategory(takeRows(column, rows))
  return sortByCode(values, levels.length).order.map((at) => rows[at])
}

function crossingRow(layer: Column, cluster: Column, byCluster: Int32Array): number | undefined {
  const [layers, clusters] = [gather(layer.values, byCluster), gather(cluster.values, byCluster)]
  return byCluster.find((_, i) => clusters[i] === clusters[i - 1] && layers[i] !== layers[i - 1])
}

/** Where any of the columns changes, with both ends. */
function stretches(columns: Column[], rows: Int32Array): Int32Array {
  const starts = [0]
  for (let i = 1; columns.length && i < rows.length; i++) {
    if (columns.some(({ values }) => values[rows[i]] !== values[rows[i - 1]])) starts.push(i)
  }
  const shared = sharedInts(starts.push(rows.length))
  shared.set(starts)
  return shared
}
