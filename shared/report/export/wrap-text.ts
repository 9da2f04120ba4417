import { format } from 'echarts/core'
import { PRINT_CHARTS } from '../charts/theme'
import { oneLine } from './text'

/** With no window ECharts estimates widths, and a reader's typeface may be a little wider than ours. */
const SPARE = 1.04

export function textWidth(text: string, size: number): number {
  return SPARE * format.getTextRect(text, `${size}px ${PRINT_CHARTS.font}`).width
}

/** Lines no wider than `width`, broken between words where that is possible. */
export function wrapText(text: string, size: number, width: number): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), size) <= width
  const pieces = oneLine(text)
    .split(/(?<=[ _])/)
    .flatMap((word) => (fits(word) ? [word] : [...word]))
  const lines = ['']
  for (const piece of pieces) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece
    else lines.push(piece)
  }
  return lines.map((line) => line.trim()).filter(Boolean)
}
