import { sharedFloats } from '@engine/math/arrays'
import { sortLevels } from '@engine/table/levels'
import type { Column, Table } from '@engine/table/table'
import type { ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { readFile } from 'node:fs/promises'
import Papa from 'papaparse'

export interface Imported {
  table: Table
  warnings: Warning[]
}

export async function importFile(
  path: string,
  options: ImportOptions = {},
  onProgress?: (fraction: number) => void,
): Promise<Imported> {
  const bytes = await readFile(path).catch(() => {
    throw new InputError(`There is no file at ${path}. Check its name and folder.`)
  })
  const [header, ...rows] = Papa.parse<string[]>(new TextDecoder(options.encoding).decode(bytes), {
    skipEmptyLines: true,
  }).data
  if (rows.length === 0) throw new InputError('The file is empty. Choose one that holds a table.')
  const columns = header.map((name, index) =>
    columnOf(
      name,
      rows.map((row) => row[index] ?? ''),
    ),
  )
  onProgress?.(1)
  return { table: { rows: rows.length, columns }, warnings: [] }
}

function columnOf(name: string, cells: string[]): Column {
  const present = cells.filter((cell) => cell !== '' && cell !== 'NA')
  const numeric = present.every((cell) => Number.isFinite(Number(cell)))
  const levels = numeric ? [] : sortLevels([...new Set(present)])
  const codes = new Map(levels.map((level, code) => [level, code]))
  const values = sharedFloats(cells.length)
  values.set(cells.map((cell) => (numeric ? parseFloat(cell) : (codes.get(cell) ?? NaN))))
  return { name, type: numeric ? 'number' : 'category', values, levels }
}
