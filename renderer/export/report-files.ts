import { until } from '@vueuse/core'
import { InputError } from '@shared/contracts/input-error'
import type { ReportFormat } from '@shared/contracts/ipc/exports'
import type { Result } from '@shared/contracts/result'
import { quoted } from '@shared/contracts/wording'
import type { AnalysisEntry } from '../analysis/analysis-entry'
import { kindOf, outlineOf } from '../analysis/form/kinds'
import { api } from '../api'
import { useTable } from '../data/table-store'
import { useNotices } from '../shell/notices-store'
import { announceSaved } from './saving'

export async function saveReport(entries: AnalysisEntry[], format: ReportFormat): Promise<void> {
  const results = await currentResults(entries)
  const notices = useNotices()
  notices.showInfo('Drawing the charts…')
  const { layOutReport } = await import('./lay-out-report')
  const { name, content } = await layOutReport(useTable().table?.name ?? '', results, format)
  notices.dismiss()
  await announceSaved(
    format === 'pdf' ? api.savePdf({ name, html: String(content) }) : api.saveFile({ name, format, content }),
  )
}

/** Runs whatever is out of date. A report never holds a stale result, and never leaves an analysis out unseen. */
async function currentResults(entries: AnalysisEntry[]): Promise<Result[]> {
  if (entries.length === 0) throw new InputError('There is no analysis to report. Start or show one first.')
  const isRunning = ({ activity }: AnalysisEntry): boolean => activity.value.state === 'running'
  for (const entry of entries) if (!entry.isCurrent && !isRunning(entry)) void entry.start()
  if (entries.some(isRunning)) useNotices().showInfo('The report will be saved once its results are up to date.')
  await until(() => entries.some(isRunning)).toBe(false)
  return entries.map(({ finished, isCurrent, document }) => {
    if (finished.value && isCurrent) return finished.value.result
    const name = `${kindOf(document.value).title}: ${outlineOf(document.value)}`
    throw new InputError(`${quoted(name)} has no current result, so no report was saved. Correct or delete it first.`)
  })
}
