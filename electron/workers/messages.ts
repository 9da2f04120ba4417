/** Sent to a worker. It claims units from `counter` until none are left. */
export interface Assignment {
  id: number
  task: string
  input: unknown
  units: number
  /** In shared memory: the next unit that nobody has claimed. */
  counter: Int32Array
}

export type Finished = [unit: number, output: unknown]

export type Reply = { id: number } & ({ finished: Finished[] } | { fault: string; isInputError: boolean })

const SLICE_MS = 15

/** Claims and does units for a short while. Returns none once all are claimed. */
export function workSlice(doUnit: (unit: number) => unknown, counter: Int32Array, units: number): Finished[] {
  const finished: Finished[] = []
  for (const end = performance.now() + SLICE_MS; performance.now() < end || finished.length === 0;) {
    const unit = Atomics.add(counter, 0, 1)
    if (unit >= units) break
    finished.push([unit, doUnit(unit)])
  }
  return finished
}
