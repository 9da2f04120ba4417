import type { ReportTable } from '../report'
import { shownTable } from './shown-table'
import { oneLine } from './text'

function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&$~^@]|:(?=\/\/)|(?<=www)\./g, '\\$&')
}

/** A pipe table, as GitHub, Quarto and pandoc read it, with the numbers as the window shows them. */
export function markdownTable(table: ReportTable): string {
  const { header, rows, numeric } = shownTable(table)
  const emphasised = (cell: string, bold: boolean): string =>
    bold && cell.trim() ? `**${escapeMarkdown(cell.trim())}**` : escapeMarkdown(cell)
  const [head, ...body] = [{ cells: header, highlighted: false }, ...rows].map(({ cells, highlighted }) =>
    cells.map((cell) => emphasised(cell, highlighted)),
  )
  const widths = head.map((title, c) =>
    Math.max(3, ...[title, ...body.map((cells) => cells[c])].map(({ length }) => length)),
  )
  const rule = widths.map((width, c) => (numeric[c] ? ':'.padStart(width, '-') : ':'.padEnd(width, '-')))
  const lines = [head, rule, ...body].map(
    (cells) => `| ${cells.map((cell, c) => cell[numeric[c] ? 'padStart' : 'padEnd'](widths[c])).join(' | ')} |`,
  )
  const note = table.caption ? ['', escapeMarkdown(table.caption)] : []
  return [emphasised(table.title, true), '', ...lines, ...note, ''].join('\n')
}
