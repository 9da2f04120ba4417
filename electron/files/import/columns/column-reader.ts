import { impliedDate } from '@engine/time/calendar'
import { detached, textOf, type RawCell } from '../values/cells'
import { contentOf, isValue, quickValue, type Content, type Value } from '../values/content'
import { isMissing } from '../values/missing'
import { COMMA, POINT, scanCell, scanned } from '../values/plain-number'
import { Evidence } from './evidence'
import type { Reading } from './reading'

/** A text, how often it occurs, and the first rows of the file that have it. */
export interface Occurrence {
  text: string
  count: number
  rows: number[]
}

const MOST_ROWS_KEPT = 5
const MOST_STRAYS_KEPT = 20

/** Turns one column's cells into values in one way, and gathers the evidence that may call for another. */
export class ColumnReader {
  readonly evidence = new Evidence()
  /** The character code of the decimal mark, or 0 in a column that is not read as numbers. */
  readonly mark: number
  /** For a category, its distinct texts: `values` holds indices into them. Otherwise, the first cells that did not fit. */
  readonly texts: Occurrence[] = []
  strays = 0
  /** How often each spelling of missing occurs, an empty cell aside. */
  missing?: Map<string, number>
  private knownCodes?: Map<RawCell, number>
  /** Such as -999. */
  private readonly missingNumbers?: number[]

  constructor(
    readonly reading: Reading,
    readonly values: Float64Array,
    private readonly alsoMissing: ReadonlySet<string>,
  ) {
    this.mark = reading.type !== 'number' ? 0 : reading.decimal === 'point' ? POINT : COMMA
    if (alsoMissing.size) this.missingNumbers = Array.from(alsoMissing, (text) => Number(text || NaN))
  }

  /** The place of each of `texts`. Most columns of a wide table never need it. */
  get codes(): Map<RawCell, number> {
    return (this.knownCodes ??= new Map())
  }

  /** `index` is the row of the table, and `row` that of the file. */
  add(cell: RawCell, index: number, row: number): void {
    this.values[index] = this.reading.type === 'category' ? this.codeOf(cell, row) : this.valueOf(cell, row)
  }

  /** The same, for a cell that no scan has tried. */
  addUnscanned(cell: RawCell, index: number, row: number): void {
    if (this.mark && typeof cell === 'string' && scanCell(cell, this.mark)) this.addScanned(index)
    else this.add(cell, index, row)
  }

  addScanned(index: number): void {
    if (this.missingNumbers?.includes(scanned.value)) this.values[index] = this.noteMissing(String(scanned.value))
    else {
      this.values[index] = scanned.value
      this.evidence.forms[scanned.form]++
    }
  }

  /** After the last row. A category's evidence comes from its distinct texts. */
  finish(): void {
    if (this.reading.type !== 'category') return
    for (const { text, count } of this.texts) this.weigh(text, text, count)
  }

  private valueOf(cell: RawCell, row: number): number {
    if (cell instanceof Date) this.evidence.addStored(cell)
    const known = this.missingNumbers ? undefined : quickValue(cell)
    const quick = known ? valueIn(this.reading, known) : NaN
    if (known && !Number.isNaN(quick)) {
      this.evidence.add(known)
      return quick
    }
    const text = textOf(cell)
    const content = this.weigh(cell, text, 1)
    if (content === 'missing') return this.noteMissing(text)
    const value = valueUnder(this.reading, content, text)
    if (Number.isNaN(value) && this.strays++ < MOST_STRAYS_KEPT) this.codeOf(text, row)
    return value
  }

  private noteMissing(text: string): number {
    if (text) (this.missing ??= new Map()).set(text, (this.missing.get(text) ?? 0) + 1)
    return NaN
  }

  private weigh(cell: RawCell, text: string, count: number): Content {
    if (text === '' || isListed(text, this.alsoMissing)) return 'missing'
    const content = contentOf(cell)
    this.evidence.add(content, count)
    if (content === 'missing' && !isMissing(text)) this.evidence.placeholders += count
    return content
  }

  private codeOf(cell: RawCell, row: number): number {
    const { codes } = this
    // Most cells need no cleaning, and have been seen.
    let code = codes.get(cell)
    if (code === undefined) {
      const text = textOf(cell)
      if (text === '') return NaN
      if (text !== cell) code = codes.get(text)
      if (code === undefined) {
        const kept = detached(text)
        codes.set(kept, this.texts.length)
        return this.texts.push({ text: kept, count: 1, rows: [row] }) - 1
      }
    }
    if (this.texts[code].count++ < MOST_ROWS_KEPT) this.texts[code].rows.push(row)
    return code
  }
}

/** -999 also stands for -999.00. */
export function isListed(text: string, spellings: ReadonlySet<string>): boolean {
  return spellings.size > 0 && (spellings.has(text) || spellings.has(text.replace(/(?<=\d)[.,]0+$/, '')))
}

/** NaN where the cell does not fit a column of numbers or dates. */
export function valueUnder(reading: Reading, content: Content, text: string): number {
  const value = isValue(content) ? valueIn(reading, content) : NaN
  return Number.isNaN(value) && reading.type === 'date' && reading.forced ? impliedDate(text) : value
}

function valueIn({ type, decimal, dateOrder }: Reading, value: Value): number {
  if ('form' in value) return type !== 'number' ? NaN : decimal === 'point' ? value.point : value.comma
  return type === 'number' ? NaN : dateOrder === 'dmy' ? value.dmy : dateOrder === 'mdy' ? value.mdy : value.ymd
}
