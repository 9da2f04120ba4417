import type { Moments } from '../../math/moments'
import { crossingCost } from '../../math/rows'
import { sum } from '../../math/summaries'
import type { TrainingSet } from '../../models/training-set'
import type { Design } from '../../preprocessing/design'
import type { Runner, Task } from '../runner'
import { groundworkOf } from './groundwork'
import { highestDegree, type Plan } from './study'

/** By fold, then by model of those that fit from sums, then by class. */
export type FoldSums = Moments[][][]

const MOST_FOLDS = 20
/** Narrower sums take no longer than copying the rows, which each thread would have to do. */
const FEWEST_COLUMNS = 48
const MOST_COLUMNS = 2000

function summedIn(plan: Plan, fold: number): { rows: TrainingSet; design: Design }[] {
  const { splits, pipelines } = groundworkOf(plan)
  const { repeats, splitsPerRepeat } = splits.splitter
  const isFewFolds = repeats === 1 && splitsPerRepeat > 1 && splitsPerRepeat <= MOST_FOLDS && !plan.nestedFolds
  const tested = isFewFolds ? splits.at(fold).folds?.tested() : undefined
  return pipelines.flatMap((pipeline, m) => {
    if (tested?.length !== 1 || !pipeline.model.fitsFromSums || !pipeline.sharesWork) return []
    const rows = pipeline.codedAsAllRows(tested)
    const design = rows.design(highestDegree(plan.models[m]))
    const isWorthIt =
      design.width >= FEWEST_COLUMNS &&
      design.width <= Math.min(MOST_COLUMNS, plan.problem.frame.rows / splitsPerRepeat)
    return isWorthIt ? { rows, design } : []
  })
}

export const foldSumsTask: Task<Plan, Moments[][]> = {
  name: 'fold-sums',
  start: (plan) => (fold) => summedIn(plan, fold).map(({ rows, design }) => rows.momentsByClass(design)),
}

/** Every split of one repeat needs all the folds' cross-products, so the threads first find those together. */
export async function measureFolds(plan: Plan, run: Runner): Promise<FoldSums> {
  const widths = summedIn(plan, 0).map(({ design }) => design.width)
  const sums: FoldSums = []
  if (widths.length === 0) return sums
  await run({
    task: foldSumsTask,
    input: plan,
    units: groundworkOf(plan).splits.count,
    cost: plan.problem.frame.rows * sum(widths.map(crossingCost)),
    stage: 'Summing each fold',
    receive: (ofFold) => sums.push(ofFold),
  })
  rememberFolds(plan, sums)
  return sums
}

export function rememberFolds(plan: Plan, sums: FoldSums): void {
  sums.forEach((ofFold, fold) =>
    summedIn(plan, fold).forEach(({ rows, design }, m) => rows.remember(design, ofFold[m])),
  )
}
