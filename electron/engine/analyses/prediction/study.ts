import type { MetricName } from '@shared/contracts/prediction/metrics'
import type { ModelSpec } from '@shared/contracts/prediction/models'
import { METRIC_RULES } from '../../metrics/metrics'
import type { Scorer } from '../../metrics/tallies'
import { alwaysClass, baseline } from '../../models/baseline'
import type { Fit } from '../../models/model'
import type { Problem } from '../../models/training-set'
import { RowSet } from '../../schemes/prediction/row-set'
import type { Draws, Splits } from '../../schemes/prediction/schemes'
import { sweepOf } from './candidates'
import { groundworkOf } from './groundwork'
import type { Shortcuts } from './hold-out'
import { Pipeline, type Learner, type Summed } from './pipeline'
import { tunedLearner } from './tuning'

export interface ModelPlan {
  spec: ModelSpec
  label: string
  /** Indices into the frame. */
  predictors: number[]
  interactions: number[][]
  /** The field that it sweeps, with any values that the document gives. */
  sweep?: { name: string; title: string; given?: number[] }
  /** One for each candidate, or a single NaN for a model with no parameter. Filled in by the plan's first study. */
  values?: number[]
}

export function highestDegree({ sweep }: ModelPlan): number {
  return sweep?.name === 'degree' ? Math.max(...(sweep.given ?? [1])) : 1
}

/** A checked analysis on its rows. Plain data, so that it can cross threads. */
export interface Plan {
  problem: Problem
  models: ModelPlan[]
  keep?: number
  metric: MetricName
  threshold: number
  /** What the baseline calls every row. Like a default sweep, it is set from all rows before any split. */
  commonestClass: number
  /** Which candidate of a sweep is used. */
  choose: 'best' | 'one-se'
  draws: Draws
  /** The inner folds, when tuning is to be cross-validated too. */
  nestedFolds?: number
}

/** A plan made ready to run on this thread. Its columns are the candidates, the baseline, and the tuned model. */
export class Study {
  readonly scorer: Scorer
  readonly splits: Splits
  readonly pipelines: Pipeline[]
  readonly sweeps: number[][]
  readonly learners: Learner[]
  readonly baselineColumn: number
  readonly columns: number
  private allRows?: RowSet
  private readonly wholeFits: Fit[] = []
  private static readonly made = new WeakMap<Plan, Study>()

  /** One for each plan, so that the stages of an analysis share their work. */
  static of(plan: Plan): Study {
    const study = Study.made.get(plan) ?? new Study(plan)
    Study.made.set(plan, study)
    return study
  }

  private constructor(readonly plan: Plan) {
    const { problem, models, metric, threshold, nestedFolds } = plan
    const { splits, pipelines } = groundworkOf(plan)
    this.scorer = { metric: METRIC_RULES[metric], classes: problem.classes.length, threshold }
    this.splits = splits
    this.pipelines = pipelines
    this.sweeps = models.map(
      (model, m) => (model.values ??= sweepOf(model, () => this.pipelines[m].prepare(this.everyRow()).training)),
    )
    this.learners = this.pipelines.map((pipeline, m) => pipeline.learner(this.sweeps[m]))
    this.baselineColumn = this.learners.reduce((total, { candidates }) => total + candidates, 0)
    const guess = this.scorer.metric.judgesCalls ? alwaysClass(plan.commonestClass) : baseline
    this.learners.push(new Pipeline(problem, guess, { predictors: [] }).learner([NaN]))
    if (nestedFolds) this.learners.push(tunedLearner(this, nestedFolds))
    this.columns = this.baselineColumn + (nestedFolds ? 2 : 1)
  }

  /** A learner's fit to all rows. */
  wholeFit(learner: number): Fit {
    return (this.wholeFits[learner] ??= this.learners[learner].fit(this.everyRow(), -1))
  }

  /** That fit's training errors, if they need no pass over the rows. */
  summedWhole(learner: number): Summed | undefined {
    if (!this.scorer.metric.isSquared) return undefined
    return this.learners[learner].scoreBySums?.(this.wholeFit(learner), this.everyRow())
  }

  shortcuts(): Shortcuts {
    return {
      wholeFits: this.learners.map((learner, l) => (this.hasShortcut(learner) ? this.wholeFit(l) : undefined)),
      // A holdout's standard error comes from the rows' own losses.
      bySums: this.scorer.metric.isSquared && this.splits.splitter.splitsPerRepeat > 1,
    }
  }

  hasShortcut({ hasLeaveOneOut }: Learner): boolean {
    return hasLeaveOneOut === true && this.splits.splitter.testsEachRow === true
  }

  /** As the first repeat's folds where there are such, since their sums are needed anyway. */
  private everyRow(): RowSet[] {
    return [(this.allRows ??= this.splits.at(0).folds?.all ?? RowSet.whole(this.plan.draws.population.rows))]
  }
}
