import { basename } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'
import { InputError } from '@shared/contracts/input-error'
import type { Handlers } from '@shared/contracts/ipc/call'
import type { exportCalls } from '@shared/contracts/ipc/exports'
import { quoted } from '@shared/contracts/wording'
import { isAdmitted } from '../admitted-files'
import type { ServiceSupervisor } from '../service-supervisor'

export function exportHandlers(window: BrowserWindow, service: ServiceSupervisor): Handlers<typeof exportCalls> {
  async function save(name: string, extension: string, write: (path: string) => Promise<void>): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: `${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80)}.${extension}`,
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    })
    if (canceled) return null
    if (isAdmitted(filePath)) {
      throw new InputError(`${quoted(basename(filePath))} holds data that you opened. Save under another name.`)
    }
    await write(filePath)
    return basename(filePath)
  }

  return {
    saveImage: (input) => save(input.name, input.format, (path) => service.call('saveImage', { ...input, path })),
    saveTable: (input) => save(input.name, 'csv', (path) => service.call('saveTable', { ...input, path })),
    saveAttachment: (input) => save(input.name, 'csv', (path) => service.call('saveAttachment', { ...input, path })),
  }
}
