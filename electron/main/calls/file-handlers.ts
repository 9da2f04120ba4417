import type { BrowserWindow } from 'electron'
import type { Handlers } from '@shared/contracts/ipc/call'
import type { fileCalls } from '@shared/contracts/ipc/files'
import { admit } from '../admitted-files'
import { chooseToOpen } from '../file-dialogs'
import { emitterFor } from '../gateway'
import type { LaunchFiles } from '../launch-files'

const FILTERS = [
  { name: 'Projects, spreadsheets and text', extensions: ['bootfold', 'csv', 'tsv', 'txt', 'xlsx', 'xls', 'ods'] },
  { name: 'All files', extensions: ['*'] },
]

export function fileHandlers(window: BrowserWindow, launchFiles: LaunchFiles): Handlers<typeof fileCalls> {
  return {
    async chooseDataFile() {
      const path = await chooseToOpen(window, FILTERS)
      return path && admit(path)
    },
    takeLaunchFile: () => launchFiles.take((path) => emitterFor(window)('fileOffered', path)),
    admitPath: admit,
  }
}
