import { exactDecimal, POWERS } from './exact-decimal'
import { Form, isCodeLike } from './numbers'
import { isDigit, ZERO } from './spelling'

const SPACE = 32
const PLUS = 43
const MINUS = 45
const LOWER_E = 101
const UPPER_E = 69
export const POINT = 46
export const COMMA = 44

/** Fifteen digits always fit in a double. Later ones go to the tail. */
const HEAD_FULL = 1e15
const LONGEST_CELL = 40

/** What the last scan found. Kept here so that a scan allocates nothing. */
export const scanned = { value: NaN, form: 0 }

/**
 * The quick way through nearly every cell of a large file: reads a number with no grouping or unit where it stands,
 * to the same value and form as `parseNumber`. Returns where it ends, or -1. `codes` must end in a line feed or 0.
 */
export function scanPlainNumber(codes: Uint16Array, start: number, mark: number): number {
  let at = start
  while (codes[at] === SPACE) at++
  // Signs come at random, so this is 1 for a minus and 0 otherwise with no branch to mispredict.
  const negative = ((codes[at] ^ MINUS) - 1) >>> 31
  at += negative
  let code = codes[at]
  if (!isDigit(code)) return -1

  const first = at
  const leadingZero = code === ZERO
  let markAt = -1
  let head = 0
  let tail = 0
  let tailDigits = 0
  for (;;) {
    // Whole-number arithmetic is much the quicker, so the digits go in runs of up to nine.
    const from = at
    let run = 0
    for (; isDigit(code) && at < from + 9; code = codes[++at]) run = (run * 10 + (code - ZERO)) | 0
    const joined = head * POWERS[at - from] + run
    if (tailDigits === 0 && joined < HEAD_FULL) head = joined
    else {
      tail = tail * POWERS[at - from] + run
      tailDigits += at - from
    }
    if (isDigit(code)) continue
    if (code !== mark || markAt >= 0) break
    markAt = at
    code = codes[++at]
  }
  const decimals = markAt < 0 ? 0 : at - markAt - 1
  if (markAt >= 0 && decimals === 0) return -1

  let exponent = 0
  const scientific = code === LOWER_E || code === UPPER_E
  if (scientific) {
    const sign = (code = codes[++at])
    if (sign === MINUS || sign === PLUS) code = codes[++at]
    if (!isDigit(code)) return -1
    for (; isDigit(code); code = codes[++at]) exponent = exponent * 10 + (code - ZERO)
    if (sign === MINUS) exponent = -exponent
  }

  let size = exactDecimal(head, tail, tailDigits, exponent - decimals)
  if (Number.isNaN(size)) size = numberOf(codes.subarray(first, at))
  if (size === Infinity) return -1
  scanned.value = size * (1 - 2 * negative)
  if (markAt < 0) scanned.form = !scientific && isCodeLike(at - first, leadingZero, size) ? Form.code : Form.whole
  else if (decimals === 3 && !leadingZero && !scientific && markAt - first <= 3) {
    scanned.form = mark === POINT ? Form.eitherPoint : Form.eitherComma
  } else scanned.form = mark === POINT ? Form.point : Form.comma
  return at
}

function numberOf({ buffer, byteOffset, byteLength }: Uint16Array): number {
  return Number(Buffer.from(buffer, byteOffset, byteLength).toString('utf16le').replace(',', '.'))
}

const cellCodes = new Uint16Array(LONGEST_CELL + 1)

/** The same scan, for a text that must be one number and nothing else. */
export function scanCell(text: string, mark: number): boolean {
  if (text.length > LONGEST_CELL) return false
  for (let at = 0; at < text.length; at++) cellCodes[at] = text.charCodeAt(at)
  cellCodes[text.length] = 0
  return scanPlainNumber(cellCodes, 0, mark) === text.length
}

let lineBytes = Buffer.alloc(0)

/** An array is quicker to scan than a string. It is good only until the next call. */
export function codesOf(lines: string): Uint16Array {
  if (lineBytes.length < 2 * lines.length) lineBytes = Buffer.alloc(4 * lines.length)
  lineBytes.write(lines, 'utf16le')
  return new Uint16Array(lineBytes.buffer, 0, lines.length)
}
