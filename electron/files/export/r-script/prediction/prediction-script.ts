import { planPrediction } from '@engine/analyses/prediction/plan'
import type { ModelPlan, Plan } from '@engine/analyses/prediction/study'
import type { Table } from '@engine/table/table'
import type { Candidate, PredictionResult } from '@shared/contracts/prediction/result'
import { listed, quoted } from '@shared/contracts/wording'
import { interactionsIn } from '../design-code'
import { rColumn, rData, rList, rNumbers, rRows, rStrings, type DataColumn } from '../r-text'
import { noScriptFor, NUMBER_BYTES, requireRoom, rFunction, type Code, type Script } from '../script'
import { designInR } from './design'
import { METRICS_IN_R } from './metrics'
import { MODELS_IN_R } from './models'
import { splitsInR } from './splits'

const MOST_NAMED = 50

const HELD_OUT = `# The tested rows of one split, with a column of losses for each candidate. A fit that fails gives none.
held_out <- function(split, fold, model) {
  if (length(split$test) == 0) return(NULL)
  predictions <- try(model$fit(design(model, split$train), split$train, split$test, model$values))
  if (inherits(predictions, "try-error")) return(NULL)
  cbind(row = split$test, fold, do.call(cbind, lapply(predictions, loss, y[split$test])))
}`

const BY_REPEAT = `# Each repeat is scored whole, and the repeats are averaged.
evaluate <- function(model) {
  tested <- lapply(repeats, function(splits) do.call(rbind, Map(held_out, splits, seq_along(splits), list(model))))
  t(sapply(seq_along(model$values), function(candidate) {
    scores <- sapply(tested, function(held) {
      held <- rbind(held[!is.na(held[, 2 + candidate]), ])
      if (length(held)) score(held[, 2 + candidate], y[held[, "row"]], held[, "fold"]) else c(NA, NA)
    })
    rowMeans(scores, na.rm = TRUE)
  }))
}`

const OUT_OF_BAG = `# Each row's loss is averaged over the resamples that lack it, and then the rows are scored.
evaluate <- function(model) {
  held <- do.call(rbind, lapply(repeats, function(splits) held_out(splits[[1]], 1, model)))
  t(sapply(seq_along(model$values), function(candidate) {
    if (is.null(held)) return(c(NA, NA))
    by_row <- tapply(held[, 2 + candidate], held[, "row"], mean, na.rm = TRUE)
    score(by_row, y[as.integer(names(by_row))], rep(1, length(by_row)))
  }))
}`

const NO_OPTIMUM =
  ' (R may differ: with separated classes a logistic fit has no optimum, and each stops in its own place)'

export function predictionScript(table: Table, result: PredictionResult): Script {
  const { analysis } = result
  const { plan } = planPrediction(table, analysis)
  const { frame, classes } = plan.problem
  requireRoom(frame.values.length * NUMBER_BYTES, 'Use fewer rows or predictors.')
  const { loss, score } = METRICS_IN_R[plan.metric]
  const resampled = analysis.scheme.type === 'bootstrap'
  const translated = plan.models.flatMap((model, m) => {
    const fit = MODELS_IN_R[model.spec.type]?.(classes.length > 0)
    return fit ? [{ model, fit, own: result.candidates.filter((candidate) => candidate.model === m) }] : []
  })
  const lacking = plan.models.filter(({ spec }) => !MODELS_IN_R[spec.type]).map(({ label }) => quoted(label))
  if (translated.length === 0) throw noScriptFor(listed(lacking))
  const candidates = translated.flatMap(({ own }) => own)
  const models = translated.map(({ model, own }) => modelInR(model, own, frame.names))
  const isSeparated = result.warnings.some(({ code }) => code === 'separation')
  return {
    subject: `each candidate’s estimated error and its standard error${isSeparated ? NO_OPTIMUM : ''}`,
    method: [
      designInR(
        plan,
        translated.map(({ fit }) => fit),
      ),
      ...translated.map(({ model, fit }) => rFunction(fitName(model), 'x, train, test, values', fit)),
      { text: `models <- ${rList(models)}` },
      ...(loss.includes('threshold') ? [{ text: `threshold <- ${plan.threshold}` }] : []),
      rFunction('loss', 'predicted, actual', { text: loss }),
      rFunction('score', 'loss, actual, fold', score),
      { text: HELD_OUT },
      { text: resampled && plan.metric !== 'auc' ? OUT_OF_BAG : BY_REPEAT },
    ] satisfies Code[],
    run: [
      '# Data: the rows used, with dates in days and the positive class second of two ----',
      `${rData(columnsOf(plan, analysis.response))}\ny <- ${rColumn('data', analysis.response)}`,
      '# Splits ----',
      splitsInR(plan.draws),
      `labels <- ${rStrings(candidates.map(({ label }) => label))}
scores <- do.call(rbind, lapply(models, evaluate))
result <- data.frame(candidate = labels, error = as.numeric(scores[, 1]), se = as.numeric(scores[, 2]))`,
    ],
    reported: { error: candidates.map(({ error }) => error), se: candidates.map(({ se }) => se) },
    omitted: [
      ...lacking.map((label) => `the errors of ${label}`),
      ...(analysis.nested ? ['the nested cross-validation'] : []),
      ...(analysis.interval ? ['the confidence interval for the error'] : []),
      ...(resampled ? ['the naive, .632, .632+ and optimism-corrected errors'] : []),
    ],
  }
}

function fitName({ spec }: ModelPlan): string {
  return `fit_${spec.type.replaceAll('-', '_')}`
}

function modelInR(model: ModelPlan, candidates: Candidate[], names: string[]): string {
  const named = (predictors: number[]): string[] => predictors.map((predictor) => names[predictor])
  return rList([
    `fit = ${fitName(model)}`,
    `values = ${rNumbers(candidates.map(({ value }) => value))}`,
    // Very many go by their places in the data, which has the response first.
    `predictors = ${model.predictors.length > MOST_NAMED ? rRows(model.predictors.map((j) => j + 1)) : rStrings(named(model.predictors))}`,
    ...(model.interactions.length ? [`interactions = ${interactionsIn(model.interactions.map(named))}`] : []),
  ])
}

function columnsOf({ problem: { frame, response, classes } }: Plan, responseName: string): DataColumn[] {
  const predictors = frame.names.map((name, j) => ({
    name,
    values: frame.values.subarray(j * frame.rows, (j + 1) * frame.rows),
    levels: frame.levels.get(j) ?? [],
  }))
  return [{ name: responseName, values: response, levels: classes }, ...predictors]
}
