import { shallowRef, type InjectionKey } from 'vue'
import { InputError, messageOf } from '@shared/contracts/input-error'
import type { SheetFormat } from '@shared/contracts/ipc/exports'
import type { JobEnd } from '@shared/contracts/job'
import type { Finished, SavedAnalysis } from '@shared/contracts/project'
import type { Result } from '@shared/contracts/result'
import type { Progress } from '@shared/contracts/result-fields'
import { api } from '../api'
import { useTable } from '../data/table-store'
import type { Draft } from './form/field'
import { isComplete, parseDraft } from './form/parse-draft'
import { revise } from './form/revise'

export type Activity =
  | { state: 'idle' }
  | { state: 'running'; progress?: Progress; preview?: Result }
  | { state: 'failed'; message: string }
  | Exclude<JobEnd, { state: 'finished' }>

/** Long enough for the next key of a number that is being typed, or the next step of a slider. */
const SETTLE_MS = 250

/** One analysis in the window: its settings, its last result, and the job that brings the two together. */
export class AnalysisEntry {
  readonly id = crypto.randomUUID()
  readonly document = shallowRef<Draft>({})
  readonly newData = shallowRef<string>()
  readonly finished = shallowRef<Finished>()
  readonly activity = shallowRef<Activity>({ state: 'idle' })
  /** The latest attempt. Word from any other is ignored. */
  private run = ''
  private timer?: number
  /** Whether the latest job ended in less time than it takes to wait for a key. */
  private wasQuick = false

  constructor({ document, finished }: SavedAnalysis) {
    this.document.value = document
    this.finished.value = finished
    this.newData.value = finished?.newData
  }

  /** Whether the result is that of the settings and data as they are now. */
  get isCurrent(): boolean {
    const finished = this.finished.value
    if (!finished || finished.version !== useTable().table?.version || finished.newData !== this.newData.value) {
      return false
    }
    return JSON.stringify(finished.document) === JSON.stringify(this.document.value)
  }

  /** For a change made with the pickers. */
  edit(edited: Draft): void {
    this.replace(revise(this.document.value, edited, useTable().table?.columns ?? []))
  }

  replace(document: Draft): void {
    this.document.value = document
    const wait = this.mayRunAtOnce() ? 0 : SETTLE_MS
    this.stop({ state: 'running' })
    this.timer = window.setTimeout(() => void this.start(), wait)
  }

  predict(newData: string | undefined): void {
    this.newData.value = newData
    void this.start()
  }

  async start(): Promise<void> {
    this.stop({ state: 'running' })
    const { id, run } = this
    const [document, newData] = [this.document.value, this.newData.value]
    try {
      if (useTable().table?.allRows === 0) throw new InputError('The sheet is empty. Type or paste rows under Data.')
      const [analysis, started] = [parseDraft(document), performance.now()]
      this.wasQuick = false
      const end = await api.runJob({ id, run, analysis, newData })
      if (run !== this.run) return
      this.wasQuick = performance.now() - started < SETTLE_MS
      if (end.state === 'finished')
        this.finished.value = { result: end.result, version: end.version, document, newData }
      this.activity.value = end.state === 'finished' ? { state: 'idle' } : end
    } catch (error) {
      if (run === this.run) this.activity.value = { state: 'failed', message: messageOf(error) }
    }
  }

  cancel(): void {
    if (this.activity.value.state === 'running') this.stop({ state: 'cancelled' })
  }

  hear(run: string, news: { progress: Progress } | { preview: Result }): void {
    const activity = this.activity.value
    if (run === this.run && activity.state === 'running') this.activity.value = { ...activity, ...news }
  }

  /** Runs again first if the service no longer has the attachments, as after a restart. */
  async saveAttachment(id: string, format: SheetFormat): Promise<string | null> {
    if (!(await api.holdsOutcome({ id: this.id, run: this.run }))) await this.start()
    if (this.activity.value.state !== 'idle') return null
    return api.saveAttachment({ job: { id: this.id, run: this.run }, id, name: id, format })
  }

  dispose(): void {
    this.cancel()
    void api.forgetAnalysis(this.id)
  }

  /** Quick jobs follow every key. Text that may be half typed waits, so that no fault flashes past. */
  private mayRunAtOnce(): boolean {
    const focused = document.activeElement
    if (focused?.matches('input.input')) return this.wasQuick && isComplete(this.document.value)
    return !focused?.matches('textarea') && this.activity.value.state !== 'running'
  }

  private stop(next: Activity): void {
    clearTimeout(this.timer)
    if (this.activity.value.state === 'running') void api.cancelJob(this.id)
    this.run = crypto.randomUUID()
    this.activity.value = next
  }
}

export const ENTRY: InjectionKey<AnalysisEntry> = Symbol('entry')
