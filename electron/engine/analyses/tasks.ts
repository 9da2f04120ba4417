import type { Task } from './runner'

/** Everything that a worker thread can be asked to do. Tasks import only types from zod schemas, to start quickly. */
export const TASKS: Task<never, unknown>[] = []
