import { app, clipboard } from 'electron'
import type { Handlers } from '@shared/contracts/ipc/call'
import type { tableCalls } from '@shared/contracts/ipc/table'
import type { ServiceSupervisor } from '../service-supervisor'
import type { Workspace } from '../work/workspace'

export function tableHandlers(service: ServiceSupervisor, workspace: Workspace): Handlers<typeof tableCalls> {
  return {
    readPage: (request) => service.call('readPage', request),
    readHistogram: (column) => service.call('readHistogram', column),
    editTable: (edit) => workspace.edit(edit),
    renameInFormula: (request) => service.call('renameInFormula', request),
    async copyBlock(request) {
      await clipboard.writeText(await service.call('blockAsText', { ...request, decimalMark: systemDecimalMark() }))
    },
    readClipboard: () => clipboard.readText(),
  }
}

/** The one that a spreadsheet on this computer expects. */
function systemDecimalMark(): string {
  // Linux can name a locale such as "c" or "en-US@posix", which Intl refuses.
  const [locale] = /^[a-z]{2,3}(-[A-Z]{2})?\b/.exec(app.getSystemLocale()) ?? ['en']
  return (0.5).toLocaleString(locale).includes(',') ? ',' : '.'
}
