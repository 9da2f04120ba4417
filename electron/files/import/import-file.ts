import { columnFinder } from '@engine/table/select'
import type { ImportOptions } from '@shared/contracts/import'
import { readTable, type Imported } from './read-table'
import { openFile, openText } from './sources/open-source'
import type { Source } from './sources/source'
import { transposed } from './sources/transpose'

export type { Imported }

/** Called often, with a fraction that only grows. To cancel the import, throw from it. */
type OnProgress = (fraction: number) => void

export async function importFile(
  path: string,
  options: ImportOptions = {},
  onProgress?: OnProgress,
): Promise<Imported> {
  return importSource(await openFile(path, options), options, onProgress)
}

/** For a block pasted from a spreadsheet, or any text that a file could hold. */
export async function importText(
  text: string,
  options: ImportOptions = {},
  onProgress?: OnProgress,
): Promise<Imported> {
  return importSource(await openText(text, options), options, onProgress)
}

async function importSource(source: Source, options: ImportOptions, onProgress?: OnProgress): Promise<Imported> {
  const { table, warnings } = await readTable(
    options.transpose ? await transposed(source) : source,
    options,
    onProgress,
  )
  // A setting for a column that is not there is most likely a typing slip.
  Object.keys({ ...options.types, ...options.decimals }).forEach(columnFinder(table))
  return { table, warnings }
}
