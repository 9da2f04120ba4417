import type { ImportOptions } from '@shared/contracts/import'
import type { Warning } from '@shared/contracts/warning'
import { grouped, listed, quoted } from '@shared/contracts/wording'

const MOST_ROWS_LISTED = 5
const EXCERPT_LENGTH = 40

export function fix(label: string, change: ImportOptions): NonNullable<Warning['fixes']>[number] {
  return { label, change }
}

/** "row 3", or "rows 3, 8 and 12 more" from the first of `count` rows. */
export function rowList(rows: readonly number[], count = rows.length): string {
  const shown = rows.slice(0, MOST_ROWS_LISTED).map(String)
  const rest = count > shown.length ? [`${grouped(count - shown.length)} more`] : []
  return `${count === 1 ? 'row' : 'rows'} ${listed([...shown, ...rest])}`
}

export function excerpt(text: string): string {
  return quoted(text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text)
}

/** Counts rows of one kind, and remembers the first few. */
export class RowTally {
  count = 0
  private readonly rows: number[] = []

  add(row: number): void {
    if (this.count++ < MOST_ROWS_LISTED) this.rows.push(row)
  }

  notes(code: string, message: (rows: string) => string): Warning[] {
    return this.count ? [{ code, message: message(rowList(this.rows, this.count)) }] : []
  }
}
