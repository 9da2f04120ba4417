import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'
import { hasProjectExtension, PROJECT_EXTENSION } from '@shared/contracts/project'
import { quoted } from '@shared/contracts/wording'
import { chooseToSave } from '../file-dialogs'

export async function askToSave(window: BrowserWindow, name: string): Promise<'save' | 'discard' | 'cancel'> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Save your changes to ${quoted(name)}?`,
    detail: 'A project holds the data, your edits, the analyses and their results.',
    buttons: ['Save', 'Don’t save', 'Cancel'],
    defaultId: 0,
    cancelId: 2,
  })
  return (['save', 'discard', 'cancel'] as const)[response]
}

export async function confirm(
  window: BrowserWindow,
  action: string,
  message: string,
  detail: string,
): Promise<boolean> {
  const buttons = [action, 'Cancel']
  const options = { type: 'warning', message, detail, buttons, defaultId: 1, cancelId: 1 } as const
  return (await dialog.showMessageBox(window, options)).response === 0
}

/** Always with the project's extension, so that choosing a spreadsheet saves beside it. */
export async function askWhereToSave(window: BrowserWindow, defaultPath: string): Promise<string | undefined> {
  const filters = [{ name: 'Bootfold project', extensions: [PROJECT_EXTENSION.slice(1)] }]
  const filePath = await chooseToSave(window, defaultPath, filters)
  if (filePath === null) return undefined
  if (hasProjectExtension(filePath)) return filePath
  // The dialog did not see this name, so it has not asked about it.
  const path = filePath + PROJECT_EXTENSION
  const question = `Replace ${quoted(basename(path))}?`
  return !existsSync(path) || (await confirm(window, 'Replace', question, 'It exists already.')) ? path : undefined
}
