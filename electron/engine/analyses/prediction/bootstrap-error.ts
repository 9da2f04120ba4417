import type { BootstrapErrors } from '@shared/contracts/prediction/result'
import { gather } from '../../math/arrays'
import { finiteOrNull, mean, sumOfSquares } from '../../math/summaries'
import { errorOf, estimate, scoreOnce, type Estimate } from '../../metrics/estimate'
import {
  emptyTallies,
  placeTallies,
  tallyLosses,
  tallyPredictions,
  type Scorer,
  type Tallies,
} from '../../metrics/tallies'
import type { Predictions } from '../../models/model'
import { rowsOf } from '../../schemes/prediction/row-set'
import { runOf } from '../../schemes/prediction/split-run'
import type { Runner, Task } from '../runner'
import { emptyLog, mergeLog, type FitLog } from './fit-log'
import { holdOut } from './hold-out'
import { predictionsAt } from './prediction-table'
import { Study, type Plan } from './study'
import { schemeCost } from './study-cost'

/** Each resample's fit is scored three times: on every row, on the resample, and on the rows left out of it. */
const VIEWS = ['everyRow', 'inBag', 'outOfBag'] as const
type Views = Record<(typeof VIEWS)[number], Tallies>

interface Replicate extends Views {
  outOfBagRows: Int32Array
  /** By column: those rows' losses, unless the fit failed or the metric has none. */
  losses: (Float64Array | undefined)[]
  log: FitLog
}

export const bootstrapErrorTask: Task<Plan, Replicate> = {
  name: 'bootstrap-error',
  start(plan) {
    const { learners, splits, scorer } = Study.of(plan)
    const { rows } = plan.draws.population
    return (replicate) => {
      const split = splits.at(replicate)
      const { predictions, log } = holdOut(plan.problem, learners, runOf([{ ...split, test: rows }]), replicate)
      const on = (some: Int32Array): { predicted: Predictions[]; actual: Float64Array } => ({
        predicted: predictions.map((all) => predictionsAt(all, some, all.length / rows.length)),
        actual: gather(plan.problem.response, some),
      })
      const tally = ({ predicted, actual }: ReturnType<typeof on>): Tallies =>
        tallyPredictions(predicted, actual, [0, actual.length], scorer)
      const left = on(split.test)
      return {
        everyRow: tally({ predicted: predictions, actual: plan.problem.response }),
        inBag: tally(on(rowsOf(split.train()))),
        outOfBag: tally(left),
        outOfBagRows: split.test,
        losses: left.predicted.map((predicted) =>
          Number.isNaN(predicted[0]) ? undefined : scorer.metric.losses?.(predicted, left.actual, scorer),
        ),
        log,
      }
    }
  },
}

export interface BootstrapRun {
  log: FitLog
  /** By column. */
  outOfBag: Estimate[]
  /** A column's other estimates, given its predictions from the fit to all rows. */
  errors(column: number, fitted: Predictions): Omit<BootstrapErrors, 'kFold'>
}

export async function bootstrapError(study: Study, run: Runner): Promise<BootstrapRun> {
  const { plan, scorer, splits, columns } = study
  const { response } = plan.problem
  const empty = (): Tallies => emptyTallies(splits.count, columns, scorer)
  const views: Views = { everyRow: empty(), inBag: empty(), outOfBag: empty() }
  const byRow = Array.from({ length: columns }, () => ({
    totals: new Float64Array(response.length),
    counts: new Int32Array(response.length),
  }))
  const log = emptyLog()
  await run({
    task: bootstrapErrorTask,
    input: plan,
    units: splits.count,
    cost: schemeCost(study),
    stage: 'Fitting resamples',
    receive(part, replicate) {
      for (const view of VIEWS) placeTallies(views[view], part[view], replicate)
      mergeLog(log, part.log)
      part.losses.forEach((losses, column) =>
        losses?.forEach((loss, i) => {
          byRow[column].totals[part.outOfBagRows[i]] += loss
          byRow[column].counts[part.outOfBagRows[i]]++
        }),
      )
    },
  })

  const overResamples = (view: keyof Views, column: number): Estimate => estimate(views[view], column, scorer.metric, 1)
  const outOfBag = byRow.map(({ totals, counts }, column): Estimate => {
    const { failed } = overResamples('everyRow', column)
    if (!scorer.metric.losses) return { ...overResamples('outOfBag', column), failed, repeatErrors: [] }
    const everLeftOut = (_: number, row: number): boolean => counts[row] > 0
    const losses = totals.map((total, row) => total / counts[row]).filter(everLeftOut)
    const tallies = tallyLosses([losses], response.filter(everLeftOut), [0, losses.length], scorer)
    return { ...estimate(tallies, 0, scorer.metric), failed, repeatErrors: [] }
  })
  const variance = sumOfSquares(response) / response.length
  return {
    log,
    outOfBag,
    errors(column, fitted) {
      const report = (loss: number): number | null => finiteOrNull(errorOf({ loss, variance }, scorer.metric))
      const training = scoreOnce(fitted, response, scorer).loss
      const naive = overResamples('everyRow', column).loss
      const excess = outOfBag[column].loss - training
      // Efron and Tibshirani (1997): the more a model overfits, the more the out-of-bag error counts.
      const room = noInformationLoss(fitted, response, scorer) - training
      const overfitting = excess > 0 && room > 0 ? Math.min(1, excess / room) : 0
      return {
        naive: report(naive),
        outOfBag: outOfBag[column].error,
        e632: report(training + 0.632 * excess),
        e632plus: report(training + (0.632 / (1 - 0.368 * overfitting)) * excess),
        optimismCorrected: report(training + naive - overResamples('inBag', column).loss),
      }
    },
  }
}

/** The mean loss if predictors and response had nothing to do with each other. */
function noInformationLoss(fitted: Predictions, actual: Float64Array, scorer: Scorer): number {
  const { metric, classes } = scorer
  if (metric.noInformation) return metric.noInformation(fitted, actual)
  let total = 0
  for (let c = 0; c < classes; c++) {
    const share = metric.balanced ? 1 / classes : mean(actual.map((own) => Number(own === c)))
    total += share * scoreOnce(fitted, actual.slice().fill(c), scorer).loss
  }
  return total
}
