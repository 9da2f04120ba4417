import { join } from 'node:path'
import { EXAMPLES } from '@shared/contracts/examples'
import type { Handlers } from '@shared/contracts/ipc/call'
import type { OpenTable, tableCalls } from '@shared/contracts/ipc/table'
import type { ServiceInput } from '@shared/contracts/service'
import { requireAdmitted } from '../admitted-files'
import type { ServiceSupervisor } from '../service-supervisor'

export function tableHandlers(service: ServiceSupervisor): Handlers<typeof tableCalls> {
  async function open(request: ServiceInput<'openFile'>): Promise<OpenTable | null> {
    const table = await service.call('openFile', request)
    if (table) service.restoreWith((call) => call('openFile', request))
    return table
  }

  return {
    openFile(request) {
      requireAdmitted(request.path)
      return open(request)
    },
    openExample: (id) => open({ path: join(__dirname, 'examples', `${EXAMPLES[id].title}.csv`) }),
    cancelOpening: () => service.call('cancelOpening', undefined),
    readPage: (request) => service.call('readPage', request),
  }
}
