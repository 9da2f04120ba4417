import type { Controls } from '@shared/contracts/lessons/contract'
import { FLEXIBILITIES, type trainingError } from '@shared/contracts/lessons/training-error'
import type { Predictions } from '../models/model'
import { mean } from '../math/summaries'
import type { Table } from '../table/table'
import { gridOf, sampleAt, truthAt } from './curves'
import type { Lesson } from './lesson'
import { indexOfLowest, pointsIn, randomFor } from './simulate'
import { Trial, type PredictionInput } from './trial'

const SAMPLES = 200
const FITS_SHOWN = 9
/** Every sample has the same x, so that only the noise is redrawn. */
const X = gridOf(50)

const analysis: PredictionInput = {
  kind: 'prediction-error',
  response: 'y',
  predictors: ['x'],
  model: { type: 'smoothing-spline', df: FLEXIBILITIES },
}

function draw({ curve, noise }: Controls<typeof trainingError>, seed: number, sample = 0): Table {
  return sampleAt(curve, X, noise, randomFor(seed, sample))
}

export const trainingErrorLesson: Lesson<typeof trainingError> = {
  async *run(controls, { seed }) {
    const [curve, truth] = [truthAt(controls.curve, gridOf(120)), truthAt(controls.curve, X).columns[1].values]
    const noise = controls.noise ** 2
    const shown: Predictions[][] = []
    const totals = FLEXIBILITIES.map(() => ({ fit: new Float64Array(X.length), training: 0, missed: 0 }))
    for (let samples = 1; samples <= SAMPLES; samples++) {
      const table = draw(controls, seed, samples - 1)
      const trial = new Trial(table, analysis)
      if (samples <= FITS_SHOWN) shown.push(trial.predict(curve))
      trial.predict().forEach((fitted, c) => {
        fitted.forEach((value, i) => (totals[c].fit[i] += value))
        totals[c].training += trial.score(fitted, table.columns[1].values)
        totals[c].missed += trial.score(fitted, truth)
      })
      if (samples < FITS_SHOWN) continue
      yield () => {
        const byFlexibility = totals.map(({ fit, training, missed }, c) => {
          const squaredBias = mean(fit.map((total, i) => (total / samples - truth[i]) ** 2))
          return {
            df: FLEXIBILITIES[c],
            fits: shown.map((fits) => [...fits[c]]),
            training: training / samples,
            test: missed / samples + noise,
            squaredBias,
            variance: missed / samples - squaredBias,
          }
        })
        const best = FLEXIBILITIES[indexOfLowest(byFlexibility.map(({ test }) => test))]
        return { data: pointsIn(draw(controls, seed)), truth: pointsIn(curve), samples, noise, best, byFlexibility }
      }
    }
  },
  workbench: (controls, seed) => ({
    data: draw(controls, seed),
    analysis: { ...analysis, seed },
  }),
}
