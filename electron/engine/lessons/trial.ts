import { predictionAnalysisSchema } from '@shared/contracts/prediction/analysis'
import type * as z from 'zod'
import { crossValidate } from '../analyses/prediction/cross-validation'
import { planPrediction } from '../analyses/prediction/plan'
import { estimatesOf } from '../analyses/prediction/estimate-errors'
import { Study } from '../analyses/prediction/study'
import { runInline } from '../analyses/runner'
import { indices } from '../math/arrays'
import { scoreOnce, type Estimate } from '../metrics/estimate'
import type { Fit, Predictions } from '../models/model'
import { frameOf } from '../preprocessing/frame'
import type { Split } from '../schemes/prediction/scheme'
import { columnFinder } from '../table/select'
import type { Table } from '../table/table'

export type PredictionInput = z.input<typeof predictionAnalysisSchema>

/** One model on one data set: the workbench's own fits and splits, without the rest of its report. */
export class Trial {
  readonly study: Study

  constructor(
    private readonly table: Table,
    private readonly analysis: PredictionInput,
  ) {
    this.study = Study.of(planPrediction(table, predictionAnalysisSchema.parse(analysis)).plan)
  }

  get splits(): Split[] {
    const { splits } = this.study
    return Array.from({ length: splits.count }, (_, index) => splits.at(index))
  }

  fitTo(split: Split): Fit {
    return this.study.learners[0].fit(split.train(), 0)
  }

  /** By candidate, for the rows of a simulated table. The fit is that to all rows unless another is given. */
  predict(table = this.table, fit = this.study.wholeFit(0)): Predictions[] {
    const rows = indices(table.rows)
    const find = columnFinder(table)
    const predictors = this.study.plan.problem.frame.names.map((name) => find(name))
    return fit.predict({ frame: frameOf(predictors, rows), rows })
  }

  /** The mean loss of each candidate's fit to all rows. On its own table, that is the training error. */
  errorsOn(table = this.table): number[] {
    const actual = columnFinder(table)(this.analysis.response).values
    return this.predict(table).map((predicted) => this.score(predicted, actual))
  }

  score(predicted: Predictions, actual: Float64Array): number {
    return scoreOnce(predicted, actual, this.study.scorer).loss
  }

  /** What each row costs. */
  losses(predicted: Predictions, actual: Float64Array): Float64Array {
    const { scorer } = this.study
    return scorer.metric.losses?.(predicted, actual, scorer) ?? new Float64Array()
  }

  /** By candidate. */
  async crossValidated(): Promise<Estimate[]> {
    return (await estimatesFor(this.study)).slice(0, this.study.baselineColumn)
  }
}

/** By candidate, and then for the baseline. */
export async function estimatesFor(study: Study): Promise<Estimate[]> {
  return estimatesOf(study, await crossValidate(study, runInline))
}
