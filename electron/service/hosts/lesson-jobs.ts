import type * as lessons from './run-lesson'

// The lessons are a chunk of their own, so that a host which never runs one starts no later for them.
export const loadLessons = (): Promise<typeof lessons> => import('./run-lesson')

export const runLesson: typeof lessons.runLesson = async (...given) => (await loadLessons()).runLesson(...given)

export async function lessonAnalysis(request: Parameters<typeof lessons.setupOf>[0]): Promise<Record<string, unknown>> {
  return (await loadLessons()).setupOf(request).analysis
}
