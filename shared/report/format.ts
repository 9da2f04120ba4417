import { grouped } from '../contracts/wording'
import type { Cell, ReportTable } from './report'

/** Significant digits without padding, in powers of ten only when very large or small. */
export function formatNumber(value: number, digits = 4): string {
  const size = Math.abs(value)
  if (value !== 0 && (size < 1e-5 || size >= 1e12)) return withMinus(value.toExponential(digits - 1))
  if (size >= 10 ** (digits - 1)) return formatFixed(value, 0)
  return withMinus(String(Number(value.toPrecision(digits))))
}

export function formatFixed(value: number, decimals: number): string {
  const [whole, fraction] = Math.abs(value).toFixed(decimals).split('.')
  const text = [whole.length > 4 ? grouped(Number(whole)) : whole, fraction].filter(Boolean).join('.')
  return value < 0 && /[1-9]/.test(text) ? `−${text}` : text
}

/** One number of decimals for values that are read together, which gives the typical one `digits` digits. */
export function alignedFormat(values: readonly (number | null)[], digits = 4): (value: number) => string {
  const sizes = values.flatMap((value) => (value ? [Math.abs(value)] : [])).sort((a, b) => a - b)
  const typical = sizes.at((sizes.length - 1) >> 1) ?? 1
  const decimals = Math.max(0, digits - 1 - Math.floor(Math.log10(typical)))
  return (value) =>
    decimals > 8 || Math.abs(value) >= 1e12 ? formatNumber(value, digits) : formatFixed(value, decimals)
}

/** Rounds to the second digit of the standard error, since later digits are noise. */
export function formatWithin(value: number, se: number | null): string {
  return se ? alignedFormat([se], 2)(value) : formatNumber(value)
}

export function formatPercent(fraction: number, digits = 3): string {
  return `${formatNumber(fraction * 100, digits)}%`
}

/** A confidence level, which is never rounded up to 100%. */
export function formatLevel(level: number): string {
  return formatPercent(level, 8)
}

export function formatPValue(p: number): string {
  return p < 1e-4 ? '< 0.0001' : formatFixed(p, p < 0.01 ? 4 : 3)
}

export function formatCell(table: ReportTable, column: number, cell: Cell): string {
  if (typeof cell !== 'number') return cell ?? '–'
  const { format = formatNumber } = table.columns[column]
  return format(cell)
}

/** Such a column is set to the right. */
export function isNumeric({ rows }: ReportTable, column: number): boolean {
  return rows.some((row) => typeof row[column] === 'number')
}

function withMinus(text: string): string {
  return text.replaceAll('-', '−')
}
