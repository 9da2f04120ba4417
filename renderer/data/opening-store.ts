import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { ExampleId } from '@shared/contracts/examples'
import type { ImportOptions } from '@shared/contracts/import'
import { InputError, messageOf } from '@shared/contracts/input-error'
import type { LessonRequest } from '@shared/contracts/ipc/lessons'
import type { DataSource } from '@shared/contracts/ipc/opening'
import { quoted } from '@shared/contracts/wording'
import { api, onEvent } from '../api'
import { useNotices } from '../shell/notices-store'
import { startWork } from '../shell/start-work'
import { ImportAttempt } from './import/import-attempt'
import { useTable } from './table-store'

/** Every way of getting a table into the window. A file that fails to open leaves the work as it was. */
export const useOpening = defineStore('opening', () => {
  const data = useTable()
  const attempt = shallowRef<ImportAttempt>()
  /** Where the open table can be read again. */
  const source = shallowRef<DataSource>()
  const showsNotes = shallowRef(false)

  function begin(from: DataSource, reload = false, options: ImportOptions = {}): ImportAttempt {
    attempt.value?.abandon()
    useNotices().dismiss()
    const started: ImportAttempt = new ImportAttempt(from, reload, options, (opened) => {
      if (attempt.value === started) attempt.value = undefined
      if (!opened) return
      if (reload) data.table = opened.table
      else startWork(opened)
      // Unless the user has just seen them in the preview, or did when the project began.
      const isProject = from.kind === 'file' && from.path !== opened.table.path
      showsNotes.value = !started.isReviewed && !isProject
      if (from.kind === 'text') source.value = from
    })
    return (attempt.value = started)
  }

  function open(from: DataSource): Promise<void> {
    return begin(from)
      .read()
      .catch((error: unknown) => {
        // A fault that starts with the path is in the file as a whole, and no option mends it.
        if (from.kind === 'file' && messageOf(error).startsWith(quoted(from.path))) throw error
        useNotices().showFault(error, { label: 'Import options', run: () => void begin(from).review() })
      })
  }

  async function openFile(path: string | null): Promise<void> {
    if (path) await open({ kind: 'file', path })
  }

  async function openText(text: string): Promise<void> {
    if (!text.trim()) throw new InputError('There is no text to paste. Copy some cells in your spreadsheet first.')
    await open({ kind: 'text', text })
  }

  /** With `review`, shows the preview first. */
  async function reload(change: ImportOptions = {}, review = false): Promise<void> {
    if (!source.value) throw new InputError('These data did not come from a file, so there is nothing to read again.')
    const started = begin(source.value, true, data.table?.options)
    await (review ? started.review(change) : started.read(change))
  }

  const chooseFile = async (): Promise<void> => openFile(await api.chooseDataFile())
  const openLaunchFile = async (): Promise<void> => openFile(await api.takeLaunchFile())
  const openClipboard = async (): Promise<void> => openText(await api.readClipboard())
  const openExample = (id: ExampleId): Promise<void> => begin({ kind: 'example', id }).read()
  const openLesson = (request: LessonRequest): Promise<void> => begin({ kind: 'lesson', ...request }).read()
  const openBlank = (): Promise<void> => begin({ kind: 'blank' }).read()

  onEvent('openingProgress', (fraction) => attempt.value?.hear(fraction))
  onEvent('openChosen', () => void chooseFile())
  onEvent('exampleChosen', (id) => void openExample(id))
  onEvent('fileOffered', (path) => void openFile(path))
  onEvent('newDataChosen', (kind) => void (kind === 'blank' ? openBlank() : openClipboard()))
  onEvent('reloadChosen', (how) => void reload({}, how === 'options'))

  return {
    attempt,
    source,
    showsNotes,
    openFile,
    openText,
    chooseFile,
    openLaunchFile,
    openClipboard,
    openExample,
    openLesson,
    openBlank,
    reload,
  }
})
