import type { Numbers } from '@shared/contracts/lessons/contract'
import { PREDICTORS, type junkPredictors } from '@shared/contracts/lessons/junk-predictors'
import type { Random } from '../math/random'
import type { Table } from '../table/table'
import type { Lesson } from './lesson'
import { generate, indexOfLowest, normalColumns, randomFor, tableOf } from './simulate'
import { Trial, type PredictionInput } from './trial'

const FRESH_ROWS = 1000

/** Together the useful predictors explain three quarters of the variance, however many they are. */
function slopesOf(useful: number): number[] {
  return Array.from({ length: PREDICTORS }, (_, j) => (j < useful ? Math.sqrt(3 / useful) : 0))
}

function draw(rows: number, slopes: number[], random: Random): Table {
  const predictors = normalColumns(PREDICTORS, rows, random)
  const columns = Object.values(predictors)
  const y = generate(rows, (i) => slopes.reduce((total, slope, j) => total + slope * columns[j][i], random.normal()))
  return tableOf({ y, ...predictors })
}

function analysisOf(size: number, seed: number): PredictionInput {
  const predictors = Array.from({ length: size }, (_, j) => `x${j + 1}`)
  return { kind: 'prediction-error', response: 'y', predictors, model: { type: 'linear' }, seed }
}

function fittedSlopes({ study }: Trial): number[] {
  const { linear } = study.wholeFit(0)
  return linear ? [...linear.design.toRawPowers(linear.coefficients[0]).slopes] : []
}

export const junkPredictorsLesson: Lesson<typeof junkPredictors> = {
  async *run({ useful, rows }, { seed }) {
    const trueSlopes = slopesOf(useful)
    const table = draw(rows, trueSlopes, randomFor(seed))
    const fresh = draw(FRESH_ROWS, trueSlopes, randomFor(seed, 1))
    const bySize: Numbers<typeof junkPredictors>['bySize'] = []
    for (let size = 1; size <= PREDICTORS; size++) {
      const trial = new Trial(table, analysisOf(size, seed))
      const [{ loss: error, se }] = await trial.crossValidated()
      const [[training], [test]] = [trial.errorsOn(), trial.errorsOn(fresh)]
      bySize.push({ training, error, se: se ?? 0, test, slopes: fittedSlopes(trial) })
      yield () => ({ trueSlopes, bySize, best: indexOfLowest(bySize.map((fit) => fit.error)) + 1 })
    }
  },
  workbench: ({ size, useful, rows }, seed) => ({
    data: draw(rows, slopesOf(useful), randomFor(seed)),
    analysis: analysisOf(size, seed),
  }),
}
