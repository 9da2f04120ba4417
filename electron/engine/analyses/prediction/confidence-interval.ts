import normalQuantile from '@stdlib/stats-base-dists-normal-quantile'
import { InputError } from '@shared/contracts/input-error'
import type { PredictionAnalysis } from '@shared/contracts/prediction/analysis'
import { METRICS } from '@shared/contracts/prediction/metrics'
import type { PredictionResult } from '@shared/contracts/prediction/result'
import { mean, sumOfSquares } from '../../math/summaries'
import { errorOf } from '../../metrics/estimate'
import type { Runner } from '../runner'
import { listCandidates } from './candidates'
import { errorIntervalTask, type IntervalRepeat } from './error-interval'
import type { Study } from './study'
import { splitCosts, tuningCost } from './study-cost'

const FOLDS = 10
const LEAST_ROWS = 2 * FOLDS

export function checkIntervalApplies({ plan }: Study): void {
  const { scheme, population } = plan.draws
  const refuse = (reason: string): never => {
    throw new InputError(`The confidence interval ${reason}, or turn the interval off.`)
  }
  if (METRICS[plan.metric].comparesClasses) {
    refuse(`is for a mean of rows' losses, which the ${METRICS[plan.metric].noun} is not. Choose another metric`)
  }
  if (population.groups || scheme.type === 'rolling-origin') {
    throw new InputError(
      'The confidence interval holds only for independent rows, and this scheme treats them as grouped or ordered. Turn the interval off, and report the standard error.',
    )
  }
  if (population.rows.length < LEAST_ROWS) refuse(`needs at least ${LEAST_ROWS} rows. Use more data`)
}

export function intervalCost(study: Study, repeats: number): number {
  const { length } = study.plan.draws.population.rows
  const [rows, tested] = [length - (2 * length) / FOLDS, (2 * length) / FOLDS]
  const { shared, each } = splitCosts(study, rows, tested)
  const fit = study.baselineColumn > 1 ? tuningCost(study, rows, study.plan.nestedFolds ?? FOLDS) : each
  return repeats * (shared + ((FOLDS * (FOLDS + 1)) / 2) * fit)
}

/** The nested interval of Bates, Hastie and Tibshirani, beside the naive one. Undefined if fits failed throughout. */
export async function confidenceInterval(
  study: Study,
  { level, repeats }: NonNullable<PredictionAnalysis['interval']>,
  run: Runner,
): Promise<PredictionResult['interval']> {
  const { plan, scorer, baselineColumn } = study
  const { response } = plan.problem
  const valid: IntervalRepeat[] = []
  await run({
    task: errorIntervalTask,
    input: { plan, folds: FOLDS },
    units: repeats,
    cost: intervalCost(study, repeats),
    stage: 'Finding the confidence interval',
    receive: (repeat) => Number.isFinite(repeat.squaredMiss) && valid.push(repeat),
  })
  if (valid.length < repeats / 2) return undefined

  const average = (part: keyof IntervalRepeat): number => mean(valid.map((repeat) => repeat[part]))
  const naiveSe = Math.sqrt(average('outerVariance') / response.length)
  const nestedSe = Math.sqrt((Math.max(0, average('squaredMiss')) * (FOLDS - 1)) / FOLDS)
  const se = Math.min(Math.max(nestedSe, naiveSe), naiveSe * Math.sqrt(FOLDS))
  // Inner fits lack two folds and outer ones one. The trend is carried on to the fit that lacks none.
  const centre = average('inner') - (1 + (FOLDS - 2) / FOLDS) * (average('inner') - average('outer'))

  const variance = sumOfSquares(response) / response.length
  const largestLoss = plan.metric === 'error-rate' ? 1 : Infinity
  const report = (loss: number): number =>
    errorOf({ loss: Math.min(Math.max(0, loss), largestLoss), variance }, scorer.metric)
  const z = normalQuantile((1 + level) / 2, 0, 1)
  const around = (loss: number, spread: number): [number, number] => {
    const ends = [report(loss - z * spread), report(loss + z * spread)]
    return [Math.min(...ends), Math.max(...ends)]
  }
  return {
    label: baselineColumn > 1 ? 'Tune, then fit' : listCandidates(plan.models)[0].label,
    estimate: report(centre),
    nested: around(centre, se),
    naive: around(average('outer'), naiveSe),
  }
}
