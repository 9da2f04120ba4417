import { attachedTable } from '@engine/analyses/attached-table'
import type { Outcome } from '@engine/analyses/outcome'
import type { Table } from '@engine/table/table'
import type { Sheet, SheetFormat } from '@shared/contracts/ipc/exports'
import { tableToCsv, toCsv } from './csv'
import { writeExport } from './write-export'

interface Target {
  path: string
  format: SheetFormat
}

/** SheetJS is slow to load. */
const xlsx = (): Promise<typeof import('./xlsx')> => import('./xlsx')

/** A CSV file takes only one sheet. */
export async function writeSheets({ path, format, sheets }: Target & { sheets: Sheet[] }): Promise<void> {
  await writeExport(path, format === 'csv' ? toCsv(sheets[0].header, sheets[0].rows) : (await xlsx()).toXlsx(sheets))
}

export async function writeTable({
  path,
  format,
  title,
  table,
}: Target & { title: string; table: Table }): Promise<void> {
  await writeExport(path, format === 'csv' ? tableToCsv(table) : (await xlsx()).tableToXlsx(title, table))
}

export function writeAttachment({ outcome, id, ...target }: Target & { outcome: Outcome; id: string }): Promise<void> {
  return writeTable({ ...target, title: id, table: attachedTable(outcome, id) })
}
