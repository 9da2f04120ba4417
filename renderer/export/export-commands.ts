import { useAnalyses } from '../analysis/analyses-store'
import { onEvent } from '../api'
import { applyDocument, saveDocument } from './analysis-documents'
import { saveReport } from './report-files'

/** Answers the export items of the native menu. */
export function useExportCommands(): void {
  const analyses = useAnalyses()
  onEvent('reportChosen', ({ format, everyAnalysis }) => {
    const entries = analyses.entries.filter((entry) => everyAnalysis || entry === analyses.shown)
    void saveReport(entries, format)
  })
  onEvent(
    'documentCommandChosen',
    (command) => void (command === 'save' ? saveDocument(analyses.shown) : applyDocument()),
  )
}
