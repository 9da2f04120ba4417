import type { Worker } from 'node:worker_threads'
import { unwrap, type Reply } from '@shared/contracts/ipc/call'
import type { HostMessage, HostRequest, JobInput, JobListener, JobName, JobOutput } from './host-jobs'

const MOST_IDLE = 2

/** Runs each job on a thread of its own, so the service always answers and any job can be stopped at once. */
export class HostPool {
  private idle: Worker[]
  private readonly running = new Map<string, () => void>()

  /** `startThread` starts `job-host`. */
  constructor(private readonly startThread: () => Worker) {
    this.idle = [this.startHost()]
  }

  /** Replaces the job that runs under `key`, if any. Gives null if this one is cancelled or replaced in turn. */
  async run<Name extends JobName>(
    key: string,
    name: Name,
    input: JobInput<Name>,
    listener?: JobListener<Name>,
  ): Promise<JobOutput<Name> | null> {
    this.cancel(key)
    const host = this.idle.pop() ?? this.startHost()
    if (this.idle.length === 0) this.idle.push(this.startHost())

    const reply = await new Promise<Reply>((resolve, reject) => {
      const finish = (reusable: boolean): void => {
        this.running.delete(key)
        host.off('message', onMessage).off('error', onError)
        if (reusable && this.idle.length < MOST_IDLE) this.idle.push(host)
        else void host.terminate()
      }
      const onMessage = (message: HostMessage): void => {
        if ('report' in message) return listener?.(message.report as never)
        finish(true)
        resolve(message)
      }
      const onError = (error: Error): void => {
        finish(false)
        reject(error)
      }
      host.postMessage({ name, input } satisfies HostRequest)
      host.on('message', onMessage).on('error', onError)
      this.running.set(key, () => {
        finish(false)
        resolve({ value: null })
      })
    })
    return unwrap(reply) as JobOutput<Name> | null
  }

  cancel(key: string): void {
    this.running.get(key)?.()
  }

  private startHost(): Worker {
    const host = this.startThread()
    return host.on('error', () => (this.idle = this.idle.filter((other) => other !== host)))
  }
}
