import type { Work } from '@engine/analyses/runner'
import type { Result } from '@shared/contracts/result'
import type { Progress } from '@shared/contracts/result-fields'

export interface ProgressListener {
  onProgress(progress: Progress): void
  onPreview?(result: Result): void
}

const PROGRESS_EVERY_MS = 100
const PREVIEW_EVERY_MS = 400
/** The first units are slow, so an earlier guess at the time left would be far off. */
const ESTIMATE_AFTER_MS = 500

/** Returns a function to call with the number of units done. It tells the listener only now and then. */
export function progressMeter<Input, Output>(
  work: Work<Input, Output>,
  listener?: ProgressListener,
): (done: number) => void {
  const start = performance.now()
  let nextProgress = start + PROGRESS_EVERY_MS
  let nextPreview = start + PREVIEW_EVERY_MS
  return (done) => {
    const now = performance.now()
    if (!listener || now < nextProgress || done === 0 || done === work.units) return
    nextProgress = now + PROGRESS_EVERY_MS
    const fraction = done / work.units
    const secondsLeft = now - start < ESTIMATE_AFTER_MS ? null : ((now - start) / 1000) * (1 / fraction - 1)
    listener.onProgress({ stage: work.stage, fraction, secondsLeft })
    if (!listener.onPreview || now < nextPreview) return
    const preview = work.preview?.()
    if (preview) listener.onPreview(preview)
    // Previews get at most a twentieth of the time.
    nextPreview = now + Math.max(PREVIEW_EVERY_MS, 20 * (performance.now() - now))
  }
}
