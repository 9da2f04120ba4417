import { join } from 'node:path'
import { attachedTable } from '@engine/analyses/attached-table'
import type { Outcome } from '@engine/analyses/outcome'
import { InputError } from '@shared/contracts/input-error'
import { chartData } from '@shared/report/export/chart-data'
import { drawChart } from '@shared/report/export/chart-svg'
import { sheetOf } from '@shared/report/export/delimited'
import { paperHtml } from '@shared/report/export/html'
import { latexTable } from '@shared/report/export/latex'
import { markdownTable } from '@shared/report/export/markdown'
import { chartsOf, tablesOf, type Report, type ReportTable } from '@shared/report/report'
import { reportOf } from '@shared/report/report-of'
import { tableToCsv, toCsv } from './csv'
import { refuseSources, writeExport, type Content } from './write-export'
import { toXlsx } from './xlsx'

/** Made only when its turn comes, so that one large table at a time is in memory. */
type Planned = [name: string, content: () => Content]

export interface Origin {
  /** The name of the data. */
  source: string
  /** The files that were read, none of which may be replaced. */
  inputs: string[]
}

/** The report, and each analysis's charts, tables and raw material. Resolves to notes on what was too large to write. */
export async function writeFolder(folder: string, outcomes: Outcome[], { source, inputs }: Origin): Promise<string[]> {
  const reports = outcomes.map(({ result }) => reportOf(result))
  const files: Planned[] = [
    ['report.html', () => paperHtml({ source, reports })],
    ...outcomes.flatMap((outcome, index) => {
      const own = outcomes.length > 1 ? `${index + 1}-${outcome.result.kind}` : ''
      return filesOf(reports[index], outcome).map(([name, content]): Planned => [join(own, name), content])
    }),
  ]
  await refuseSources(
    files.map(([name]) => join(folder, name)),
    inputs,
  )
  const notes: string[] = []
  for (const [name, make] of files) {
    let content: Content
    try {
      content = make()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      notes.push(`${name} was not written. ${error.message}`)
      continue
    }
    await writeExport(join(folder, name), content)
  }
  return notes
}

function filesOf(report: Report, outcome: Outcome): Planned[] {
  const tables = tablesOf(report)
  const csvOf = (table: ReportTable): string => toCsv(sheetOf(table).header, table.rows)
  return [
    ['tables.xlsx', () => toXlsx(tables.map(sheetOf))],
    ['tables.tex', () => tables.map(latexTable).join('\n')],
    ['tables.md', () => tables.map(markdownTable).join('\n')],
    ...tables.map((table): Planned => [`tables/${table.id}.csv`, () => csvOf(table)]),
    ...chartsOf(report).flatMap((chart): Planned[] => [
      [`charts/${chart.id}.svg`, () => drawChart(chart).svg],
      [`charts/${chart.id}.csv`, () => csvOf(chartData(chart))],
    ]),
    ...outcome.result.attachments.map(({ id }): Planned => [
      `raw/${id}.csv`,
      () => tableToCsv(attachedTable(outcome, id)),
    ]),
  ]
}
