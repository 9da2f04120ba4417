import { defineStore } from 'pinia'
import { computed, markRaw, shallowRef, watch } from 'vue'
import type { SavedAnalysis } from '@shared/contracts/project'
import { onEvent } from '../api'
import { useTable } from '../data/table-store'
import { useNavigation } from '../shell/navigation-store'
import { useNotices } from '../shell/notices-store'
import { AnalysisEntry } from './analysis-entry'
import { startingDocument } from './form/starting-document'

export const useAnalyses = defineStore('analyses', () => {
  const navigation = useNavigation()
  const entries = shallowRef<AnalysisEntry[]>([])
  const find = (id: string): AnalysisEntry | undefined => entries.value.find((entry) => entry.id === id)
  const shown = computed(() => (typeof navigation.view === 'object' ? find(navigation.view.analysis) : undefined))

  function show(entry?: AnalysisEntry): void {
    navigation.view = entry ? { analysis: entry.id } : 'data'
  }

  function add(saved: SavedAnalysis, at = entries.value.length): void {
    const entry = markRaw(new AnalysisEntry(saved))
    entries.value = entries.value.toSpliced(at, 0, entry)
    if (!saved.finished) void entry.start()
    show(entry)
  }

  /** Replaces all the analyses. Those that come without a result are run. */
  function load(analyses: SavedAnalysis[]): void {
    for (const entry of entries.value) entry.dispose()
    entries.value = []
    for (const saved of analyses) add(saved)
    show(entries.value.at(0))
  }

  function create(kind: string): void {
    const { table } = useTable()
    if (table) add({ document: startingDocument(kind, table) })
    else useNotices().showInfo('Open a file or an example first.')
  }

  function duplicate(entry: AnalysisEntry): void {
    add(savedFrom(entry), entries.value.indexOf(entry) + 1)
  }

  function remove(entry: AnalysisEntry): void {
    const at = entries.value.indexOf(entry)
    entry.dispose()
    entries.value = entries.value.toSpliced(at, 1)
    show(entries.value.at(Math.max(0, at - 1)))
    useNotices().showInfo('The analysis was deleted.', { label: 'Undo', run: () => add(savedFrom(entry), at) })
  }

  // What failed may work on the changed data, and its message may no longer be true.
  watch(
    () => useTable().table?.version,
    () =>
      entries.value.forEach((entry) => entry.activity.value.state === 'failed' && entry.replace(entry.document.value)),
  )
  onEvent('jobProgress', ({ id, run, progress }) => find(id)?.hear(run, { progress }))
  onEvent('jobPreview', ({ id, run, preview }) => find(id)?.hear(run, { preview }))
  onEvent('newAnalysisChosen', create)
  onEvent('analysisCommandChosen', (command) => {
    const entry = shown.value
    if (!entry) return
    const commands = { run: () => void entry.start(), cancel: () => entry.cancel(), duplicate, remove }
    commands[command](entry)
  })

  return { entries, shown, show, add, load, create, duplicate, remove }
})

export function savedFrom(entry: AnalysisEntry): SavedAnalysis {
  return { document: entry.document.value, finished: entry.finished.value }
}
