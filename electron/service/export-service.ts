import { InputError } from '@shared/contracts/input-error'
import type { ExportService } from '@shared/contracts/service'
import { toCsv } from '../files/export/csv'
import type { HostPool } from './hosts/host-pool'
import type { Outcomes } from './job-service'
import { writeExport } from './write-export'

export function exportService(hosts: HostPool, outcomes: Outcomes): ExportService {
  return {
    saveImage: ({ path, bytes }) => writeExport(path, bytes),
    saveTable: ({ path, header, rows }) => writeExport(path, toCsv(header, rows)),
    async saveAttachment({ path, job, attachment }) {
      const last = outcomes.get(job.id)
      if (last?.run !== job.run) throw new InputError('That result has been replaced. Save it again.')
      await hosts.run(path, 'writeTable', { path, table: last.outcome.attachments[attachment] })
    },
  }
}
