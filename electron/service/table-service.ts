import { columnHistogram } from '@engine/editing/column-histogram'
import { renameInFormula } from '@engine/editing/formula-names'
import type { TableService } from '@shared/contracts/service'
import type { HostPool } from './hosts/host-pool'
import { blockAsText } from './sheet/clipboard-text'
import { pageOf } from './sheet/pages'
import type { TableHolder } from './table-holder'

export function tableService(holder: TableHolder, hosts: HostPool): TableService {
  return {
    readPage: (block) => pageOf(holder.sheet.editor, block),
    readHistograms: ({ start, count }) => holder.current.table.columns.slice(start, start + count).map(columnHistogram),
    blockAsText: (request) => blockAsText(holder.sheet.editor, request),
    renameInFormula: ({ formula, ...rename }) => renameInFormula(formula, rename),
    editTable: (edit) => holder.sheet.edit(edit),
    async saveProject({ path, analyses }) {
      const { editor, provenance } = holder.sheet
      const project = { ...editor.revision, provenance, analyses }
      // A key of its own, so that nothing cancels it.
      await hosts.run(crypto.randomUUID(), 'writeProject', { path, project })
      return project.version
    },
  }
}
