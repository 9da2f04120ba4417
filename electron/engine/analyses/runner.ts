import type { Result } from '@shared/contracts/result'

/** Work that comes in independent units, which any thread can do in any order. */
export interface Task<Input, Output> {
  /** How worker threads find it in `tasks.ts`. */
  name: string
  /** Called once on each thread that takes part. The function that it returns does one unit. */
  start(input: Input): (unit: number) => Output
}

export interface Work<Input, Output> {
  task: Task<Input, Output>
  /** Cloned for each thread, so large arrays belong in shared memory. */
  input: Input
  /** How the work is cut must not depend on the thread count, or the last bits of a sum would. */
  units: number
  /** Of all units, as in cost.ts. Small work stays on one thread. */
  cost: number
  /** Shown beside the progress bar. */
  stage: string
  /** The calling thread's own work, which it does while the others take up the units. */
  meanwhile?(): void
  /** Called in the order of the units. */
  receive(output: Output, unit: number): void
  /** The result so far, asked for now and then so that the chart can fill in. */
  preview?(): Result | undefined
}

export type Runner = <Input, Output>(work: Work<Input, Output>) => Promise<void>

/** Runs every unit on the calling thread. */
export const runInline: Runner = async ({ task, input, units, meanwhile, receive }) => {
  const doUnit = task.start(input)
  meanwhile?.()
  for (let unit = 0; unit < units; unit++) receive(doUnit(unit), unit)
}
