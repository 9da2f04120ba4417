import { cellOf } from '@engine/table/table'
import type { ImportOptions, ImportPreview } from '@shared/contracts/import'
import { reading } from '../reading'
import { readTable } from './read-table'
import { openFile, openText } from './sources/open-source'
import { firstRows, sourceOfRows, widthOf, type Source } from './sources/source'
import { transposed } from './sources/transpose'

const ROWS_READ = 1000
const ROWS_SHOWN = 100
const COLUMNS_SHOWN = 200

/** How the start of a file would be read. Rows further down can still change a column's type or raise a question. */
export async function previewFile(path: string, options: ImportOptions = {}): Promise<ImportPreview> {
  return reading(path, async () => preview(await openFile(path, options, rowsRead(options) + 1), options))
}

export async function previewText(text: string, options: ImportOptions = {}): Promise<ImportPreview> {
  return preview(await openText(text, options), options)
}

function rowsRead({ headerRow = 0 }: ImportOptions): number {
  return ROWS_READ + headerRow
}

async function preview(source: Source, options: ImportOptions): Promise<ImportPreview> {
  const { rows, whole } = await firstRows(source, rowsRead(options))
  const width = widthOf(rows)
  const cut = width > 5 * COLUMNS_SHOWN
  // A header that is one cell short must stay so.
  const start = sourceOfRows(
    cut ? rows.map((cells) => cells.slice(0, COLUMNS_SHOWN + Number(cells.length !== width - 1))) : rows,
    source,
  )
  const { table, warnings, settings } = await readTable(options.transpose ? await transposed(start) : start, {
    ...options,
    keepFooter: options.keepFooter || !whole,
  })
  const columns = table.columns.slice(0, COLUMNS_SHOWN)
  return {
    columns: columns.map(({ name, type }) => ({ name, type })),
    rows: Array.from({ length: Math.min(table.rows, ROWS_SHOWN) }, (_, row) =>
      columns.map((column) => cellOf(column, row)),
    ),
    columnCount: cut && !options.transpose ? width : table.columns.length,
    settings: { ...settings, keepFooter: options.keepFooter },
    sheets: source.sheets,
    warnings,
  }
}
