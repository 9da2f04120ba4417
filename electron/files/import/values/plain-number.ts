import { exactDecimal } from './exact-decimal'
import { Form, isCodeLike } from './numbers'

const SPACE = 32
const PLUS = 43
const MINUS = 45
const ZERO = 48
const LOWER_E = 101
const UPPER_E = 69
export const POINT = 46
export const COMMA = 44

/** Fifteen digits always fit in a double. Later ones go to the tail. */
const HEAD_FULL = 1e14

/** What the last scan found. Kept here so that a scan allocates nothing. */
export const scanned = { value: NaN, form: 0 }

/**
 * The quick way through nearly every cell of a large file: reads a number with no grouping or unit where it stands,
 * to the same value and form as `parseNumber`. Returns where it ends, or -1.
 */
export function scanPlainNumber(text: string, start: number, mark: number): number {
  let at = start
  while (codeAt(text, at) === SPACE) at++
  // Signs come at random, so a branch on them would often be mispredicted.
  const negative = Number(codeAt(text, at) === MINUS)
  at += negative
  let code = codeAt(text, at)
  if (!isDigit(code)) return -1

  const first = at
  const leadingZero = code === ZERO
  let markAt = -1
  let head = 0
  let tail = 0
  let tailDigits = 0
  for (; ; code = codeAt(text, ++at)) {
    if (!isDigit(code)) {
      if (code !== mark || markAt >= 0) break
      markAt = at
    } else if (head < HEAD_FULL) head = head * 10 + (code - ZERO)
    else {
      tail = tail * 10 + (code - ZERO)
      tailDigits++
    }
  }
  const decimals = markAt < 0 ? 0 : at - markAt - 1
  if (markAt >= 0 && decimals === 0) return -1

  let exponent = 0
  const scientific = code === LOWER_E || code === UPPER_E
  if (scientific) {
    const sign = (code = codeAt(text, ++at))
    if (sign === MINUS || sign === PLUS) code = codeAt(text, ++at)
    if (!isDigit(code)) return -1
    for (; isDigit(code); code = codeAt(text, ++at)) exponent = exponent * 10 + (code - ZERO)
    if (sign === MINUS) exponent = -exponent
  }

  let size = exactDecimal(head, tail, tailDigits, exponent - decimals)
  if (Number.isNaN(size)) size = Number(text.slice(first, at).replace(',', '.'))
  if (size === Infinity) return -1
  scanned.value = size * (1 - 2 * negative)
  if (markAt < 0) scanned.form = !scientific && isCodeLike(at - first, leadingZero, size) ? Form.code : Form.whole
  else if (decimals === 3 && !leadingZero && !scientific && markAt - first <= 3) {
    scanned.form = mark === POINT ? Form.eitherPoint : Form.eitherComma
  } else scanned.form = mark === POINT ? Form.point : Form.comma
  return at
}

function codeAt(text: string, at: number): number {
  return at < text.length ? text.charCodeAt(at) : 0
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9
}
