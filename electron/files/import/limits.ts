import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'

export const MAX_ROWS = 10_000_000
export const MAX_COLUMNS = 120_000
const MAX_CELLS = 250_000_000
/** Transposing holds every cell as text. */
export const MAX_TRANSPOSED_CELLS = 25_000_000
export const MAX_WORKBOOK_MEGABYTES = 300
export const MAX_ROW_CHARACTERS = 16_000_000

export function mostRows(columns: number): number {
  return Math.min(MAX_ROWS, Math.floor(MAX_CELLS / columns))
}

export function checkSize(rows: number, columns: number): void {
  const refusal = (limit: number, things: string, remedy: string): InputError =>
    new InputError(`The table has more than ${grouped(limit)} ${things}, which is Bootfold’s limit. ${remedy}`)
  if (columns > MAX_COLUMNS) throw refusal(MAX_COLUMNS, 'columns', 'Save a copy with only the columns that you need.')
  if (rows > MAX_ROWS) throw refusal(MAX_ROWS, 'rows', 'Save a sample of its rows.')
  if (rows * columns > MAX_CELLS) throw refusal(MAX_CELLS, 'cells', 'Save a copy with fewer rows or columns.')
}
