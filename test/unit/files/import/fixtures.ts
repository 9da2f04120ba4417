import { cellOf } from '@engine/table/table'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { importText } from '../../../../electron/files/import/import-file'

/** A function that saves a file and gives its path. The files go when the suite ends. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'bootfold-import-'))
  afterAll(() => rmSync(folder, { recursive: true }))
  return (content, name = 'data.csv') => {
    writeFileSync(join(folder, name), content)
    return join(folder, name)
  }
}

/** Each column's cells by its name. */
export function cellsOf({ rows, columns }) {
  return Object.fromEntries(
    columns.map((column) => [column.name, Array.from({ length: rows }, (_, row) => cellOf(column, row))]),
  )
}

export async function read(text, options?) {
  const { table, warnings } = await importText(text, options)
  return { cells: cellsOf(table), warnings, codes: warnings.map(({ code }) => code) }
}
