import type { RawCell } from '../values/cells'
import { contentOf, type Content } from '../values/content'
import type { DateOrder } from '../values/dates'
import { Form, type DecimalMark } from '../values/numbers'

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
  /** Whether a workbook stores as dates any days up to the 12th, and any later ones. */
  storedEarlyDays = false
  storedLateDays = false
  /** Not only seasons such as 2009-10 and 2010-11. */
  surelyDates = false
  /** How many numbers have each percent or currency sign. */
  private units?: Map<string, number>

  add(content: Content, count = 1): void {
    if (content === 'missing') return
    if (content !== 'word' && 'form' in content) {
      this.forms[content.form] += count
      if (content.unit) (this.units ??= new Map()).set(content.unit, (this.units.get(content.unit) ?? 0) + count)
      return
    }
    this.others += count
    if (content === 'word') return
    const { datesBy } = this
    if (!Number.isNaN(content.dmy)) datesBy.dmy += count
    if (!Number.isNaN(content.mdy)) datesBy.mdy += count
    if (!Number.isNaN(content.ymd)) datesBy.ymd += count
    this.surelyDates ||= !content.spansYears
    this.orderMatters ||= content.dmy !== content.mdy
    this.shortYears ||= content.shortYear
    this.unpaddedDates ||= content.unpadded
  }

  addStored(date: Date): void {
    if (date.getUTCDate() <= 12) this.storedEarlyDays = true
    else this.storedLateDays = true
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

  get mixesUnits(): boolean {
    const { units } = this
    return units !== undefined && (units.size > 1 || (units.get('%') ?? this.numbers) < this.numbers)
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
