import type { ModelSpec } from '@shared/contracts/prediction/models'
import { modelFor } from '../../models/models'
import type { TrainingSet } from '../../models/training-set'
import type { ModelPlan } from './study'

/** The values of a model's parameter: as given, or else its default sweep for these training rows. */
export function sweepOf(spec: ModelSpec, training: () => TrainingSet): number[] {
  const { parameter } = modelFor(spec)
  return [parameter?.given(spec) ?? parameter?.defaults?.(training()) ?? NaN].flat()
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
  /** Within its model. */
  index: number
  value: number
  label: string
}

/** In the order of a study's columns. */
export function listCandidates(models: readonly ModelPlan[]): CandidateRef[] {
  return models.flatMap(({ values = [] }, model) =>
    values.map((value, index) => ({ model, index, value, label: candidateLabel(models, model, value) })),
  )
}
