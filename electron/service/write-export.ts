import { writeFile } from 'atomically'
import type { Table } from '@engine/table/table'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { tableToCsv } from '../files/export/csv'

/** Either the whole file is written, or the one that was there stays. */
export async function writeExport(path: string, content: string | Uint8Array): Promise<void> {
  await writeFile(path, content, { timeout: 1000 }).catch(({ code }: NodeJS.ErrnoException) => {
    const remedy = 'Check that the folder can be written to and has room, and that no other program has the file open.'
    throw new InputError(`${quoted(path)} could not be saved (${code}). ${remedy}`)
  })
}

export function writeTable({ path, table }: { path: string; table: Table }): Promise<void> {
  return writeExport(path, tableToCsv(table))
}
