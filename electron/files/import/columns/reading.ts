import type { ImportOptions } from '@shared/contracts/import'
import type { ColumnType } from '@shared/contracts/table'
import { DATE_ORDERS, type DateOrder } from '../values/dates'
import { Form, type DecimalMark } from '../values/numbers'
import type { Evidence } from './evidence'

/** How one column's cells become values. */
export interface Reading {
  type: ColumnType
  decimal: DecimalMark
  dateOrder: DateOrder
  /** The user set the type. */
  forced: boolean
  /** What had to be assumed, and so must be asked. */
  doubt?: 'decimal' | 'grouping' | 'dateOrder'
}

/** What the whole file says, for the columns that cannot speak for themselves. */
interface Customs {
  decimal?: DecimalMark
  dateOrder?: DateOrder
  /** Semicolons are the separator where the comma is the decimal mark. */
  semicolons: boolean
}

export function chooseReadings(names: string[], columns: Evidence[], options: ImportOptions): Reading[] {
  const customs: Customs = {
    decimal: options.decimal ?? soleOf(columns.map(provenDecimal)),
    dateOrder: options.dateOrder ?? soleOf(columns.map(provenOrder)),
    semicolons: options.separator === 'semicolon',
  }
  const types = new Map(Object.entries(options.types ?? {}))
  const decimals = new Map(Object.entries(options.decimals ?? {}))
  return columns.map((evidence, index) => {
    const given = decimals.get(names[index])
    const decimal = given ?? chooseDecimal(evidence, customs)
    const dateOrder = chooseOrder(evidence, customs)
    // A column of nothing but NA is text where NA is a category.
    const isAllLevel = evidence.present === 0 && options.naText === 'level'
    const type = types.get(names[index]) ?? (isAllLevel ? 'category' : chooseType(evidence, decimal, dateOrder))
    const reading: Reading = { type, decimal, dateOrder, forced: types.has(names[index]) }
    if (type === 'number' && !given && decimal !== options.decimal)
      reading.doubt = decimalDoubt(evidence, decimal, customs)
    if (type === 'date' && evidence.orderMatters && !provenOrder(evidence) && dateOrder !== customs.dateOrder)
      reading.doubt = 'dateOrder'
    return reading
  })
}

/** Whether the values read one way must be read again the other way. */
export function differ(before: Reading, after: Reading, evidence: Evidence): boolean {
  if (before.type !== after.type) return true
  if (after.type === 'date') return before.dateOrder !== after.dateOrder
  return after.type === 'number' && before.decimal !== after.decimal && evidence.numbers > evidence.unmarked
}

function soleOf<T>(votes: (T | undefined)[]): T | undefined {
  const distinct = [...new Set(votes)].filter((vote) => vote !== undefined)
  return distinct.length === 1 ? distinct[0] : undefined
}

function chooseType(evidence: Evidence, decimal: DecimalMark, order: DateOrder): ColumnType {
  const { present } = evidence
  if (present === 0) return evidence.placeholders > 0 ? 'category' : 'number'
  const nearlyAll = (count: number): boolean => present - count <= mostStrays(present)
  if (nearlyAll(evidence.numbersBy(decimal)) && !holdsCodes(evidence)) return 'number'
  return evidence.surelyDates && nearlyAll(evidence.datesBy[order]) ? 'date' : 'category'
}

/** More words than a few are likely categories in their own right, as X is among chromosomes, and must not be lost. */
function mostStrays(cells: number): number {
  return Math.max(Math.min(2, cells / 4), Math.min(20, cells / 20), cells / 100)
}

export function holdsCodes({ forms, numbers }: Evidence): boolean {
  return forms[Form.code] > 0 && forms[Form.code] + forms[Form.whole] === numbers
}

function provenDecimal(evidence: Evidence): DecimalMark | undefined {
  const lead = evidence.proofOf('point') - evidence.proofOf('comma')
  if (lead === 0 || evidence.numbers * 2 < evidence.present) return undefined
  return lead > 0 ? 'point' : 'comma'
}

function chooseDecimal(evidence: Evidence, { decimal, semicolons }: Customs): DecimalMark {
  return provenDecimal(evidence) ?? decimal ?? (semicolons && !evidence.forms[Form.eitherPoint] ? 'comma' : 'point')
}

/** Reading 1,234 as a thousand is the costly mistake, so only a value such as 1,234.5 in the same column settles it. */
function decimalDoubt(evidence: Evidence, decimal: DecimalMark, customs: Customs): Reading['doubt'] {
  const [asDecimals, asThousands, surelyThousands] = (
    decimal === 'point'
      ? [Form.eitherPoint, Form.eitherComma, Form.groupedPoint]
      : [Form.eitherComma, Form.eitherPoint, Form.groupedComma]
  ).map((form) => evidence.forms[form] > 0)
  if (provenDecimal(evidence)) return asThousands && !surelyThousands ? 'grouping' : undefined
  return asThousands || (asDecimals && customs.semicolons && !customs.decimal) ? 'decimal' : undefined
}

function provenOrder({ datesBy: { dmy, mdy, ymd } }: Evidence): DateOrder | undefined {
  if (ymd > Math.max(dmy, mdy)) return 'ymd'
  return dmy === mdy ? undefined : dmy > mdy ? 'dmy' : 'mdy'
}

function chooseOrder(evidence: Evidence, { dateOrder, semicolons }: Customs): DateOrder {
  const likelier = evidence.unpaddedDates && !semicolons ? 'mdy' : 'dmy'
  const preferred: DateOrder[] = [dateOrder ?? likelier, likelier, ...DATE_ORDERS]
  return preferred.find((order) => evidence.datesBy[order] === evidence.dates) ?? likelier
}
