import { columnFinder } from '@engine/table/select'
import type { ImportOptions } from '@shared/contracts/import'
import { stat } from 'node:fs/promises'
import { reading } from '../reading'
import { changedMeanwhile, readTable, type Imported } from './read-table'
import { openFile, openText } from './sources/open-source'
import type { Source } from './sources/source'
import { transposed } from './sources/transpose'

export type { Imported }

/** Called often, with a fraction that only grows. To cancel the import, throw from it. */
type OnProgress = (fraction: number) => void

/** `version` names this state of the file. */
export function importFile(
  path: string,
  options: ImportOptions = {},
  onProgress?: OnProgress,
): Promise<Imported & { version: string }> {
  return reading(path, async () => {
    const version = await versionOf(path)
    const imported = await importSource(await openFile(path, options), options, onProgress)
    // A file is read more than once, and two states of it must not be mixed.
    if (version !== (await versionOf(path))) throw changedMeanwhile()
    return { ...imported, version }
  })
}

async function versionOf(path: string): Promise<string> {
  const { size, mtimeMs } = await stat(path)
  return `${size}:${mtimeMs}`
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
  const { table, warnings, settings } = await readTable(
    options.transpose ? await transposed(source) : source,
    options,
    onProgress,
  )
  // A setting for a column that is not there is most likely a typing slip.
  const named = Object.keys({ ...options.types, ...options.decimals })
  if (named.length) named.forEach(columnFinder(table))
  const { decimal, dateOrder, missing, letterCase } = settings
  const naText = table.columns.some(({ levels }) => levels.includes('NA')) ? 'level' : options.naText
  return {
    table,
    warnings,
    conventions: { decimal, dateOrder, missing, letterCase, naText, encoding: options.encoding },
  }
}
