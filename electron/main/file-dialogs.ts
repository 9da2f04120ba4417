import { dirname, isAbsolute, join } from 'node:path'
import { dialog, type BrowserWindow, type FileFilter } from 'electron'

/** Left to itself, the current Electron starts every dialog in Downloads. */
let lastFolder: string | undefined

function remembered(path: string): string {
  lastFolder = dirname(path)
  return path
}

/** Null if the user closed the dialog. */
export async function chooseToOpen(window: BrowserWindow, filters: FileFilter[]): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    ...(lastFolder && { defaultPath: lastFolder }),
    filters,
    properties: ['openFile'],
  })
  return canceled ? null : remembered(filePaths[0])
}

/** `name` may come with a folder of its own. */
export async function chooseToSave(window: BrowserWindow, name: string, filters: FileFilter[]): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: isAbsolute(name) ? name : join(lastFolder ?? '', name),
    filters,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  return canceled ? null : remembered(filePath)
}
