import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import type { RunContext } from '@engine/analyses/outcome'
import type { Work } from '@engine/analyses/runner'
import { sharedInts } from '@engine/math/arrays'
import { InputError } from '@shared/contracts/input-error'
import { workSlice, type Assignment, type Finished, type Reply } from './messages'
import { progressMeter, type ProgressListener } from './progress-meter'

/** In milliseconds. Less work is over before a waiting worker could take it up. */
const WORTH_SHARING = 3
/** A new worker has to load and compile the engine, so it slows less work than this down. */
const WORTH_STARTING = 200

/** The calling thread works too, so a job starts at once and the workers join as they come up. */
export class ThreadPool {
  private readonly workers: Worker[] = []
  private lastId = 0
  /** In milliseconds, over all jobs. A pool that is kept busy earns its workers on small jobs too. */
  private worked = 0
  private onReply?: (reply: Reply) => void

  constructor(
    private readonly threads = availableParallelism(),
    private readonly newWorker = (): Worker => new Worker(join(__dirname, 'task-worker.js')),
  ) {}

  /** Serves one job at a time. */
  context(listener?: ProgressListener): RunContext {
    return { run: (work) => this.run(work, listener) }
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.splice(0).map((worker) => worker.terminate()))
  }

  private async run<Input, Output>(work: Work<Input, Output>, listener?: ProgressListener): Promise<void> {
    const { task, input, units } = work
    const assignment: Assignment = { id: ++this.lastId, task: task.name, input, units, counter: sharedInts(1) }
    const showProgress = progressMeter(work, listener)
    const waiting = new Map<number, unknown>()
    const collect = (finished: Finished[]): void => finished.forEach(([unit, output]) => waiting.set(unit, output))
    let fault: Error | undefined
    let wake: (() => void) | undefined
    this.onReply = (reply) => {
      if (reply.id !== assignment.id) return
      if ('finished' in reply) collect(reply.finished)
      else fault = reply.isInputError ? new InputError(reply.fault) : new Error(reply.fault)
      wake?.()
    }

    const start = performance.now()
    try {
      let shared = this.isWorthWorkers(work.cost / 1e6) && this.share(assignment)
      const doUnit = task.start(input)
      work.meanwhile?.()
      for (let received = 0; received < units;) {
        const sliceStart = performance.now()
        const finished = workSlice(doUnit, assignment.counter, units)
        collect(finished)
        if (finished.length === 0 && !waiting.has(received)) await new Promise<void>((resolve) => (wake = resolve))
        else if (shared) await nextTurn()
        else if (received > 0) {
          // The cost was only a guess. The first slice is no better, since its code had yet to be compiled.
          const left = ((performance.now() - sliceStart) / finished.length) * (units - received - finished.length)
          shared = this.isWorthWorkers(left / 2) && this.share(assignment)
        }
        if (fault) throw fault
        for (; waiting.has(received); waiting.delete(received++))
          work.receive(waiting.get(received) as Output, received)
        showProgress(received)
      }
    } finally {
      Atomics.store(assignment.counter, 0, units)
      this.onReply = undefined
      this.worked += performance.now() - start
    }
  }

  private isWorthWorkers(milliseconds: number): boolean {
    return milliseconds >= Math.max(WORTH_SHARING, WORTH_STARTING - this.worked)
  }

  private share(assignment: Assignment): boolean {
    const wanted = Math.min(this.threads, assignment.units - Atomics.load(assignment.counter, 0)) - 1
    this.grow(wanted)
    for (let i = 0; i < wanted; i++) this.workers[i].postMessage(assignment)
    return wanted > 0
  }

  private grow(count: number): void {
    while (this.workers.length < count) this.workers.push(this.startWorker())
  }

  private startWorker(): Worker {
    const worker = this.newWorker()
    worker.on('message', (reply: Reply) => this.onReply?.(reply))
    worker.on('error', (error: Error) => {
      this.workers.splice(this.workers.indexOf(worker), 1)
      this.onReply?.({ id: this.lastId, fault: error.message, isInputError: false })
    })
    return worker
  }
}
