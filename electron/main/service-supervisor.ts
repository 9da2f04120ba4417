import { join } from 'node:path'
import { createBirpc } from 'birpc'
import { utilityProcess } from 'electron'
import { InputError, messageOf } from '@shared/contracts/input-error'
import type { Emit } from '@shared/contracts/ipc'
import { unwrap } from '@shared/contracts/ipc/call'
import type { OpenTable } from '@shared/contracts/ipc/table'
import type { MainEnd, Service, ServiceEnd, ServiceInput, ServiceOutput } from '@shared/contracts/service'

export type ServiceCall = <Name extends keyof Service>(
  name: Name,
  input: ServiceInput<Name>,
) => Promise<ServiceOutput<Name>>
type Restore = (call: ServiceCall) => Promise<OpenTable | null>

interface Running {
  call: ServiceCall
  kill(): void
  /** Settles once the table is back. */
  ready: Promise<void>
}

const STOPPED = 'The calculation stopped unexpectedly, perhaps for lack of memory. Run it again, or try a smaller job.'

/** Keeps the utility process going. If it dies, only the calls in flight are lost. */
export class ServiceSupervisor {
  private running?: Running
  private restore?: Restore

  constructor(private readonly emit: Emit) {
    this.running = this.start()
  }

  async call<Name extends keyof Service>(name: Name, input: ServiceInput<Name>): Promise<ServiceOutput<Name>> {
    const service = (this.running ??= this.start())
    await service.ready
    return service.call(name, input)
  }

  /** Says how a new process gets the table back. */
  restoreWith(restore: Restore): void {
    this.restore = restore
  }

  stop(): void {
    this.restore = undefined
    this.running?.kill()
  }

  private start(): Running {
    const child = utilityProcess.fork(join(__dirname, 'service.js'), [], { serviceName: 'Bootfold service' })
    const channel = createBirpc<ServiceEnd, MainEnd>(
      { emit: this.emit },
      {
        post: (message) => child.postMessage(message),
        on: (receive) => void child.on('message', receive),
        timeout: -1,
      },
    )
    // A fatal fault in V8 comes as this event, which would throw here if no one listened. The exit follows it.
    child.on('error', () => {})
    child.once('exit', () => {
      channel.$close(new InputError(STOPPED))
      // With no table to bring back, the next call starts it. A process that dies at once then cannot loop.
      this.running = this.restore && this.start()
    })
    const call: ServiceCall = async (name, input) =>
      unwrap(await channel.call(name, input)) as ServiceOutput<typeof name>
    return { call, kill: () => child.kill(), ready: this.restoreTable(call) }
  }

  private async restoreTable(call: ServiceCall): Promise<void> {
    const { restore } = this
    // Set aside until it has worked, in case restoring is what kills the process.
    this.restore = undefined
    try {
      const table = await restore?.(call)
      this.restore = restore
      if (table) this.emit('tableRestored', table)
    } catch (error) {
      this.emit('tableLost', `The data could not be read again after a fault. ${messageOf(error)}`)
    }
  }
}
