import type * as z from 'zod'
import type { Reply } from './ipc/call'
import { exportCalls, exportEvents } from './ipc/exports'
import { fileCalls, fileEvents } from './ipc/files'
import { jobCalls, jobEvents } from './ipc/jobs'
import { lessonCalls, lessonEvents } from './ipc/lessons'
import { menuEvents } from './ipc/menu'
import { openingCalls, openingEvents } from './ipc/opening'
import { projectCalls, projectEvents } from './ipc/project'
import { tableCalls, tableEvents } from './ipc/table'

/** Everything that the window can ask. The main process checks each input, and the preload each output. */
export const CALLS = {
  ...exportCalls,
  ...fileCalls,
  ...jobCalls,
  ...lessonCalls,
  ...openingCalls,
  ...projectCalls,
  ...tableCalls,
}

/** Everything that the window can be told. */
export const EVENTS = {
  ...exportEvents,
  ...fileEvents,
  ...jobEvents,
  ...lessonEvents,
  ...menuEvents,
  ...openingEvents,
  ...projectEvents,
  ...tableEvents,
}

export type CallName = keyof typeof CALLS
export type CallInput<Name extends CallName> = z.output<(typeof CALLS)[Name]['input']>
export type CallOutput<Name extends CallName> = z.output<(typeof CALLS)[Name]['output']>

export type EventName = keyof typeof EVENTS
export type EventPayload<Name extends EventName> = z.output<(typeof EVENTS)[Name]>
export type Emit = <Name extends EventName>(name: Name, payload: EventPayload<Name>) => void

export type WindowCallName = Exclude<CallName, 'admitPath'>

/** What the preload gives the page as `window.bootfold`. */
export interface Bridge {
  calls: { [Name in WindowCallName]: (input: CallInput<Name>) => Promise<Reply<CallOutput<Name>>> }
  /** Each returns a function that stops listening. */
  events: { [Name in EventName]: (listener: (payload: EventPayload<Name>) => void) => () => void }
  admitDrop(file: File): Promise<Reply<string>>
}
