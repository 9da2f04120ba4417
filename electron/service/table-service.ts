import { columnHistogram } from '@engine/editing/column-histogram'
import { renameInFormula } from '@engine/editing/formula-names'
import type { Column } from '@engine/table/table'
import type { TableService } from '@shared/contracts/service'
import type { HostPool } from './hosts/host-pool'
import { releaseMemorySoon } from './release-memory'
import { blockAsText } from './sheet/clipboard-text'
import { pageOf } from './sheet/pages'
import type { TableHolder } from './table-holder'

export function tableService(holder: TableHolder, hosts: HostPool): TableService {
  const histograms = new WeakMap<Column, number[]>()

  return {
    readPage: (block) => pageOf(holder.sheet.editor, block),
    describeTable: () => holder.sheet.summary(),
    readHistogram(at) {
      const column = holder.current.table.columns.at(at)
      if (!column) return []
      const counts = histograms.get(column) ?? columnHistogram(column)
      histograms.set(column, counts)
      return counts
    },
    blockAsText: (request) => blockAsText(holder.sheet.editor, request),
    renameInFormula: ({ formula, ...rename }) => renameInFormula(formula, rename),
    editTable(edit) {
      releaseMemorySoon()
      return holder.sheet.edit(edit)
    },
    async saveProject({ path, analyses }) {
      const { editor, provenance } = holder.sheet
      const project = { ...editor.revision, provenance, analyses }
      // A key of its own, so that nothing cancels it.
      await hosts.run(crypto.randomUUID(), 'writeProject', { path, project })
      return project.version
    },
  }
}
