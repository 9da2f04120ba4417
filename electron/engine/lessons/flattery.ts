import { mapNames } from '@shared/contracts/map-names'
import type { Controls, Numbers } from '@shared/contracts/lessons/contract'
import { ESTIMATE_TITLES, type EstimateName, type flattery } from '@shared/contracts/lessons/flattery'
import { predictionAnalysisSchema } from '@shared/contracts/prediction/analysis'
import { predictionError } from '../analyses/prediction/prediction-error'
import { runInline } from '../analyses/runner'
import { gather } from '../math/arrays'
import type { Random } from '../math/random'
import { mean } from '../math/summaries'
import { rowsOf } from '../schemes/prediction/row-set'
import type { Table } from '../table/table'
import type { Lesson } from './lesson'
import { generate, pointsIn, randomFor, seedFor, tableOf, withMean } from './simulate'
import { Trial, type PredictionInput } from './trial'

const SAMPLES = 40
const FRESH_ROWS = 1000
/** How far apart the centres of the classes lie, on each of two predictors. */
const GAPS = { none: 0, weak: 0.9, strong: 1.8 }

function draw({ signal, rows }: Controls<typeof flattery>, random: Random): Table {
  const classes = generate(rows, () => random.below(2))
  const predictor = (): Float64Array => classes.map((group) => GAPS[signal] * (group - 0.5) + random.normal())
  return tableOf({ x1: predictor(), x2: predictor(), class: classes })
}

function analysisOf({ k }: Controls<typeof flattery>, seed: number): PredictionInput {
  const scheme = { type: 'bootstrap', replicates: 50 } as const
  return { kind: 'prediction-error', response: 'class', model: { type: 'knn', k }, scheme, seed }
}

async function estimatesOf(
  table: Table,
  analysis: PredictionInput,
  fresh: Table,
): Promise<Record<EstimateName, number>> {
  const { result } = await predictionError(table, predictionAnalysisSchema.parse(analysis), { run: runInline })
  const { bootstrap, trainingError } = result.candidates[0]
  const trial = new Trial(table, analysis)
  // The workbench does not offer the reverse, which only scores the training rows again in other proportions.
  const losses = trial.losses(trial.predict()[0], trial.study.plan.problem.response)
  const reverse = mean(trial.splits.map((split) => mean(gather(losses, rowsOf(split.train())))))
  const all = { ...bootstrap, reverse, training: trainingError, truth: trial.errorsOn(fresh)[0] }
  return mapNames(ESTIMATE_TITLES, (name) => all[name] ?? NaN)
}

function underFirstResample(table: Table, analysis: PredictionInput): Numbers<typeof flattery>['rows'] {
  const trial = new Trial(table, analysis)
  const split = trial.study.splits.at(0)
  const { response } = trial.study.plan.problem
  const losses = trial.losses(trial.predict(table, trial.fitTo(split))[0], response)
  const { x, y } = pointsIn(table)
  return x.map((at, i) => ({ x: at, y: y[i], group: response[i], seen: !split.test.includes(i), wrong: losses[i] > 0 }))
}

export const flatteryLesson: Lesson<typeof flattery> = {
  async *run(controls, { seed }) {
    const rows = underFirstResample(draw(controls, randomFor(seed)), analysisOf(controls, seed))
    const found: Record<EstimateName, number>[] = []
    for (let sample = 0; sample < SAMPLES; sample++) {
      const random = randomFor(seed, sample)
      const [table, fresh] = [draw(controls, random), draw({ ...controls, rows: FRESH_ROWS }, random)]
      found.push(await estimatesOf(table, analysisOf(controls, seedFor(seed, sample)), fresh))
      yield () => ({ rows, estimates: mapNames(ESTIMATE_TITLES, (name) => withMean(found.map((one) => one[name]))) })
    }
  },
  workbench: (controls, seed) => ({ data: draw(controls, randomFor(seed)), analysis: analysisOf(controls, seed) }),
}
