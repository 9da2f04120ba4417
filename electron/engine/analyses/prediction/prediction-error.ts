import type { PredictionAnalysis } from '@shared/contracts/prediction/analysis'
import { describeModel } from '@shared/contracts/prediction/models'
import { chosenCandidate, type PredictionResult } from '@shared/contracts/prediction/result'
import type { Table } from '../../table/table'
import { requireTime } from '../cost'
import type { Outcome, RunContext } from '../outcome'
import { thresholdAdvice, twoValuedResponse, unscoredFolds, wanderingResponse } from './advice'
import { describeChosen } from './chosen'
import { checkIntervalApplies, confidenceInterval, intervalCost } from './confidence-interval'
import { copiedRows } from './copied-rows'
import { estimateErrors } from './estimate-errors'
import { measureFolds } from './fold-sums'
import { FOLD_ASSIGNMENTS } from './fold-table'
import { HELD_OUT_PREDICTIONS, heldOutPredictions } from './held-out-predictions'
import { summariseHeldOut } from './held-out-summary'
import { NEW_PREDICTIONS, predictNewData } from './new-data'
import { draftPlan, withCandidates } from './plan'
import { proposeScheme, straddlingSubjects } from './propose-scheme'
import { splitDiagram } from './split-diagram'
import { Study } from './study'
import { schemeCost } from './study-cost'
import { compareModels } from './summarise'

/** After the run, a column with even a few sorted times is worth a warning. */
const LEAST_TIMES_TO_WARN = 3

export async function predictionError(
  table: Table,
  analysis: PredictionAnalysis,
  { run, newData }: RunContext,
): Promise<Outcome<PredictionResult>> {
  const draft = draftPlan(table, analysis)
  const sums = await measureFolds(draft.plan, run)
  const planned = withCandidates(draft)
  const { plan } = planned
  const study = Study.of(plan)
  if (analysis.interval) checkIntervalApplies(study)
  requireQuickEnough(study, analysis)
  const { result, folds, foldStudy, wholes } = await estimateErrors(planned, sums, run)
  const outcome: Outcome<PredictionResult> = { result, attachments: {} }
  result.comparisons = compareModels(result, foldStudy, folds)
  result.splits = splitDiagram(study, planned.used.rows)

  const candidate = chosenCandidate(result)
  const { label, model: modelIndex } = result.candidates[candidate]
  const model = plan.models[modelIndex]
  const tuned = analysis.nested !== undefined
  const probabilities = (tuned ? plan.models : [model]).every(({ spec }) => !describeModel(spec).lacksProbabilities)
  const column = tuned ? study.baselineColumn + 1 : candidate
  outcome.heldOut = heldOutPredictions(planned, folds.firstRepeat, { column, model: modelIndex, probabilities })
  result.heldOut = { label: tuned ? 'Tune, then fit' : label, ...summariseHeldOut(outcome.heldOut) }
  result.attachments.push(HELD_OUT_PREDICTIONS, FOLD_ASSIGNMENTS)
  outcome.folds = { draws: plan.draws, tableRows: planned.used.rows }

  const whole = wholes[candidate]
  if (whole.fitted) {
    const predicted = newData && predictNewData(newData, planned, model, whole)
    result.chosen = {
      candidate,
      label,
      ...describeChosen(planned, model, whole),
      newData: predicted?.summary,
    }
    if (predicted) {
      result.attachments.push(NEW_PREDICTIONS)
      outcome.attachments[NEW_PREDICTIONS.id] = predicted.table
      result.warnings.push(...predicted.warnings)
    }
  }
  if (analysis.interval) {
    result.interval = await confidenceInterval(study, analysis.interval, run)
    if (!result.interval)
      result.warnings.push({
        code: 'no-interval',
        message: 'There is no confidence interval, because fits failed in most of its repeats.',
      })
  }

  result.warnings = [
    ...proposeScheme(table, analysis, LEAST_TIMES_TO_WARN),
    ...straddlingSubjects(table, analysis),
    ...planned.warnings,
    ...(plan.draws.population.groups ? [] : copiedRows(plan.problem)),
    ...result.warnings,
    ...unscoredFolds(folds.tallies, study.baselineColumn, plan),
    ...thresholdAdvice(result),
    ...wanderingResponse(result, plan),
    ...twoValuedResponse(result, plan),
  ]
  return outcome
}

function requireQuickEnough(study: Study, { interval, scheme }: PredictionAnalysis): void {
  const cost = schemeCost(study) + (interval ? intervalCost(study, interval.repeats) : 0)
  const splits =
    scheme.type === 'leave-one-out' ? 'K-fold' : scheme.type === 'bootstrap' ? 'fewer replicates' : 'fewer splits'
  requireTime(
    cost,
    () => `${interval ? 'Turn the interval off, or use' : 'Use'} ${splits}, fewer candidates or fewer rows.`,
  )
}
