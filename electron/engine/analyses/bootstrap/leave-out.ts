import type { Jackknife } from '@shared/contracts/bootstrap/result'
import { jackknifeOf } from '../../intervals/jackknife'
import { sharedFloats } from '../../math/arrays'
import { mean } from '../../math/summaries'
import { Resample } from '../../schemes/bootstrap/resample'
import { firstRowOf, unitCount, type Units } from '../../schemes/bootstrap/scheme'
import { cellOf } from '../../table/table'
import { perUnitOf } from '../cost'
import type { Runner } from '../runner'
import { jackknifeTask } from './jackknife-task'
import type { Sample } from './sample'

/** Past these, each refit gives way to the derivative, which differs from it by a share of about 1/n. */
const MOST_REFITS = 1000
const MOST_REFITS_FROM_SUMS = 100_000
const PER_REFIT = 300
const INFLUENTIAL = 5

export interface LeftOut {
  acceleration: number | string
  jackknife?: Jackknife
}

/** The jackknife of each estimate. */
export async function leaveOut(sample: Sample, run: Runner): Promise<LeftOut[]> {
  const { estimator, recipe, values } = sample
  const { rows, strata, clusters } = sample.sampling
  const units = { rows, strata, clusters }
  const count = unitCount(units)
  const summarise = (changes: Float64Array[], exact: boolean): LeftOut[] =>
    changes.map((own, i) => {
      const { se, acceleration } = jackknifeOf(own, strata, exact ? 4 * Number.EPSILON * Math.abs(values[i]) : 0)
      return {
        acceleration,
        jackknife: Number.isFinite(se) ? { se, exact, influential: influential(sample, own) } : undefined,
      }
    })

  const byFormula = clusters ? undefined : estimator.leaveOneOut?.()
  // A row that the fit passes through has no formula, and most coefficients do not need it.
  if (byFormula?.some((own) => own.every(Number.isFinite))) return summarise(byFormula, true)
  if (count > (estimator.sumsRuns ? MOST_REFITS_FROM_SUMS : MOST_REFITS)) {
    return summarise(
      estimator.influences(new Resample(rows)).map((own) => linearChanges(own, units)),
      false,
    )
  }
  const changes = Array.from(values, () => sharedFloats(count))
  const cost = PER_REFIT + (estimator.sumsRuns ? 0 : rows * estimator.costPerRow)
  const perUnit = perUnitOf(cost)
  await run({
    task: jackknifeTask,
    input: { recipe, units, values, changes, perUnit },
    units: Math.ceil(count / perUnit),
    cost: count * cost,
    stage: 'Leaving out each row or cluster',
    receive() {},
  })
  return summarise(changes, true)
}

/** The infinitesimal jackknife, scaled so that it is exact for a mean. */
function linearChanges(influence: Float64Array, units: Units): Float64Array {
  const changes = new Float64Array(unitCount(units))
  for (let unit = 0; unit < changes.length; unit++) {
    for (let row = firstRowOf(units, unit); row < firstRowOf(units, unit + 1); row++) changes[unit] -= influence[row]
  }
  for (let stratum = 0; stratum + 1 < units.strata.length; stratum++) {
    const own = changes.subarray(units.strata[stratum], units.strata[stratum + 1])
    const [centre, stretch] = [mean(own), own.length / Math.max(1, own.length - 1)]
    for (let i = 0; i < own.length; i++) own[i] = (own[i] - centre) * stretch
  }
  return changes
}

function influential({ rows, sampling, cluster, scope }: Sample, changes: Float64Array): Jackknife['influential'] {
  const top: number[] = []
  for (let unit = 0, least = 0; unit < changes.length; unit++) {
    if (!(Math.abs(changes[unit]) > least)) continue
    top.push(unit)
    top.sort((a, b) => Math.abs(changes[b]) - Math.abs(changes[a])).splice(INFLUENTIAL)
    if (top.length === INFLUENTIAL) least = Math.abs(changes[top[INFLUENTIAL - 1]])
  }
  return top.map((unit) => {
    const row = rows[firstRowOf(sampling, unit)]
    const label = cluster ? `${cluster.name} ${cellOf(cluster, row)}` : `Row ${(scope.members?.[row] ?? row) + 1}`
    return { label, change: changes[unit] }
  })
}
