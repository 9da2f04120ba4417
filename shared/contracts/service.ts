import type { Analysis } from './analysis'
import type { CallInput, Emit } from './ipc'
import type { Handlers, Reply } from './ipc/call'
import type { saveCalls } from './ipc/exports'
import type { jobCalls } from './ipc/jobs'
import type { tableCalls } from './ipc/table'

export type TableService = Omit<Handlers<typeof tableCalls>, 'openExample'>

export type JobService = Handlers<typeof jobCalls>

/** The main process adds the path that the user chose. */
export type ExportService = {
  [Name in keyof typeof saveCalls]: (input: CallInput<Name> & { path: string }) => Promise<void>
} & {
  /** Fails if `path` is one of the files that were opened. */
  refuseSources(request: { path: string; sources: string[] }): Promise<void>
  readAnalysis(path: string): Promise<Analysis>
}

/** What the main process can ask of the service, once it has checked the input and any path in it. */
export type Service = JobService & ExportService & TableService

export type ServiceInput<Name extends keyof Service> = Parameters<Service[Name]>[0]
export type ServiceOutput<Name extends keyof Service> = Awaited<ReturnType<Service[Name]>>

/** The two ends of the channel between them. */
export interface ServiceEnd {
  call(name: keyof Service, input: unknown): Promise<Reply>
}
export interface MainEnd {
  emit: Emit
}
