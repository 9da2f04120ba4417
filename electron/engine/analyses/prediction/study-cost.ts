import { crossingCost, MAX_CROSSED_COLUMNS } from '../../math/rows'
import { sum } from '../../math/summaries'
import { highestDegree, type Study } from './study'

const PER_FIT = 30_000
const PER_ROW = 20

/** What fitting and testing the models costs, as in cost.ts. */
export interface SplitCosts {
  /** The cross-products of all rows, which the splits of a repeat share. */
  shared: number
  /** The rest of one split. */
  each: number
}

/** For splits that train on so many rows and test so many. */
export function splitCosts(study: Study, rows: number, tested: number): SplitCosts {
  const { plan, pipelines, sweeps, learners } = study
  const { frame, classes } = plan.problem
  const costs = plan.models.map(({ predictors }, m): SplitCosts => {
    const { model, sharesWork } = pipelines[m]
    const coded = frame.levels.size
      ? sum(predictors.map((p) => (frame.levels.get(p)?.length ?? 2) - 1))
      : predictors.length
    const kept = Math.min(1, (plan.keep ?? Infinity) / predictors.length)
    const columns = coded * kept * highestDegree(plan.models[m])
    const size = { rows, columns, candidates: sweeps[m].length, classifies: classes.length > 0 }
    const usesSums = model.fitsFromSums && columns < Math.min(rows, MAX_CROSSED_COLUMNS)
    const sums = usesSums ? (rows + tested) * crossingCost(columns) : 0
    const fit = model.cost?.(size) ?? (usesSums ? columns ** 3 / 2 : rows * columns * Math.min(rows, 3))
    const screening = kept < 1 ? coded * (8 + tested) : 0
    const own = PER_FIT + fit + screening + (sharesWork ? 0 : sums + 5 * rows * columns)
    const predictions = tested * (model.costPerTested?.(size) ?? size.candidates * (5 + columns / 15))
    return { shared: sharesWork ? sums : 0, each: predictions + (study.hasShortcut(learners[m]) ? 0 : own) }
  })
  return {
    shared: PER_ROW * (rows + tested) + sum(costs.map(({ shared }) => shared)),
    each: sum(costs.map(({ each }) => each)),
  }
}

/** Those of the study's own splits, with any tuning inside them. */
export function schemeCosts(study: Study): SplitCosts {
  const { trainSize, test } = study.splits.at(0)
  const { shared, each } = splitCosts(study, trainSize, test.length)
  const folds = study.plan.nestedFolds
  return { shared, each: each + (folds ? tuningCost(study, trainSize, folds) : 0) }
}

export function schemeCost(study: Study): number {
  const { shared, each } = schemeCosts(study)
  return study.splits.splitter.repeats * shared + study.splits.count * each
}

/** Of cross-validating within so many rows, and then fitting them all. */
export function tuningCost(study: Study, rows: number, folds: number): number {
  const { shared, each } = splitCosts(study, rows - rows / folds, rows / folds)
  return shared + (folds + 1) * each
}
