import { basename, dirname, join } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'
import type { Handlers } from '@shared/contracts/ipc/call'
import { FILE_TYPES, type exportCalls, type FileType } from '@shared/contracts/ipc/exports'
import { fileName } from '@shared/report/export/text'
import { admittedPaths } from '../admitted-files'
import { printToPdf } from '../print-to-pdf'
import type { ServiceSupervisor } from '../service-supervisor'

const filtersFor = (type: FileType): Electron.FileFilter[] => [{ name: FILE_TYPES[type], extensions: [type] }]

export function exportHandlers(window: BrowserWindow, service: ServiceSupervisor): Handlers<typeof exportCalls> {
  let lastFolder = ''

  async function save(name: string, type: FileType, write: (path: string) => Promise<void>): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(lastFolder, `${fileName(name)}.${type}`),
      filters: filtersFor(type),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled) return null
    await service.call('refuseSources', { path: filePath, sources: admittedPaths() })
    await write(filePath)
    lastFolder = dirname(filePath)
    return basename(filePath)
  }

  return {
    saveFile: (input) => save(input.name, input.format, (path) => service.call('saveFile', { ...input, path })),
    savePng: (input) => save(input.name, 'png', (path) => service.call('savePng', { ...input, path })),
    saveSheets: (input) => save(input.name, input.format, (path) => service.call('saveSheets', { ...input, path })),
    saveAttachment: (input) =>
      save(input.name, input.format, (path) => service.call('saveAttachment', { ...input, path })),
    savePdf: ({ name, html }) =>
      save(name, 'pdf', async (path) =>
        service.call('saveFile', { name, format: 'pdf', content: new Uint8Array(await printToPdf(html)), path }),
      ),
    async chooseAnalysis() {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        properties: ['openFile'],
        filters: filtersFor('json'),
      })
      return canceled ? null : service.call('readAnalysis', filePaths[0])
    },
  }
}
