import type { LessonRequest } from '@shared/contracts/ipc/lessons'
import { useAnalyses } from '../analysis/analyses-store'
import { api } from '../api'
import { useOpening } from '../data/opening-store'

/** A lesson on the user's own table adds to their work. Any other opens as a file does, with the same prompt. */
export async function openInWorkbench(request: LessonRequest): Promise<void> {
  if (request.controls.response === undefined) return useOpening().openLesson(request)
  const document = await api.lessonAnalysis(request)
  if (document) useAnalyses().add({ document })
}
