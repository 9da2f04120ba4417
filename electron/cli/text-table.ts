import type { Warning } from '@shared/contracts/warning'
import { formatCell, isNumeric } from '@shared/report/format'
import type { ReportTable } from '@shared/report/report'

/** A table for the terminal: numbers to the right, text to the left, and a star beside a highlighted row. */
export function textTable(table: ReportTable): string {
  const columns = table.columns.map(({ title }, index) => {
    const cells = [title, ...table.rows.map((row) => formatCell(table, index, row[index]))].map(printable)
    const width = cells.reduce((widest, cell) => Math.max(widest, displayWidth(cell)), 0)
    const numeric = isNumeric(table, index)
    const [header, ...body] = cells.map((cell) => {
      const padding = ' '.repeat(width - displayWidth(cell))
      return numeric ? padding + cell : cell + padding
    })
    return [header, '─'.repeat(width), ...body]
  })
  const lines = columns[0].map((_, line) => {
    const star = table.highlighted?.includes(line - 2) ? '*' : ''
    return [...columns.map((cells) => cells[line]), star].join('  ').trimEnd()
  })
  return [printable(table.title), ...lines, ...(table.caption ? [printable(table.caption)] : [])].join('\n')
}

export function warningLines(warnings: readonly Warning[]): string[] {
  return warnings.map(({ message }) => `Note: ${printable(message)}`)
}

/** Users' text must not move the cursor or restyle the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ')
}

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu

function displayWidth(text: string): number {
  return text.replace(/\p{Mn}/gu, '').replace(WIDE, '  ').length
}
