import type { Target } from '@shared/contracts/fields'
import type { Numbers } from '@shared/contracts/lessons/contract'
import { FOLD_COUNTS, ROWS, type kFold } from '@shared/contracts/lessons/k-fold'
import { crossValidate } from '../analyses/prediction/cross-validation'
import { runInline } from '../analyses/runner'
import { gather } from '../math/arrays'
import type { Random } from '../math/random'
import { mean, standardDeviation } from '../math/summaries'
import { pool } from '../metrics/estimate'
import type { Table } from '../table/table'
import { gridOf, randomX, sampleAt } from './curves'
import type { Lesson } from './lesson'
import { pointsIn, randomFor, seedFor, tableOf } from './simulate'
import { Trial, type PredictionInput } from './trial'

const SAMPLES = 200
const FRESH_ROWS = 500
const GRID = gridOf(60)

type Folds = Numbers<typeof kFold>['byCount'][number]['folds']

function draw(target: Target, rows: number, random: Random): Table {
  const x = randomX(rows, random)
  if (target === 'numbers') return sampleAt('moderate', x, 1, random)
  // Class B is the likelier one in the middle.
  return tableOf({ x, class: x.map((at) => Number(1.5 - (at - 5) ** 2 / 4.5 + 1.7 * random.normal() > 0)) })
}

function analysisOf(target: Target, folds: number, seed: number): PredictionInput {
  const task: Pick<PredictionInput, 'response' | 'model'> =
    target === 'numbers'
      ? { response: 'y', model: { type: 'smoothing-spline', df: 7 } }
      : { response: 'class', model: { type: 'logistic', degree: 2 } }
  return {
    kind: 'prediction-error',
    ...task,
    predictors: ['x'],
    scheme: { type: 'k-fold', folds, stratify: false },
    seed,
  }
}

async function foldsOf(trial: Trial): Promise<Folds> {
  const { tallies } = await crossValidate(trial.study, runInline)
  const { frame, response } = trial.study.plan.problem
  return trial.splits.map((split, index) => {
    const fit = trial.fitTo(split)
    const [predicted] = fit.predict({ frame, rows: split.test })
    return {
      rows: [...split.test],
      predicted: [...predicted],
      losses: [...trial.losses(predicted, gather(response, split.test))],
      fit: [...trial.predict(tableOf({ x: GRID }), fit)[0]],
      error: pool(tallies, 0, index, index + 1).loss,
      average: pool(tallies, 0, 0, index + 1).loss,
    }
  })
}

export const kFoldLesson: Lesson<typeof kFold> = {
  async *run({ target }, { seed }) {
    const data = pointsIn(draw(target, ROWS, randomFor(seed)))
    const shown: Folds[] = []
    const estimates = FOLD_COUNTS.map((): number[] => [])
    const trueErrors: number[] = []
    for (let sample = 0; sample < SAMPLES; sample++) {
      const random = randomFor(seed, sample)
      const table = draw(target, ROWS, random)
      const trials = FOLD_COUNTS.map((folds) => new Trial(table, analysisOf(target, folds, seedFor(seed, sample))))
      trueErrors.push(trials[0].errorsOn(draw(target, FRESH_ROWS, random))[0])
      for (const [k, trial] of trials.entries()) {
        estimates[k].push((await trial.crossValidated())[0].loss)
        if (sample === 0) shown.push(await foldsOf(trial))
      }
      if (sample === 0) continue
      yield () => {
        const trueError = mean(trueErrors)
        const byCount = estimates.map((each, k) => ({
          folds: shown[k],
          mean: mean(each),
          bias: mean(each) - trueError,
          spread: standardDeviation(each),
        }))
        return { data, grid: [...GRID], samples: sample + 1, trueError, byCount }
      }
    }
  },
  workbench: ({ target, folds }, seed) => ({
    data: draw(target, ROWS, randomFor(seed)),
    analysis: analysisOf(target, folds, seed),
  }),
}
