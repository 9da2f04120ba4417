import { shallowRef } from 'vue'
import type { ImportOptions, ImportPreview } from '@shared/contracts/import'
import { messageOf } from '@shared/contracts/input-error'
import type { DataSource, Opened } from '@shared/contracts/ipc/opening'
import type { Warning } from '@shared/contracts/warning'
import { api } from '../../api'
import { nextTask } from '../../ui/next-task'

/** A file that is read sooner than this opens with no preview flashing past. */
const PATIENCE_MS = 120

/** For a source that cannot be read at all until an option is changed. */
const NO_PREVIEW: ImportPreview = { columns: [], rows: [], columnCount: 0, settings: {}, sheets: [], warnings: [] }

export function isQuestion({ code }: Warning): boolean {
  return code.startsWith('ambiguous-') || code === 'other-sheets'
}

/** One source on its way in. It opens by itself unless there is a question, or the user has begun to review it. */
export class ImportAttempt {
  readonly id = crypto.randomUUID()
  readonly options = shallowRef<ImportOptions>({})
  /** Set once there is a reason to show it. */
  readonly preview = shallowRef<ImportPreview>()
  /** The fraction read, while it is being read. */
  readonly progress = shallowRef<number>()
  /** About the whole source, once it has been read. */
  readonly warnings = shallowRef<Warning[]>()
  readonly fault = shallowRef<string>()
  isReviewed = false
  /** Counts readings. Word from an earlier one is ignored. */
  private reading = 0

  constructor(
    readonly source: DataSource,
    readonly reload: boolean,
    options: ImportOptions,
    private readonly onEnd: (opened: Opened | null) => void,
  ) {
    this.options.value = options
  }

  async read(change: ImportOptions = {}): Promise<void> {
    const reading = ++this.reading
    const request = { source: this.source, options: (this.options.value = changed(this.options.value, change)) }
    const isLatest = (): boolean => reading === this.reading
    this.warnings.value = this.fault.value = undefined

    let previewing: Promise<void> | undefined
    // The full reading meets the same faults, and reports them.
    const preview = (): Promise<void> =>
      (previewing ??= api.previewSource(request).then(
        (preview) => void (preview && isLatest() && (this.preview.value = preview)),
        () => {},
      ))
    const timer = setTimeout(
      () => {
        if (isLatest()) this.progress.value ??= 0
        void preview()
      },
      this.isReviewed ? 0 : PATIENCE_MS,
    )
    const read = await api.readSource(request).catch((error: Error) => error)
    clearTimeout(timer)
    if (!isLatest()) return
    this.progress.value = undefined
    if (!read) return this.cancel()

    const failed = read instanceof Error
    if (failed) this.fault.value = messageOf(read)
    else this.warnings.value = read.warnings
    if (failed || this.isReviewed || (!read.isProject && read.warnings.some(isQuestion))) {
      await preview()
      if (!isLatest()) return
      if (failed && this.isReviewed) this.preview.value ??= NO_PREVIEW
      if (this.preview.value) return this.hold()
    }
    if (!failed) return this.accept()
    this.cancel()
    throw read
  }

  review(change: ImportOptions = {}): Promise<void> {
    this.hold()
    return this.read(change)
  }

  /** Keeps it from opening by itself. */
  hold(): void {
    this.isReviewed = true
  }

  hear(fraction: number): void {
    if (this.progress.value !== undefined) this.progress.value = fraction
  }

  async accept(): Promise<void> {
    this.abandon()
    let opened: Opened | null = null
    try {
      opened = await api.acceptSource({ reload: this.reload })
      // Receiving thousands of columns and drawing the grid are each slow enough.
      await nextTask()
    } finally {
      this.onEnd(opened)
    }
  }

  cancel(): void {
    this.abandon()
    void api.cancelOpening()
    this.onEnd(null)
  }

  abandon(): void {
    this.reading++
    this.warnings.value = undefined
  }
}

/** Options that decide what the columns are. Changing one drops the settings that name columns. */
const RESHAPING = ['sheet', 'headerRow', 'separator', 'encoding', 'transpose']

function changed(options: ImportOptions, change: ImportOptions): ImportOptions {
  const reshaped = RESHAPING.some((key) => key in change) && { types: undefined, decimals: undefined }
  const next = { ...options, ...reshaped, ...('sheet' in change && { headerRow: undefined }), ...change }
  return Object.fromEntries(Object.entries(next).filter(([, value]) => value !== undefined))
}
