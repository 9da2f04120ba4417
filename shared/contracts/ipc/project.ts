import * as z from 'zod'
import { savedAnalysisSchema } from '../project'
import { openedSchema } from './opening'

const projectStatusSchema = z.object({
  /** Of the project's file, once it has one. */
  name: z.string().optional(),
  unsaved: z.boolean(),
  saving: z.boolean(),
})
export type ProjectStatus = z.infer<typeof projectStatusSchema>

const recentFileSchema = z.object({ path: z.string(), name: z.string(), folder: z.string() })
export type RecentFile = z.infer<typeof recentFileSchema>

/** Unsaved work that a crash left behind. */
const recoverableSchema = z.object({ id: z.uuid(), name: z.string(), time: z.number() })
export type Recoverable = z.infer<typeof recoverableSchema>

export const projectCalls = {
  /** Sent at every change, so the main process can save, autosave and ask without the window's help. */
  noteAnalyses: { input: z.array(savedAnalysisSchema), output: z.void() },
  saveProject: { input: z.object({ as: z.boolean() }), output: z.void() },
  listRecentFiles: { input: z.void(), output: z.array(recentFileSchema) },
  listRecoverable: { input: z.void(), output: z.array(recoverableSchema) },
  recover: { input: z.uuid(), output: openedSchema.nullable() },
  /** The open work, for a page that has been loaded again after a crash. */
  resumeWork: { input: z.void(), output: openedSchema.nullable() },
  discardRecoverable: { input: z.uuid(), output: z.void() },
}

export const projectEvents = {
  projectStatus: projectStatusSchema,
  recentFiles: z.array(recentFileSchema),
  /** A fault in work that the window did not ask for, such as an autosave. */
  projectFault: z.string(),
}
