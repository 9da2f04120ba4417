import { InputError } from '@shared/contracts/input-error'
import type { PredictionAnalysis } from '@shared/contracts/prediction/analysis'
import { describeModel, type ModelSpec } from '@shared/contracts/prediction/models'
import type { Warning } from '@shared/contracts/warning'
import { grouped, listed, quotedList } from '@shared/contracts/wording'
import { predictionWidth } from '../../models/class-scores'
import type { Problem } from '../../models/training-set'
import { choosePredictors, interactionIndices } from '../../preprocessing/choose-predictors'
import { frameOf } from '../../preprocessing/frame'
import { columnFinder, completeRows, takeRows, type CompleteRows } from '../../table/select'
import type { Column, Table } from '../../table/table'
import { refuseUndecided } from '../../time/refusals'
import { codeResponse, metricFor, responseFor } from './plan-response'
import { classCounts, planSplits, schemeColumns } from './plan-splits'
import { Study, type ModelPlan, type Plan } from './study'
import { followTime } from './time-column'

const LEAST_ROWS = 3
const MAX_SCORES = 50_000_000
const MAX_PREDICTIONS = 500_000_000

export interface Planned {
  plan: Plan
  /** With the defaults that depend on the data filled in. */
  analysis: PredictionAnalysis
  used: CompleteRows
  /** The frame's predictors as the table has them. */
  predictors: Column[]
  warnings: Warning[]
}

export function planPrediction(table: Table, analysis: PredictionAnalysis): Planned {
  return withCandidates(draftPlan(table, analysis))
}

/** Checks an analysis against a table, and refuses whatever cannot be run before any work is done. */
export function draftPlan(table: Table, given: PredictionAnalysis): Planned {
  const { analysis, times, warnings: ofTime, candidates = [], isUndecided } = followTime(table, given)
  if (isUndecided) refuseUndecided(candidates)
  const find = columnFinder(table, analysis.types)
  const specs = [analysis.model].flat()
  const responseColumn = responseFor(find(analysis.response), specs)
  const reserved = Object.values(schemeColumns(analysis.scheme)).filter((name) => name !== undefined)
  const choose = (predictors?: string[]): ReturnType<typeof choosePredictors> =>
    choosePredictors(table, find, { ...analysis, predictors, reserved })
  const common = specs.some(({ predictors }) => !predictors) ? choose(analysis.predictors) : undefined
  const columnsByModel = specs.map(({ predictors }) => (predictors ? choose(predictors) : common)?.columns ?? [])
  const predictors = [...new Set(columnsByModel.flat())]

  const needed = [responseColumn, ...reserved.map(find), ...(analysis.impute ? [] : predictors)]
  const used = completeRows(table.rows, needed, LEAST_ROWS)
  const { positive, ...coded } = codeResponse(takeRows(responseColumn, used.rows), analysis.positive)
  const metric = metricFor(analysis.metric, specs, analysis.response, coded)
  const problem: Problem = { ...coded, frame: frameOf(predictors, used.rows, !analysis.impute) }
  const { draws, warnings } = planSplits(
    analysis,
    problem,
    (name) => takeRows(find(name), used.rows),
    times && takeRows(times, used.rows),
  )
  if (metric === 'auc' && draws.scheme.type === 'leave-one-out') {
    throw new InputError(
      'The AUC compares rows within a fold, so it does not exist under leave-one-out. Choose K-fold.',
    )
  }

  const indexOf = new Map(predictors.map((column, index) => [column, index]))
  const labels = modelLabels(specs)
  const models = specs.map((spec, m) =>
    planModel(
      spec,
      labels[m],
      columnsByModel[m].map((column) => indexOf.get(column) ?? 0),
      problem,
    ),
  )
  const plan: Plan = {
    problem,
    models,
    keep: analysis.screen?.keep,
    metric,
    threshold: analysis.threshold,
    choose: analysis.choose,
    commonestClass: commonestClass(problem),
    draws,
    nestedFolds: analysis.nested?.folds,
  }
  return {
    plan,
    analysis: {
      ...analysis,
      predictors: common?.columns.map(({ name }) => name) ?? analysis.predictors,
      scheme: draws.scheme,
      metric,
      positive,
    },
    used,
    predictors,
    warnings: [...ofTime, ...used.warnings, ...(common?.warnings ?? []), ...warnings],
  }
}

/** Settles the default sweeps, which may take a pass over the rows. */
export function withCandidates(draft: Planned): Planned {
  const { plan, analysis } = draft
  checkSize(Study.of(plan))
  // Tuning rebuilds a default sweep within each training set, which a filled-in one would prevent.
  if (analysis.nested || analysis.interval) return draft
  const filled = plan.models.map(withValues)
  return { ...draft, analysis: { ...analysis, model: Array.isArray(analysis.model) ? filled : filled[0] } }
}

function commonestClass(problem: Problem): number {
  return classCounts(problem).reduce((best, count, c, counts) => (count > counts[best] ? c : best), 0)
}

function planModel(spec: ModelSpec, label: string, predictors: number[], { frame }: Problem): ModelPlan {
  if (describeModel(spec).onePredictor && (predictors.length > 1 || frame.levels.has(predictors[0]))) {
    const names = quotedList(predictors.map((predictor) => frame.names[predictor]))
    throw new InputError(
      `${describeModel(spec).title} takes one numeric predictor, and was given ${names}. Choose just one numeric column.`,
    )
  }
  const named = 'interactions' in spec ? (spec.interactions ?? []) : []
  const field = describeModel(spec).fields.find(({ control }) => control === 'sweep')
  const given = field?.value === undefined ? undefined : [field.value].flat().map(Number)
  const sweep = field && { name: field.name, title: field.title, given }
  return { spec, label, predictors, sweep, interactions: interactionIndices(named, frame.names, predictors) }
}

/** A model's title, with what sets it apart where two share one. */
function modelLabels(specs: readonly ModelSpec[]): string[] {
  const plain = specs.map((spec) => spec.name ?? describeModel(spec).title)
  const isShared = (labels: string[], m: number): boolean => labels.indexOf(labels[m]) !== labels.lastIndexOf(labels[m])
  const described = specs.map(({ predictors }, m) =>
    predictors && isShared(plain, m) ? `${plain[m]} on ${listed(predictors, 2)}` : plain[m],
  )
  return described.map((label, m) => (isShared(described, m) ? `${label} (model ${m + 1})` : label))
}

function withValues({ spec, sweep, values }: ModelPlan): ModelSpec {
  return sweep && !sweep.given ? { ...spec, [sweep.name]: values } : spec
}

function checkSize({ splits, columns, scorer, plan }: Study): void {
  const scores = splits.count * columns * (scorer.metric.balanced ? scorer.classes : 1)
  if (scores > MAX_SCORES) {
    throw new InputError(
      `These settings ask for ${grouped(scores)} scores, past the limit of ${grouped(MAX_SCORES)}. Use fewer splits or candidates.`,
    )
  }
  const predictions = plan.problem.response.length * columns * predictionWidth(scorer.classes)
  if (predictions > MAX_PREDICTIONS) {
    throw new InputError(
      `One repeat would make ${grouped(predictions)} predictions, past the limit of ${grouped(MAX_PREDICTIONS)}. Use fewer candidates.`,
    )
  }
}
