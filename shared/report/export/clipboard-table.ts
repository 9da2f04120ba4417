import type { Cell, ReportTable } from '../report'
import { delimited } from './delimited'
import { shownTable } from './shown-table'
import { escapeMarkup } from './text'

const RULE = '1px solid black'

/** Word shows the rounded text. Excel reads each whole number from `x:num`, and LibreOffice from `sdval`. */
export function clipboardTable(table: ReportTable): { html: string; text: string } {
  const { header, rows, numeric } = shownTable(table)
  const cellOf = (tag: string, value: Cell, shown: string, column: number, style: string): string => {
    const look = `padding:2px 8px;text-align:${numeric[column] ? 'right' : 'left'};${style}`
    // A spreadsheet would take a true minus sign for text, and a thousands comma for a decimal one.
    const digits = shown.replaceAll('−', '-').replaceAll(',', '')
    return typeof value === 'number'
      ? `<${tag} x:num="${value}" sdval="${value}" sdnum="1033;" style="${look}">${escapeMarkup(digits)}</${tag}>`
      : `<${tag} sdnum="1033;0;@" style="${look}mso-number-format:'\\@'">${escapeMarkup(value ?? '')}</${tag}>`
  }
  const head = header.map((title, column) =>
    cellOf('th', title, title, column, `border-top:${RULE};border-bottom:${RULE};`),
  )
  const body = rows.map(({ cells, highlighted }, row) => {
    const style = `${highlighted ? 'font-weight:bold;' : ''}${row === rows.length - 1 ? `border-bottom:${RULE};` : ''}`
    return cells.map((shown, column) => cellOf('td', table.rows[row][column], shown, column, style))
  })
  const lines = [head, ...body].map((cells) => `<tr>${cells.join('')}</tr>`).join('')
  return {
    html: `<html xmlns:x="urn:schemas-microsoft-com:office:excel"><head><meta charset="utf-8"></head><body><table style="border-collapse:collapse">${lines}</table></body></html>`,
    text: delimited(header, table.rows, '\t'),
  }
}
