import type { BrowserWindow } from 'electron'
import type { Handlers } from '@shared/contracts/ipc/call'
import type { projectCalls } from '@shared/contracts/ipc/project'
import type { ServiceSupervisor } from '../service-supervisor'
import { Journal } from '../work/journal'
import { confirm } from '../work/prompts'
import type { RecentFiles } from '../work/recent-files'
import { listRecoverable, RecoveryFolder } from '../work/recovery'
import { Work } from '../work/work'
import type { Workspace } from '../work/workspace'

export function projectHandlers(
  window: BrowserWindow,
  service: ServiceSupervisor,
  workspace: Workspace,
  recent: RecentFiles,
): Handlers<typeof projectCalls> {
  return {
    noteAnalyses: (analyses) => workspace.noteAnalyses(analyses),
    saveProject: async ({ as }) => void (await workspace.save(as)),
    listRecentFiles: () => recent.list(),
    listRecoverable: () => listRecoverable((id) => id === workspace.work?.journal.folder.id),
    async recover(id) {
      const folder = new RecoveryFolder(id)
      const { edits, analyses, projectPath } = await folder.read()
      if (!(await workspace.mayLeave())) return null
      const journal = Journal.resume(service, folder, edits)
      const table = await journal.restore((name, input) => service.call(name, input))
      workspace.begin(new Work(journal, table, analyses, projectPath))
      return { table, analyses }
    },
    async resumeWork() {
      if (!workspace.work) return null
      await service.call('forgetAllAnalyses', undefined)
      return { table: await service.call('describeTable', undefined), analyses: workspace.work.analyses }
    },
    async discardRecoverable(id) {
      if (await confirm(window, 'Discard', 'Discard this unsaved work?', 'It cannot be brought back.')) {
        new RecoveryFolder(id).remove()
      }
    },
  }
}
