import type { Analysis } from './analysis'
import type { LoggedEdit } from './edit'
import type { CallInput, Emit } from './ipc'
import type { Handlers, Reply } from './ipc/call'
import type { saveCalls } from './ipc/exports'
import type { jobCalls } from './ipc/jobs'
import type { lessonCalls } from './ipc/lessons'
import type { Opened, openingCalls, ReadRequest } from './ipc/opening'
import type { EditEnd, OpenTable, tableCalls } from './ipc/table'
import type { SavedAnalysis } from './project'

export type TableService = Pick<Handlers<typeof tableCalls>, 'readPage' | 'readHistogram' | 'renameInFormula'> & {
  describeTable(): OpenTable
  editTable(edit: LoggedEdit): EditEnd
  blockAsText(request: CallInput<'copyBlock'> & { decimalMark: string }): string
  /** Writes the table as it is when the call arrives, and gives its version. */
  saveProject(request: { path: string; analyses: SavedAnalysis[] }): Promise<string>
}

export type OpeningService = Omit<Handlers<typeof openingCalls>, 'acceptSource'> & {
  /** `reloadAs` is the version to give the table if it is to keep the formulas and names of the one before. */
  acceptSource(request: { reloadAs?: string }): Opened
  /** Reads a source and does the edits again. `version` is what the source must give for them to apply. */
  restoreTable(request: ReadRequest & { version?: string; edits: LoggedEdit[] }): Promise<OpenTable>
}

export type JobService = Handlers<typeof jobCalls> & { forgetAllAnalyses(): void }

export type LessonService = Handlers<typeof lessonCalls>

/** The main process adds the path that the user chose. */
export type ExportService = {
  [Name in keyof typeof saveCalls]: (input: CallInput<Name> & { path: string }) => Promise<void>
} & {
  /** Fails if `path` is one of the files that were opened. */
  refuseSources(request: { path: string; sources: string[] }): Promise<void>
  saveRScript(request: CallInput<'saveRScript'> & { path: string }): Promise<string[]>
  readAnalysis(path: string): Promise<Analysis>
}

/** What the main process can ask of the service, once it has checked the input and any path in it. */
export type Service = JobService & LessonService & ExportService & OpeningService & TableService

export type ServiceInput<Name extends keyof Service> = Parameters<Service[Name]>[0]
export type ServiceOutput<Name extends keyof Service> = Awaited<ReturnType<Service[Name]>>

/** The two ends of the channel between them. */
export interface ServiceEnd {
  call(name: keyof Service, input: unknown): Promise<Reply>
}
export interface MainEnd {
  emit: Emit
}
