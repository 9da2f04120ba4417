import { textOf, type RawCell } from '../values/cells'
import { DATE_ORDERS, parseDate, type DateOrder, type WrittenDate } from '../values/dates'
import { isMissingValue } from '../values/missing'
import { Form, parseNumber, type DecimalMark, type WrittenNumber } from '../values/numbers'

/** What a cell could be: a number, a date, a word, or nothing. */
export type Content = WrittenNumber | WrittenDate | 'word' | 'missing'

/** Days and spellings of missing repeat, so each is parsed once. Longer texts would hold on to their block of the file. */
const recent = new Map<string, Content>()
const MOST_REMEMBERED = 20_000
const LONGEST_REMEMBERED = 12

export function contentOf(cell: RawCell, text = textOf(cell)): Content {
  if (typeof cell === 'number')
    return { point: cell, comma: cell, unit: '', form: Number.isInteger(cell) ? Form.whole : Form.stored }
  const known = recent.get(text)
  if (known) return known
  const content = parseContent(text)
  if (recent.size === MOST_REMEMBERED) recent.clear()
  const repeats = content === 'missing' || (content !== 'word' && 'dmy' in content)
  if (repeats && text.length <= LONGEST_REMEMBERED) recent.set(text, content)
  return content
}

function parseContent(text: string): Content {
  return (
    (/\p{Nd}|\p{Sc}/u.test(text) ? (parseNumber(text) ?? parseDate(text)) : undefined) ??
    (isMissingValue(text) ? 'missing' : 'word')
  )
}

export function isValue(content: Content): content is WrittenNumber | WrittenDate {
  return typeof content === 'object'
}

const FORM_COUNT = Object.keys(Form).length

/** Counts of what a column's cells could be. Its type and conventions follow from these alone. */
export class Evidence {
  readonly forms: number[] = new Array<number>(FORM_COUNT).fill(0)
  readonly datesBy: Record<DateOrder, number> = { dmy: 0, mdy: 0, ymd: 0 }
  /** Cells that are not missing, other than numbers. */
  private others = 0
  /** Cells such as "none", which are missing only among values. */
  placeholders = 0
  orderMatters = false
  shortYears = false
  unpaddedDates = false
  /** How many numbers have each percent or currency sign. */
  units?: Map<string, number>

  add(content: Content, count = 1): void {
    if (content === 'missing') return
    if (content !== 'word' && 'form' in content) {
      this.forms[content.form] += count
      if (content.unit) (this.units ??= new Map()).set(content.unit, (this.units.get(content.unit) ?? 0) + count)
      return
    }
    this.others += count
    if (content === 'word') return
    for (const order of DATE_ORDERS) if (!Number.isNaN(content[order])) this.datesBy[order] += count
    this.orderMatters ||= content.dmy !== content.mdy
    this.shortYears ||= content.shortYear
    this.unpaddedDates ||= content.unpadded
  }

  get numbers(): number {
    return this.forms.reduce((sum, count) => sum + count)
  }

  get present(): number {
    return this.numbers + this.others
  }

  get dates(): number {
    return Math.max(this.datesBy.dmy, this.datesBy.mdy, this.datesBy.ymd)
  }

  /** Numbers with no mark to read. */
  get unmarked(): number {
    return this.forms[Form.whole] + this.forms[Form.code] + this.forms[Form.stored]
  }

  /** Numbers that make sense only with this decimal mark. */
  proofOf(mark: DecimalMark): number {
    const { forms } = this
    return mark === 'point'
      ? forms[Form.point] + forms[Form.groupedPoint]
      : forms[Form.comma] + forms[Form.groupedComma]
  }

  /** Numbers that make sense with this decimal mark. */
  numbersBy(mark: DecimalMark): number {
    return this.numbers - this.proofOf(mark === 'point' ? 'comma' : 'point')
  }
}

export function evidenceOf(cells: readonly RawCell[]): Evidence {
  const evidence = new Evidence()
  for (const cell of cells) evidence.add(contentOf(cell))
  return evidence
}
