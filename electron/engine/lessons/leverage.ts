import type { Controls } from '@shared/contracts/lessons/contract'
import { WIDTH, type leverage } from '@shared/contracts/lessons/leverage'
import { holdOut } from '../analyses/prediction/hold-out'
import type { Table } from '../table/table'
import type { Lesson } from './lesson'
import { evenly, generate, pointsIn, randomFor, tableOf } from './simulate'
import { Trial, type PredictionInput } from './trial'

const FIXED_ROWS = 11
const GRID = evenly(0, WIDTH, 60)

function setUp({ x, y, shape }: Controls<typeof leverage>, seed: number): { data: Table; analysis: PredictionInput } {
  const random = randomFor(seed)
  const xs = generate(FIXED_ROWS, (i) => 1 + 0.7 * (i + 0.7 * random.uniform()))
  const ys = xs.map((at) => 3 + 0.6 * at + 0.9 * random.normal())
  return {
    data: tableOf({ x: Float64Array.of(...xs, x), y: Float64Array.of(...ys, y) }),
    analysis: {
      kind: 'prediction-error',
      response: 'y',
      predictors: ['x'],
      model: { type: 'linear', degree: shape === 'line' ? 1 : 2 },
      scheme: { type: 'leave-one-out' },
    },
  }
}

export const leverageLesson: Lesson<typeof leverage> = {
  async *run(controls, { seed }) {
    const { data, analysis } = setUp(controls, seed)
    const trial = new Trial(data, analysis)
    const { study } = trial
    const splits = study.splits.run(0, study.splits.count)
    const { problem, draws } = study.plan
    const [leverages] = study.wholeFit(0).leverages?.({ frame: problem.frame, rows: draws.population.rows }) ?? []
    const [fitted] = trial.predict()
    const [shortcuts] = holdOut(problem, study.learners, splits, 0, study.shortcuts()).predictions
    const [refits] = holdOut(problem, study.learners, splits, 0).predictions
    const { x, y } = pointsIn(data)
    const grid = tableOf({ x: GRID })
    yield () => ({
      rows: y.map((actual, row) => ({
        x: x[row],
        y: actual,
        leverage: leverages[row],
        residual: actual - fitted[row],
        shortcut: actual - shortcuts[row],
        refit: actual - refits[row],
      })),
      grid: [...GRID],
      withPoint: [...trial.predict(grid)[0]],
      withoutPoint: [...trial.predict(grid, trial.fitTo(splits.at(FIXED_ROWS)))[0]],
    })
  },
  workbench: setUp,
}
