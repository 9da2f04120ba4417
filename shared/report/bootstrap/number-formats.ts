import type { Estimate } from '../../contracts/bootstrap/result'
import { alignedFormat, formatNumber } from '../format'

type Format = (value: number) => string

/** Final zeros are kept, so that 38.30 does not look rougher than the 41.69 beside it. */
export const digits =
  (count: number): Format =>
  (value) =>
    value === 0 ? '0' : alignedFormat([Number(value.toPrecision(count))], count)(value)

/** Whether these estimates can be read on one scale. */
export function areAlike(estimates: Estimate[]): boolean {
  const errors = estimates.flatMap(({ se }) => (se ? [se] : []))
  return Math.max(...errors) <= 30 * Math.min(...errors)
}

/** Estimates on one scale share their decimals, down to the third digit of the smallest standard error. */
export function formatsFor(estimates: Estimate[]): Record<'value' | 'bias' | 'error', Format> {
  const known = estimates.flatMap(({ value, se }) => (se ? [{ value: value ?? 0, se }] : []))
  if (known.length && areAlike(estimates)) {
    const format = alignedFormat([Math.min(...known.map(({ se }) => se))], 3)
    return { value: format, bias: format, error: format }
  }
  const needed = known.map(({ value, se }) => 2 + Math.ceil(Math.log10(Math.abs(value) / se)))
  const value: Format = known.length ? digits(Math.min(10, Math.max(4, ...needed))) : (exact) => formatNumber(exact, 6)
  return { value, bias: digits(2), error: digits(3) }
}

/** Near 1 it is the distance from 1 that matters. */
export function formatOdds(ratio: number): string {
  if (ratio >= 1e6) return ratio.toExponential(2)
  const zeros = -Math.ceil(Math.log10(Math.abs(ratio - 1)))
  return formatNumber(ratio, Math.min(9, Math.max(3, zeros + 3)))
}
