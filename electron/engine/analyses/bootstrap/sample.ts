import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { Blocks } from '@shared/contracts/bootstrap/result'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { quoted } from '@shared/contracts/wording'
import { arrange } from '../../schemes/bootstrap/arrange'
import { Resample } from '../../schemes/bootstrap/resample'
import { unitCount, type FittedModel, type Sampling } from '../../schemes/bootstrap/scheme'
import { BOOTSTRAP_SCHEMES } from '../../schemes/bootstrap/schemes'
import type { Estimator } from '../../statistics/estimator'
import { estimatorOf } from '../../statistics/estimators'
import type { Plan, Prepared } from '../../statistics/statistic'
import { planOf } from '../../statistics/statistics'
import { completeRows } from '../../table/select'
import type { Column } from '../../table/table'
import { chooseBlocks } from './choose-blocks'
import type { TableScope } from './scope'
import { undefinedReason } from './troubles'

/** Rows that are resampled together, with the statistic on them. */
export interface Sample extends Prepared {
  group?: string
  scope: TableScope
  plan: Plan
  /** Indices into the scope, in the order that the scheme needs. */
  rows: Int32Array
  cluster?: Column
  estimator: Estimator
  /** The estimates on the original data. */
  values: Float64Array
  trouble: number
  sampling: Sampling
  blocks?: Blocks
}

/** `shared` is a plan that was made on the whole table. */
export function prepareSample(scope: TableScope, analysis: BootstrapAnalysis, group?: string, shared?: Plan): Sample {
  const { scheme } = analysis
  const { family } = BOOTSTRAP_SCHEMES[scheme.type]
  const plan = shared ?? planOf(analysis.statistic, scope)
  const changeWarnings = shared ? [] : scope.changeWarnings()
  const [strata, cluster] = (scheme.type === 'rows' ? [scheme.strata, scheme.cluster] : []).map((name) =>
    name === undefined ? undefined : scope.plain(name),
  )
  if (family === 'blocks' || scheme.orderBy !== undefined || scope.order.whole?.used) scope.order.use()
  const time = scope.order.used?.column ?? scope.order.used?.sortedBy
  const needed = [...plan.variables, strata, cluster, time].filter((column) => column !== undefined)
  const complete = completeRows(scope.rows, needed, 2)
  if (analysis.changes) {
    for (const warning of complete.warnings)
      warning.message += ' A change needs the value one step before, which a first row or one after a gap lacks.'
  }
  const { rows, units } =
    family === 'blocks'
      ? arrange(inTimeOrder(scope.order.use().order, complete.rows, scope.rows), {})
      : arrange(complete.rows, family === 'rows' ? { strata, cluster, groups: plan.groups } : {})
  if (cluster && unitCount(units) < 2) {
    throw new InputError(
      `${quoted(cluster.name)} has only one cluster, which leaves nothing to resample. Choose another.`,
    )
  }

  const prepared = plan.prepare(rows)
  const estimator = estimatorOf(prepared.recipe)
  const values = new Float64Array(prepared.names.length)
  const trouble = estimator.evaluate(new Resample(rows.length), values)
  if (values.every(Number.isNaN)) throw new InputError(undefinedReason(prepared.names, trouble))

  const warnings: Warning[] = [...changeWarnings, ...complete.warnings, ...prepared.warnings]
  const sample: Sample = {
    ...prepared,
    group,
    scope,
    plan,
    rows,
    cluster,
    estimator,
    values,
    trouble,
    sampling: units,
    warnings,
  }
  if (family === 'blocks') return chooseBlocks(sample, scheme)
  return family === 'model' ? { ...sample, sampling: { ...units, model: modelFor(prepared, scheme.type) } } : sample
}

export function inTimeOrder(order: Int32Array, rows: Int32Array, size: number): Int32Array {
  if (rows.length === size && order.length === size) return order
  const used = new Uint8Array(size)
  for (const row of rows) used[row] = 1
  return order.filter((row) => used[row])
}

function modelFor({ regression }: Prepared, scheme: string): FittedModel {
  if (!regression) {
    throw new InputError(`The ${scheme} scheme is only for regression coefficients. Choose the rows scheme.`)
  }
  if (regression.logistic && scheme !== 'parametric') {
    throw new InputError(
      `The ${scheme} scheme needs least squares, since logistic regression has no residuals to move between rows. ` +
        'Choose the rows or parametric scheme.',
    )
  }
  return regression.model()
}
