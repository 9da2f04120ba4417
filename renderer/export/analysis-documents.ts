import { InputError } from '@shared/contracts/input-error'
import { useAnalyses } from '../analysis/analyses-store'
import type { AnalysisEntry } from '../analysis/analysis-entry'
import { outlineOf } from '../analysis/form/kinds'
import { parseDraft } from '../analysis/form/parse-draft'
import { api } from '../api'
import { useTable } from '../data/table-store'
import { announceSaved } from './saving'

/** As the user set it: what was left to the data is worked out again for the next file. */
export async function saveDocument(entry: AnalysisEntry | undefined): Promise<void> {
  if (!entry) throw new InputError('Show the analysis whose settings you want to save.')
  const document = entry.document.value
  const content = `${JSON.stringify(parseDraft(document), null, 2)}\n`
  await announceSaved(api.saveFile({ name: outlineOf(document), format: 'json', content }))
}

export async function applyDocument(): Promise<void> {
  if (!useTable().table) throw new InputError('Open the data first, then apply the saved settings to them.')
  const document = await api.chooseAnalysis()
  if (document) useAnalyses().add({ document })
}
