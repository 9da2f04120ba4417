import { exactDecimal } from './exact-decimal'
import { ZERO, type Parser } from './spelling'

export type DecimalMark = 'point' | 'comma'

/** What the spelling of a number says about its column. */
export const Form = {
  /** 12 */
  whole: 0,
  /** 007, or more digits than a double holds. */
  code: 1,
  /** A workbook's own fraction. */
  stored: 2,
  /** 1.5 */
  point: 3,
  /** 1,5 */
  comma: 4,
  /** 1,234.5 */
  groupedPoint: 5,
  /** 1.234,5 */
  groupedComma: 6,
  /** 1.234 */
  eitherPoint: 7,
  /** 1,234 */
  eitherComma: 8,
} as const

/** Its value under each decimal mark, or NaN where it has none. */
export interface WrittenNumber extends Record<DecimalMark, number> {
  form: number
  /** A percent or currency sign, or empty. */
  unit: string
}

const EXACT_DIGITS = 15
const UNIT = /%|(?:US|R|A|C|NZ|HK)?\p{Sc}|(?<![a-z])(?:USD|EUR|GBP|CHF|JPY|kr\.?|zł|Kč)(?![a-z])/u
const SIGNED = /^(?:\((.+)\)|-(.+)|(.+)-|\+?(.+))$/
const DATE_LIKE = /\d[-/:]\d/
const LETTER = /[a-df-z]/i
const BARE = /^[\d.,]+(e[+-]?\d+)?$/i
/** In threes, or in the Indian way: 12,34,567. */
const groupedBy = (mark: string): string =>
  `(?:[1-9]\\d{0,2}(?:${mark}\\d{3})+|[1-9]\\d?(?:(?=,)${mark}\\d{2})+,\\d{3})`
const pattern = (group: string, mark: string): RegExp =>
  new RegExp(`^(?=[.,]?\\d)(\\d*|${groupedBy(group)}(?!.*e))(?:${mark}(\\d*))?(?:e([+-]?\\d+))?$`, 'i')
const PATTERNS = { point: pattern(`[, '’]`, '\\.'), comma: pattern(`[. '’]`, ',(?=\\d)') }

/** Reads a number as people write it: grouped, with a percent or currency sign, or negative in brackets. */
export function parseNumber(text: string): WrittenNumber | undefined {
  if (DATE_LIKE.test(text) || (LETTER.test(text) && !UNIT.test(text))) return undefined
  const { digits, sign, unit } = BARE.test(text) ? { digits: text, sign: 1, unit: '' } : undress(text)
  const shift = unit === '%' ? -2 : 0
  const point = sign * valueOf(digits, 'point', shift)
  const comma = sign * valueOf(digits, 'comma', shift)
  if (Number.isNaN(point) && Number.isNaN(comma)) return undefined
  return { point, comma, unit, form: formOf(digits, point, comma, unit) }
}

/**
 * For the numbers that are spelt as this one is. What a spelling means is learnt from `parseNumber`, which is shown it
 * with the digits 10…0 and 0…01.
 */
export function numberParser(model: string): Parser<WrittenNumber> {
  const places = Array.from(model.matchAll(/\d/g), ({ index }) => index)
  if (places.length === 0 || places.length > EXACT_DIGITS || /[\d.,]e|[\uff01-\uff5e]/i.test(model)) return parseNumber
  const [usual, zeroFirst] = [0, places.length - 1].map((one) => {
    const unit = parseNumber(model.replace(/\d/g, (_, at) => (at === places[one] ? '1' : '0')))
    const powerOf = (value = NaN): number => Math.round(Math.log10(Math.abs(value))) - (places.length - 1 - one)
    const sign = Math.sign(unit?.point || unit?.comma || 1)
    return unit && { ...unit, sign, pointPower: powerOf(unit.point), commaPower: powerOf(unit.comma) }
  })
  return (text) => {
    const meaning = text.charCodeAt(places[0]) === ZERO ? zeroFirst : usual
    if (!meaning) return undefined
    const { sign, pointPower, commaPower, unit, form } = meaning
    let digits = 0
    for (let i = 0; i < places.length; i++) digits = digits * 10 + (text.charCodeAt(places[i]) - ZERO)
    return { point: sign * scaled(digits, pointPower), comma: sign * scaled(digits, commaPower), unit, form }
  }
}

function scaled(digits: number, power: number): number {
  return Number.isNaN(power) ? NaN : exactDecimal(digits, 0, 0, power | 0)
}

function undress(text: string): { digits: string; sign: number; unit: string } {
  const ascii = /[\u2010-\uff5e]/.test(text) ? withAsciiSigns(text) : text
  const unit = UNIT.exec(ascii)?.[0] ?? ''
  // A unit between digits, as in 12€50, leaves a mark that no number has.
  const rest = (unit ? ascii.replace(unit, '_').replace(/^(\D*)_|_(\D*)$/, '$1$2') : ascii).trim()
  // Accounting formats write zero as a dash beside the currency sign.
  if (unit && unit !== '%' && rest === '-') return { digits: '0', sign: 1, unit }
  const [, bracketed, leading, trailing, positive] = SIGNED.exec(rest) ?? []
  return { digits: (bracketed ?? leading ?? trailing ?? positive ?? '').trim(), sign: positive ? 1 : -1, unit }
}

/** Full-width digits and typographic minus signs. */
function withAsciiSigns(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC')).replace(/[−–‒‐]/g, '-')
}

function valueOf(digits: string, mark: DecimalMark, shift: number): number {
  const match = PATTERNS[mark].exec(digits)
  if (!match) return NaN
  const [, whole, fraction = '', exponent = '0'] = match
  // Moving the exponent makes 1.1% exactly 0.011, which dividing by 100 does not.
  const value = Number(`${whole.replace(/\D/g, '')}.${fraction}e${Number(exponent) + shift}`)
  return Number.isFinite(value) ? value : NaN
}

function formOf(digits: string, point: number, comma: number, unit: string): number {
  const [hasPoint, hasComma] = [digits.includes('.'), digits.includes(',')]
  if (Number.isNaN(comma)) return hasComma ? Form.groupedPoint : Form.point
  if (Number.isNaN(point)) return hasPoint ? Form.groupedComma : Form.comma
  if (hasPoint) return Form.eitherPoint
  if (hasComma) return unit === '$' || unit === '£' ? Form.groupedPoint : Form.eitherComma
  const isCode = /^\d+$/.test(digits) && isCodeLike(digits.length, digits[0] === '0', point)
  return isCode && !unit ? Form.code : Form.whole
}

export function isCodeLike(digits: number, leadingZero: boolean, value: number): boolean {
  return (leadingZero && digits > 1) || Math.abs(value) > Number.MAX_SAFE_INTEGER
}
