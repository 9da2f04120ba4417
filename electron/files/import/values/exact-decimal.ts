/** The powers of ten that a double holds exactly. */
export const POWERS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`))
const SPLITTER = 134_217_729 // 2^27 + 1

const MOST_TAIL_DIGITS = 9

/**
 * The double nearest to (head × 10^tailDigits + tail) × 10^exponent, or NaN where that takes more than this to find.
 * One operation on exact operands rounds rightly (Clinger 1990). Longer numbers carry their rounding errors along.
 */
export function exactDecimal(head: number, tail: number, tailDigits: number, exponent: number): number {
  if (exponent < -22 || exponent > 22) return NaN
  if (tailDigits === 0) return exponent < 0 ? head / POWERS[-exponent] : head * POWERS[exponent]
  if (tailDigits > MOST_TAIL_DIGITS || exponent > 0) return NaN
  const high = head * POWERS[tailDigits]
  const low = productError(head, POWERS[tailDigits]) + tail
  const divisor = POWERS[-exponent]
  const quotient = high / divisor
  const correction = (high - quotient * divisor - productError(quotient, divisor) + low) / divisor
  const value = quotient + correction * (1 - 1e-14)
  // Too close to half-way between two doubles to be sure.
  return value === quotient + correction * (1 + 1e-14) ? value : NaN
}

/** What rounding takes from a × b (Dekker 1971). */
function productError(a: number, b: number): number {
  const aHigh = a * SPLITTER - (a * SPLITTER - a)
  const bHigh = b * SPLITTER - (b * SPLITTER - b)
  const aLow = a - aHigh
  const bLow = b - bHigh
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow
}
