import type { Controls, Numbers } from '@shared/contracts/lessons/contract'
import { CURVE_TITLES, type CurveName } from '@shared/contracts/lessons/curves'
import { FLEXIBILITIES, type findingTruth } from '@shared/contracts/lessons/finding-truth'
import type { Table } from '../table/table'
import { gridOf, randomX, sampleAt, truthAt } from './curves'
import type { Lesson } from './lesson'
import { indexOfLowest, pointsIn, randomFor } from './simulate'
import { Trial, type PredictionInput } from './trial'

type Curve = Numbers<typeof findingTruth>['curves'][number]

const NAMES = Object.keys(CURVE_TITLES) as CurveName[]

function draw(curve: CurveName, { rows, noise }: Controls<typeof findingTruth>, seed: number): Table {
  const random = randomFor(seed, NAMES.indexOf(curve))
  return sampleAt(curve, randomX(rows, random), noise, random)
}

function analysisOf(type: 'k-fold' | 'leave-one-out', seed: number): PredictionInput {
  const model = { type: 'smoothing-spline', df: FLEXIBILITIES } as const
  return { kind: 'prediction-error', response: 'y', predictors: ['x'], model, scheme: { type }, seed }
}

function withLowest(errors: number[]): Curve['test'] {
  return { errors, best: indexOfLowest(errors) }
}

async function estimated(trial: Trial): Promise<Curve['tenFold']> {
  const estimates = await trial.crossValidated()
  return { ...withLowest(estimates.map(({ loss }) => loss)), se: estimates.map(({ se }) => se ?? 0) }
}

export const findingTruthLesson: Lesson<typeof findingTruth> = {
  async *run(controls, { seed }) {
    const tables = NAMES.map((name) => draw(name, controls, seed))
    const curves: Curve[] = []
    for (const [index, table] of tables.entries()) {
      const truth = truthAt(NAMES[index], gridOf(200))
      const trial = new Trial(table, analysisOf('k-fold', seed))
      const test = withLowest(trial.errorsOn(truth).map((missed) => missed + controls.noise ** 2))
      const tenFold = await estimated(trial)
      const fit = [...trial.predict(truth)[tenFold.best]]
      const regret = test.errors[tenFold.best] / test.errors[test.best] - 1
      curves.push({ data: pointsIn(table), truth: pointsIn(truth), fit, test, tenFold, regret })
    }
    yield () => ({ curves })
    for (const [index, table] of tables.entries()) {
      curves[index].leaveOneOut = await estimated(new Trial(table, analysisOf('leave-one-out', seed)))
      yield () => ({ curves })
    }
  },
  workbench: (controls, seed) => ({ data: draw('moderate', controls, seed), analysis: analysisOf('k-fold', seed) }),
}
