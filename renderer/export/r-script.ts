import { quoted } from '@shared/contracts/wording'
import { reportOf } from '@shared/report/report-of'
import type { AnalysisEntry } from '../analysis/analysis-entry'
import { api } from '../api'
import { useNotices } from '../shell/notices-store'

export async function saveRScript(entry: AnalysisEntry): Promise<void> {
  if (!entry.finished.value) return
  const { result, version } = entry.finished.value
  const saved = await api.saveRScript({ name: reportOf(result).title, result, version })
  if (saved) useNotices().showInfo([`Saved ${quoted(saved.name)}.`, ...saved.notes].join(' '))
}
