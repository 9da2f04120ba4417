import { METRICS } from '@shared/contracts/prediction/metrics'
import type { ErrorEstimate } from '@shared/contracts/prediction/result'
import { bestOf } from '../../metrics/estimate'
import { modelFor } from '../../models/models'
import type { TrainingSet } from '../../models/training-set'
import type { ModelPlan, Plan } from './study'

/** The values of a model's parameter: as given, or else its default sweep for these training rows. */
export function sweepOf({ spec, sweep }: ModelPlan, training: () => TrainingSet): number[] {
  return sweep?.given ?? modelFor(spec).parameter?.defaults?.(training()) ?? [NaN]
}

/** Says only what tells a candidate from the others. */
export function candidateLabel(models: readonly ModelPlan[], model: number, value: number): string {
  const { spec, label, values = [] } = models[model]
  const { parameter } = modelFor(spec)
  if (!parameter || (values.length === 1 && value === parameter.unremarkable)) return label
  const setting = parameter.label(value)
  return models.length === 1 && values.length > 1 ? setting : `${label}, ${setting}`
}

export interface CandidateRef {
  model: number
  value: number
  label: string
}

/** In the order of a study's columns. */
export function listCandidates(models: readonly ModelPlan[]): CandidateRef[] {
  return models.flatMap(({ values = [] }, model) =>
    values.map((value) => ({ model, value, label: candidateLabel(models, model, value) })),
  )
}

/**
 * The best candidate, the simplest of the same model within one of the best's standard errors, and whichever of the
 * two the plan chooses. Undefined if none has an error.
 */
export function pickCandidates(
  { models, metric, choose }: Plan,
  candidates: readonly Pick<CandidateRef, 'model' | 'value'>[],
  estimates: readonly ErrorEstimate[],
): { best: number; oneSe: number; chosen: number } | undefined {
  const best = bestOf(estimates, candidates.keys(), METRICS[metric].higherIsBetter)
  if (best === undefined) return undefined
  const { model } = candidates[best]
  const direction = modelFor(models[model].spec).parameter?.simplest === 'highest' ? -1 : 1
  const { error: target, se, failed } = estimates[best]
  let oneSe = best
  candidates.forEach((candidate, c) => {
    const { error } = estimates[c]
    const isClose =
      error !== null && target !== null && estimates[c].failed <= failed && Math.abs(error - target) <= (se ?? 0)
    if (isClose && candidate.model === model && direction * (candidate.value - candidates[oneSe].value) < 0) oneSe = c
  })
  return { best, oneSe, chosen: choose === 'one-se' ? oneSe : best }
}
