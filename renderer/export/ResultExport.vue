<script setup lang="ts">
import { ChevronDown, Download } from '@lucide/vue'
import { computed } from 'vue'
import { reportFormatSchema } from '@shared/contracts/ipc/exports'
import type { Result } from '@shared/contracts/result'
import { sheetOf } from '@shared/report/export/delimited'
import { methodsOf } from '@shared/report/methods/methods'
import { tablesOf } from '@shared/report/report'
import { reportOf } from '@shared/report/report-of'
import { useAnalyses } from '../analysis/analyses-store'
import type { AnalysisEntry } from '../analysis/analysis-entry'
import { api } from '../api'
import { saveDocument } from './analysis-documents'
import ExportMenu from './ExportMenu.vue'
import type { MenuGroup, MenuLine } from './menu'
import { saveRScript } from './r-script'
import { saveReport } from './report-files'
import { announceSaved, copy } from './saving'

const SHORT_NAMES = { pdf: 'PDF', docx: 'Word', html: 'HTML', csv: 'CSV', xlsx: 'Excel' }

const { entry, result } = defineProps<{ entry: AnalysisEntry; result: Result; disabled: boolean }>()
const analyses = useAnalyses()

function line<Format extends keyof typeof SHORT_NAMES>(
  label: string,
  formats: readonly Format[],
  save: (format: Format) => unknown,
): MenuLine {
  return { label, formats: formats.map((format) => ({ label: SHORT_NAMES[format], run: () => save(format) })) }
}

function saveTables(): Promise<boolean> {
  const report = reportOf(result)
  return announceSaved(api.saveSheets({ name: report.title, format: 'xlsx', sheets: tablesOf(report).map(sheetOf) }))
}

const groups = computed((): MenuGroup[] => {
  const report = (label: string, entries: AnalysisEntry[]): MenuLine =>
    line(label, reportFormatSchema.options, (format) => saveReport(entries, format))
  const all = analyses.entries
  const attached = result.attachments.map(({ id, title }) =>
    line(title, ['csv', 'xlsx'], (format) => announceSaved(entry.saveAttachment(id, format))),
  )
  return [
    {
      title: 'Report',
      lines: [report('This analysis', [entry]), ...(all.length > 1 ? [report(`All ${all.length} analyses`, all)] : [])],
    },
    { title: 'Data', lines: [line('Every table', ['xlsx'], saveTables), ...attached] },
    {
      title: 'Reproduce',
      lines: [
        {
          label: 'Copy the methods paragraph',
          run: () => copy('the methods paragraph', { 'text/plain': methodsOf(result) }),
        },
        { label: 'Export R script…', run: () => saveRScript(entry) },
        { label: 'Save the settings…', run: () => saveDocument(entry) },
      ],
    },
  ]
})
</script>

<template>
  <ExportMenu :groups align="start" :disabled><Download />Export<ChevronDown /></ExportMenu>
</template>
