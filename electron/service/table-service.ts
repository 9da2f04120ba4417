import { cellOf, type Table } from '@engine/table/table'
import type { Emit } from '@shared/contracts/ipc'
import type { Page, PageRequest } from '@shared/contracts/page'
import type { TableService } from '@shared/contracts/service'
import type { HostPool } from './hosts/host-pool'
import type { TableHolder } from './table-holder'

const OPENING = 'opening'

export function tableService(holder: TableHolder, hosts: HostPool, emit: Emit): TableService {
  return {
    async openFile({ path }) {
      const opened = await hosts.run(OPENING, 'readTable', { path }, (done) => emit('openingProgress', done))
      if (!opened) return null
      holder.hold({ table: opened.table, version: opened.summary.version })
      return opened.summary
    },
    cancelOpening: () => hosts.cancel(OPENING),
    readPage: (request) => pageOf(holder.current.table, request),
  }
}

function pageOf(table: Table, { rows, columns }: PageRequest): Page {
  const shown = table.columns.slice(columns.start, columns.start + columns.count)
  const length = Math.min(rows.count, table.rows - rows.start)
  return Array.from({ length }, (_, row) => shown.map((column) => cellOf(column, rows.start + row)))
}
