import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { counted } from '@shared/contracts/wording'
import type { ColumnReader } from './columns/column-reader'
import type { Layout } from './layout/layout'
import { isRule } from './layout/shapes'
import { RowTally } from './notes'
import { rowsOf } from './sources/delimited'
import type { Batch, PlainLines } from './sources/source'
import { isBlank, textOf, type RawCell } from './values/cells'
import { codesOf, scanPlainNumber } from './values/plain-number'

const SPACE = 32
const QUOTE = 34
const HASH = 35

/** Deals the rows of a file out to its columns' readers. A column with no reader is passed over. */
export class RowReader {
  /** Rows of the table so far. */
  count = 0
  /** The last row of the file that was seen. */
  row = 0
  private readonly skipped = { blank: new RowTally(), header: new RowTally(), comment: new RowTally() }
  private readonly ragged = { short: new RowTally(), long: new RowTally() }

  constructor(
    private readonly layout: Layout,
    private readonly readers: (ColumnReader | undefined)[],
    private readonly trimRows: boolean,
  ) {}

  read(batch: Batch): void {
    if (Array.isArray(batch)) for (const cells of batch) this.readCells(cells)
    else this.readLines(batch)
  }

  notes(): Warning[] {
    return [
      ...this.ragged.long.notes('long-rows', (rows) => `Left out the values beyond the last column name in ${rows}.`),
      ...this.ragged.short.notes(
        'short-rows',
        (rows) =>
          `There are too few values in ${rows}. The last columns were read as missing there: check that none has shifted.`,
      ),
      ...this.skipped.header.notes('repeated-header', (rows) => `Skipped the repeated header in ${rows}.`),
      ...this.skipped.comment.notes('comment-rows', (rows) => `Skipped ${rows}, as comments.`),
      ...this.skipped.blank.notes('blank-rows', (rows) => `Skipped blank ${rows}.`),
    ]
  }

  private readCells(cells: RawCell[]): void {
    const { readers, layout } = this
    if (++this.row < layout.firstRow) return
    // In a single column, a blank row is a missing value.
    if (cells.every(isBlank) && (readers.length > 1 || this.count === 0)) return this.skipped.blank.add(this.row)
    if (this.count === 0 && isRule(cells.map(textOf))) return
    if (cells.length === 1 && readers.length > 1 && textOf(cells[0]).startsWith('# '))
      return this.skipped.comment.add(this.row)
    if (this.repeatsHeader(cells)) return this.skipped.header.add(this.row)
    if (cells.length < readers.length) this.noteShort(cells.length)
    if (cells.length > readers.length) this.checkExtra(cells.slice(readers.length))
    for (let column = 0; column < readers.length; column++)
      readers[column]?.addUnscanned(cells[column] ?? '', this.count, this.row)
    this.count++
  }

  /** Does what `readCells` does, but makes no string of a plain number. */
  private readLines({ text, separator }: PlainLines): void {
    const code = separator.charCodeAt(0)
    const codes = codesOf(text)
    const [firstName] = this.layout.given
    for (let start = 0; start < text.length;) {
      const end = text.indexOf('\n', start)
      const content = start + Number(codes[start] === QUOTE)
      const first = codes[content]
      // Rows that may be blank, a header or a comment take the careful way.
      const startsBlank =
        first === code ||
        first === QUOTE ||
        (first <= SPACE && text.slice(start, end).split(separator, 1)[0].trim() === '')
      const mayBeHeader = first === firstName.charCodeAt(0) && text.startsWith(firstName, content)
      if (this.count === 0 || startsBlank || mayBeHeader || first === HASH)
        this.read(rowsOf({ text: text.slice(start, end + 1), separator }))
      else this.readLine(text, codes, start, end, code)
      start = end + 1
    }
  }

  private readLine(text: string, codes: Uint16Array, start: number, end: number, separator: number): void {
    const { readers, count } = this
    const row = ++this.row
    let at = start
    let column = 0
    for (; column < readers.length && at <= end; column++) {
      const reader = readers[column]
      const quoted = Number(codes[at] === QUOTE)
      const closer = quoted ? QUOTE : separator
      const from = at + quoted
      let stop = reader?.mark && reader.mark !== closer ? scanPlainNumber(codes, from, reader.mark) : -1
      if (stop === end || (stop >= 0 && codes[stop] === closer)) reader?.addScanned(count)
      else {
        for (stop = from; stop < end && codes[stop] !== closer;) stop++
        reader?.add(text.slice(from, stop), count, row)
      }
      at = stop + quoted + 1
    }
    if (column < readers.length) this.noteShort(column)
    for (; column < readers.length; column++) readers[column]?.add('', count, row)
    if (at < end)
      this.checkExtra(rowsOf({ text: text.slice(at, end + 1), separator: String.fromCharCode(separator) })[0])
    this.count++
  }

  private repeatsHeader(cells: RawCell[]): boolean {
    const { given, headerRow, body } = this.layout
    return (
      headerRow > 0 &&
      body.typed.length > 0 &&
      given.every((name, column) => textOf(cells[column] ?? '') === name) &&
      given.some((name) => /\p{L}/u.test(name))
    )
  }

  private noteShort(length: number): void {
    // A separator at the end of the header alone leaves no row short.
    if (length > 0 && (this.layout.headerRow === 0 || this.layout.given[length])) this.ragged.short.add(this.row)
  }

  private checkExtra(cells: RawCell[]): void {
    const extra = cells.findLastIndex((cell) => !isBlank(cell)) + 1
    if (extra === 0) return
    if (this.trimRows) return this.ragged.long.add(this.row)
    const width = this.readers.length
    throw new InputError(
      `Row ${this.row} has ${width + extra} values, but the table has ${counted(width, 'column')}, so some values may be in the wrong column. ` +
        'Put quotes around a value that holds the separator, or add the missing column name. To leave out the extra values, choose “Cut long rows” (--trim-rows).',
    )
  }
}
