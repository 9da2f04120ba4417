import { emptyStore } from '../../math/kernel/kernel'
import { modelFor } from '../../models/models'
import { Splits } from '../../schemes/prediction/schemes'
import { Pipeline } from './pipeline'
import type { Plan } from './study'

/** What a thread has for a plan before its candidates are known. */
export interface Groundwork {
  splits: Splits
  /** By model. */
  pipelines: Pipeline[]
}

const made = new WeakMap<Plan, Groundwork>()

export function groundworkOf(plan: Plan): Groundwork {
  const known = made.get(plan)
  if (known) return known
  // Fresh memory is slow to come by, and the last plan is usually done with its own.
  emptyStore()
  const pipelines = plan.models.map((model) => new Pipeline(plan.problem, modelFor(model.spec), model, plan.keep))
  const groundwork = { splits: new Splits(plan.draws), pipelines }
  made.set(plan, groundwork)
  return groundwork
}
