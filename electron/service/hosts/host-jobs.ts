import type { Reply } from '@shared/contracts/ipc/call'
import { writeRScript } from '../../files/export/r-script/r-script'
import { writeAttachment, writeSheets } from '../../files/export/write-tables'
import { writeProject } from '../../files/project/write-project'
import { analyse } from './analyse'
import { lessonAnalysis, runLesson } from './lesson-jobs'
import { previewSource, readSource } from './read-source'

/** The slow work of the service. Each takes its input and a function through which it reports on the way. */
export const HOST_JOBS = {
  runLesson,
  lessonAnalysis,
  analyse,
  writeAttachment,
  writeRScript,
  writeSheets,
  writeProject,
  previewSource,
  readSource,
}

type Jobs = typeof HOST_JOBS
export type JobName = keyof Jobs
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0]
export type JobListener<Name extends JobName> = Parameters<Jobs[Name]>[1]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>

export interface HostRequest {
  name: JobName
  input: unknown
}
export type HostMessage = { report: unknown } | Reply
