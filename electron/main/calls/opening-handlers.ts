import type { BrowserWindow } from 'electron'
import { InputError } from '@shared/contracts/input-error'
import type { Handlers } from '@shared/contracts/ipc/call'
import type { Opened, openingCalls, ReadRequest } from '@shared/contracts/ipc/opening'
import { requireAdmitted } from '../admitted-files'
import type { ServiceSupervisor } from '../service-supervisor'
import { Journal } from '../work/journal'
import { confirm } from '../work/prompts'
import type { RecentFiles } from '../work/recent-files'
import { Work } from '../work/work'
import type { Workspace } from '../work/workspace'

const EDITS_LOST =
  'Your changes to cells, rows and columns will be lost. Analyses, names, computed columns and the filter are kept.'

export function openingHandlers(
  window: BrowserWindow,
  service: ServiceSupervisor,
  workspace: Workspace,
  recent: RecentFiles,
): Handlers<typeof openingCalls> {
  let last: { request: ReadRequest; isProject: boolean } | undefined

  function checked(request: ReadRequest): ReadRequest {
    if (request.source.kind === 'file') requireAdmitted(request.source.path)
    return request
  }

  async function open(request: ReadRequest, isProject: boolean): Promise<Opened | null> {
    const path = request.source.kind === 'file' ? request.source.path : undefined
    if (!(await workspace.mayLeave())) return null
    // Saving on the way out may have replaced the very file that was read.
    if (isProject && path === workspace.work?.projectPath) await service.call('readSource', request)
    const opened = await service.call('acceptSource', {})
    const journal = new Journal(service, { request, version: opened.table.version })
    const work = new Work(journal, opened.table, opened.analyses, isProject ? path : undefined)
    // Pasted data exist nowhere else.
    if (request.source.kind !== 'text') work.markSaved()
    workspace.begin(work)
    if (path) recent.add(path)
    return opened
  }

  async function reload(request: ReadRequest): Promise<Opened | null> {
    const { table: old, analyses, projectPath, isUnsaved } = workspace.opened()
    if (old.edited && !(await confirm(window, 'Reload', 'Read the data again?', EDITS_LOST))) return null
    const { table } = await service.call('acceptSource', { reloadAs: crypto.randomUUID() })
    const work = new Work(new Journal(service, { request, version: table.version }), table, analyses, projectPath)
    if (!isUnsaved && !projectPath) work.markSaved()
    // The source alone no longer gives this table.
    void work.journal.keepBase()
    workspace.begin(work)
    return { table, analyses: [] }
  }

  return {
    previewSource: (request) => service.call('previewSource', checked(request)),
    async readSource(request) {
      const read = await service.call('readSource', checked(request))
      if (read) last = { request, isProject: read.isProject }
      return read
    },
    cancelOpening: () => service.call('cancelOpening', undefined),
    acceptSource(how) {
      if (!last) throw new InputError('No file has been read. Open one first.')
      return how.reload ? reload(last.request) : open(last.request, last.isProject)
    },
  }
}
