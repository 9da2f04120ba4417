import { InputError } from '@shared/contracts/input-error'
import type { Emit } from '@shared/contracts/ipc'
import type { OpeningService } from '@shared/contracts/service'
import type { Project } from '../files/project/format'
import type { HostPool } from './hosts/host-pool'
import { releaseMemorySoon } from './release-memory'
import { OpenSheet } from './sheet/open-sheet'
import { reloaded } from './sheet/reload'
import type { TableHolder } from './table-holder'

const READING = 'reading'

export function openingService(holder: TableHolder, hosts: HostPool, emit: Emit): OpeningService {
  let waiting: Project | undefined

  return {
    // Ending a thread to replace a preview would cost more than letting it finish.
    previewSource: (request) => hosts.run(crypto.randomUUID(), 'previewSource', request),
    async readSource(request) {
      waiting = undefined
      const read = await hosts.run(READING, 'readSource', request, (done) => emit('openingProgress', done))
      if (!read) return null
      waiting = read.project
      return { isProject: read.isProject, warnings: waiting.provenance.warnings }
    },
    cancelOpening() {
      waiting = undefined
      hosts.cancel(READING)
    },
    acceptSource({ reloadAs }) {
      if (!waiting) throw new InputError('The file is no longer being opened. Open it again.')
      const project = reloadAs ? reloaded(holder.sheet.editor.revision.sheet, waiting, reloadAs) : waiting
      waiting = undefined
      holder.hold(new OpenSheet(project))
      releaseMemorySoon()
      return { table: holder.sheet.summary(), analyses: project.analyses }
    },
    async restoreTable({ version, edits, ...request }) {
      const read = await hosts.run(crypto.randomUUID(), 'readSource', request)
      if (!read || (edits.length && version !== undefined && version !== read.project.version)) {
        throw new InputError('The file has changed since it was opened. Open it again.')
      }
      const sheet = new OpenSheet(read.project)
      const table = sheet.replay(edits)
      holder.hold(sheet)
      return table
    },
  }
}
