import type { Edit, LoggedEdit } from '@shared/contracts/edit'
import type { ReadRequest } from '@shared/contracts/ipc/opening'
import type { EditEnd, OpenTable } from '@shared/contracts/ipc/table'
import type { ServiceCall, ServiceSupervisor } from '../service-supervisor'
import { RecoveryFolder, type Autosave } from './recovery'

/** Long enough to gather the keys of a number that is being typed. */
const AUTOSAVE_MS = 400

const fileRequest = (path: string): ReadRequest => ({ source: { kind: 'file', path }, options: {} })

/**
 * Where a table started and every edit since. That brings it back, with its undo history, when the service dies, and
 * on disk it is the autosave, whose cost does not grow with the table.
 */
export class Journal {
  private base?: Promise<void>
  private timer?: NodeJS.Timeout
  private writing: Promise<unknown> = Promise.resolve()
  private isClosed = false

  constructor(
    private readonly service: ServiceSupervisor,
    private start: { request: ReadRequest; version?: string },
    readonly folder = new RecoveryFolder(),
    private readonly edits: LoggedEdit[] = [],
  ) {}

  /** Carries on in the folder that a crash left. */
  static resume(service: ServiceSupervisor, folder: RecoveryFolder, edits: LoggedEdit[]): Journal {
    const journal = new Journal(service, { request: fileRequest(folder.basePath) }, folder, edits)
    journal.base = Promise.resolve()
    return journal
  }

  async edit(edit: Edit): Promise<EditEnd> {
    if (edit.kind !== 'sort') void this.keepBase()
    const logged = { edit, version: crypto.randomUUID() }
    const end = await this.service.call('editTable', logged)
    if ('state' in end) this.edits.push(logged)
    return end
  }

  restore(call: ServiceCall): Promise<OpenTable> {
    return call('restoreTable', { ...this.start.request, version: this.start.version, edits: this.edits })
  }

  /** Copies the table before anything changes, since its source may be altered or removed. */
  keepBase(): Promise<void> {
    const path = this.folder.basePath
    if (this.base) return this.base
    this.base = this.service.call('saveProject', { path, analyses: [] }).then(() => {
      this.start = { request: fileRequest(path) }
      if (this.isClosed) this.folder.remove()
    })
    // The next autosave reports it.
    this.base.catch(() => {})
    return this.base
  }

  /** `work` gives nothing when all is saved. */
  autosave(work: () => Omit<Autosave, 'edits' | 'time'> | undefined, onFault: (error: unknown) => void): void {
    const write = async (): Promise<void> => {
      if (work()) await this.keepBase()
      const unsaved = work()
      if (this.isClosed) return
      await (unsaved ? this.folder.write({ ...unsaved, edits: this.edits, time: Date.now() }) : this.folder.withdraw())
      if (this.isClosed) this.folder.remove()
    }
    this.timer ??= setTimeout(() => {
      this.timer = undefined
      this.writing = this.writing.then(write).catch((error: unknown) => this.isClosed || onFault(error))
    }, AUTOSAVE_MS)
  }

  close(): void {
    this.isClosed = true
    clearTimeout(this.timer)
    this.folder.remove()
  }
}
