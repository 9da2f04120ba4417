import type { ImportOptions } from '@shared/contracts/import'
import { importFile, type Imported } from './import-file'

/** Reads values as those of the training data were read, so that −999 or 02/01 means the same in both. */
export async function importFileToPredict(path: string, conventions?: ImportOptions): Promise<Imported> {
  const { table, warnings } = await importFile(path, conventions)
  return {
    table,
    warnings: warnings.map(({ code, message }) => ({ code, message: `In the file to predict: ${message}` })),
  }
}
