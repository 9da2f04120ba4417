import { jackknifeTask } from './bootstrap/jackknife-task'
import { replicateTask } from './bootstrap/replicate-task'
import { permutationTask } from './permutation/permutation-task'
import { bootstrapErrorTask } from './prediction/bootstrap-error'
import { crossValidationTask } from './prediction/cross-validation'
import { errorIntervalTask } from './prediction/error-interval'
import { foldSumsTask } from './prediction/fold-sums'
import type { Task } from './runner'

/** Everything that a worker thread can be asked to do. Tasks import only types from zod schemas, to start quickly. */
export const TASKS: Task<never, unknown>[] = [
  replicateTask,
  jackknifeTask,
  permutationTask,
  foldSumsTask,
  crossValidationTask,
  bootstrapErrorTask,
  errorIntervalTask,
]
