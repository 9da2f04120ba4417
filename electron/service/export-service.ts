import { InputError } from '@shared/contracts/input-error'
import type { ExportService } from '@shared/contracts/service'
import { readAnalysis } from '../files/analysis-file'
import { withDpi } from '../files/export/png'
import { refuseSources, writeExport } from '../files/export/write-export'
import type { HostPool } from './hosts/host-pool'
import type { Outcomes } from './job-service'
import type { TableHolder } from './table-holder'

export function exportService(holder: TableHolder, hosts: HostPool, outcomes: Outcomes): ExportService {
  return {
    refuseSources: ({ path, sources }) => refuseSources([path], sources),
    saveFile: ({ path, content }) => writeExport(path, content),
    savePng: ({ path, bytes, dpi }) => writeExport(path, withDpi(bytes, dpi)),
    async saveSheets(request) {
      await hosts.run(request.path, 'writeSheets', request)
    },
    async saveAttachment({ job, ...request }) {
      const last = outcomes.get(job.id)
      if (last?.run !== job.run) throw new InputError('That result has been replaced. Save it again.')
      await hosts.run(request.path, 'writeAttachment', { ...request, outcome: last.outcome })
    },
    async saveRScript({ path, result, version }) {
      const { table, version: now } = holder.current
      if (version !== now) throw new InputError('The data have changed since that result. Run it again, then save it.')
      return (await hosts.run(path, 'writeRScript', { path, table, result })) ?? []
    },
    readAnalysis: (path) => readAnalysis(path, 'Choose a file that was saved from an analysis’s Export menu.'),
  }
}
