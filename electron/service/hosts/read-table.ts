import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { summariseColumn } from '@engine/table/summarise'
import type { Table } from '@engine/table/table'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { importFile } from '../../files/import/import-file'

export async function readTable(
  { path }: { path: string },
  report: (fraction: number) => void,
): Promise<{ table: Table; summary: OpenTable }> {
  const { table, warnings } = await importFile(path, {}, report)
  // The same file gives the same version, so results stay current when a restarted service reads it again.
  const { mtimeMs, size } = await stat(path)
  const version = [path, size, mtimeMs].join(':')
  const columns = table.columns.map(summariseColumn)
  return { table, summary: { name: basename(path), version, rows: table.rows, columns, warnings } }
}
