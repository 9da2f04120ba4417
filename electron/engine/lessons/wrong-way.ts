import { InputError } from '@shared/contracts/input-error'
import type { Controls } from '@shared/contracts/lessons/contract'
import { FOLDS, type wrongWay } from '@shared/contracts/lessons/wrong-way'
import { Study } from '../analyses/prediction/study'
import { fitWhole } from '../analyses/prediction/whole-fits'
import { indices } from '../math/arrays'
import { RowSet } from '../schemes/prediction/row-set'
import { takeRows } from '../table/select'
import type { Table } from '../table/table'
import type { Lesson } from './lesson'
import { generate, normalColumns, randomFor, seedFor, tableOf, withMean } from './simulate'
import { estimatesFor, Trial, type PredictionInput } from './trial'

const RUNS = 40
const ROWS = 50
/** Of the user's table, so that the lesson stays quick. */
const MOST_ROWS = 1000

/** The classes are shuffled, and owe nothing to any predictor. */
function draw({ predictors }: Controls<typeof wrongWay>, seed: number, sample = 0): Table {
  const random = randomFor(seed, sample)
  const classes = random.shuffle(generate(ROWS, (i) => i % 2))
  return tableOf({ class: classes, ...normalColumns(predictors, ROWS, random) })
}

function analysisOf({ keep, response }: Controls<typeof wrongWay>, seed: number): PredictionInput {
  return {
    kind: 'prediction-error',
    response: response ?? 'class',
    // Neighbours suit a user's response of either kind.
    model: response === undefined ? { type: 'nearest-centroid' } : { type: 'knn', k: 5 },
    scheme: { type: 'k-fold', folds: FOLDS },
    screen: { keep },
    seed,
  }
}

/** The mistake, which no analysis can make: the same rows and folds, with predictors chosen by looking at all rows. */
function screenedBeforeSplitting({ plan, pipelines }: Study): Study {
  const { predictors } = pipelines[0].prepare([RowSet.whole(plan.draws.population.rows)])
  return Study.of({ ...plan, keep: undefined, models: [{ ...plan.models[0], predictors: [...predictors] }] })
}

function someRowsOf(table: Table, seed: number): Table {
  if (table.rows < FOLDS)
    throw new InputError(`This lesson needs at least ${FOLDS} rows, one for each fold. Open a longer table.`)
  if (table.rows <= MOST_ROWS) return table
  const rows = randomFor(seed).shuffle(indices(table.rows)).slice(0, MOST_ROWS).sort()
  return { rows: MOST_ROWS, columns: table.columns.map((column) => takeRows(column, rows)) }
}

export const wrongWayLesson: Lesson<typeof wrongWay> = {
  async *run(controls, { seed, ownTable }) {
    const [wrong, right]: number[][] = [[], []]
    const own = ownTable && someRowsOf(ownTable, seed)
    for (let run = 0; run < RUNS; run++) {
      const table = own ?? draw(controls, seed, run)
      const trial = new Trial(table, analysisOf(controls, seedFor(seed, run)))
      const [honest] = await estimatesFor(trial.study)
      const [leaky] = await estimatesFor(screenedBeforeSplitting(trial.study))
      wrong.push(leaky.loss)
      right.push(honest.loss)
      const { frame, classes } = trial.study.plan.problem
      yield () => ({
        predicts: classes.length ? 'classes' : 'numbers',
        rows: frame.rows,
        predictors: frame.columns,
        foldSizes: trial.splits.map(({ test }) => test.length),
        wrong: withMean(wrong),
        right: withMean(right),
        guessing: fitWhole(trial.study)[trial.study.baselineColumn].trainingError ?? NaN,
      })
    }
  },
  workbench: (controls, seed) => ({
    data: controls.response === undefined ? draw(controls, seed) : undefined,
    analysis: analysisOf(controls, seed),
  }),
}
