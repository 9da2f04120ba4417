<script setup lang="ts">
import type { SheetFormat } from '@shared/contracts/ipc/exports'
import { clipboardTable } from '@shared/report/export/clipboard-table'
import { sheetOf } from '@shared/report/export/delimited'
import { latexTable } from '@shared/report/export/latex'
import { markdownTable } from '@shared/report/export/markdown'
import type { ReportTable } from '@shared/report/report'
import { api } from '../api'
import ExportButtons from './ExportButtons.vue'
import type { MenuGroup } from './menu'
import { announceSaved, copy } from './saving'

const MARKUPS = [
  { label: 'LaTeX', format: 'tex', layOut: latexTable },
  { label: 'Markdown', format: 'md', layOut: markdownTable },
] as const

const { table } = defineProps<{ table: ReportTable; disabled: boolean }>()

function saveSheet(format: SheetFormat): Promise<boolean> {
  return announceSaved(api.saveSheets({ name: table.id, format, sheets: [sheetOf(table)] }))
}

function copyTable(): Promise<void> {
  const { html, text } = clipboardTable(table)
  return copy('the table', { 'text/html': html, 'text/plain': text })
}

const groups: MenuGroup[] = [
  {
    title: 'Save as',
    lines: [
      { label: 'Excel workbook…', run: () => saveSheet('xlsx') },
      { label: 'CSV…', run: () => saveSheet('csv') },
      ...MARKUPS.map(({ label, format, layOut }) => ({
        label: `${label}…`,
        run: () => announceSaved(api.saveFile({ name: table.id, format, content: layOut(table) })),
      })),
    ],
  },
  {
    lines: [
      { label: 'Copy for Word or Excel', run: copyTable },
      ...MARKUPS.map(({ label, layOut }) => ({
        label: `Copy as ${label}`,
        run: () => copy(`the table as ${label}`, { 'text/plain': layOut(table) }),
      })),
    ],
  },
]
</script>

<template>
  <ExportButtons format="CSV" :groups :disabled @copy="copyTable" @save="saveSheet('csv')" />
</template>
