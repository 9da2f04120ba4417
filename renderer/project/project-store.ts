import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { InputError } from '@shared/contracts/input-error'
import type { ProjectStatus, RecentFile, Recoverable } from '@shared/contracts/ipc/project'
import { quoted } from '@shared/contracts/wording'
import { savedFrom, useAnalyses } from '../analysis/analyses-store'
import { api, onEvent } from '../api'
import { useEditing } from '../data/editing-store'
import { useTable } from '../data/table-store'
import { useNotices } from '../shell/notices-store'
import { startWork } from '../shell/start-work'

/** The window's view of the project. The main process does the saving, so a window that hangs loses nothing. */
export const useProject = defineStore('project', () => {
  const analyses = useAnalyses()
  const notices = useNotices()
  const status = shallowRef<ProjectStatus>({ unsaved: false, saving: false })
  const recent = shallowRef<RecentFile[]>([])
  const recoverable = shallowRef<Recoverable[]>([])

  function save(as = false): Promise<void> {
    // Leaving a cell or a name that is being typed enters it.
    const typing = document.activeElement
    if (typing instanceof HTMLInputElement) typing.blur()
    return useEditing().inTurn(() => api.saveProject({ as }))
  }

  async function findRecoverable(): Promise<void> {
    recoverable.value = await api.listRecoverable()
  }

  async function recover({ id }: Recoverable): Promise<void> {
    const opened = await api.recover(id)
    if (opened) startWork(opened)
    await findRecoverable()
  }

  async function discard({ id }: Recoverable): Promise<void> {
    await api.discardRecoverable(id)
    await findRecoverable()
  }

  /** For a launch with a file, which passes by the first screen. */
  function offerRecovery(): void {
    const [last] = recoverable.value
    if (!last || !useTable().table) return
    const action = { label: 'Recover', run: () => void recover(last) }
    notices.showInfo(`There is unsaved work on ${quoted(last.name)}. It also waits under Start.`, action)
  }

  async function resume(): Promise<void> {
    const opened = await api.resumeWork()
    if (!opened) return
    startWork(opened)
    // Drawing a result may be what crashed the page.
    analyses.show()
    notices.showFault(
      new InputError('The window stopped unexpectedly and was restarted. Your data and analyses are as you left them.'),
    )
  }

  watch(
    () => analyses.entries.map(savedFrom),
    (saved) => api.noteAnalyses(saved),
  )
  onEvent('projectStatus', (next) => (status.value = next))
  onEvent('recentFiles', (files) => (recent.value = files))
  onEvent('projectFault', (message) => notices.showFault(new InputError(message)))
  onEvent('saveChosen', ({ as }) => void save(as))
  void api.listRecentFiles().then((files) => (recent.value = files))
  void findRecoverable()
  void resume()

  return { status, recent, recoverable, save, recover, discard, offerRecovery }
})
