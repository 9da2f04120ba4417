import { basename } from 'node:path'
import type { BrowserWindow } from 'electron'
import type { Handlers } from '@shared/contracts/ipc/call'
import { FILE_TYPES, type exportCalls, type FileType } from '@shared/contracts/ipc/exports'
import { fileName } from '@shared/report/export/text'
import { admittedPaths } from '../admitted-files'
import { chooseToOpen, chooseToSave } from '../file-dialogs'
import { printToPdf } from '../print-to-pdf'
import type { ServiceSupervisor } from '../service-supervisor'

const filtersFor = (type: FileType): Electron.FileFilter[] => [{ name: FILE_TYPES[type], extensions: [type] }]

export function exportHandlers(window: BrowserWindow, service: ServiceSupervisor): Handlers<typeof exportCalls> {
  async function save(name: string, type: FileType, write: (path: string) => Promise<void>): Promise<string | null> {
    const filePath = await chooseToSave(window, `${fileName(name)}.${type}`, filtersFor(type))
    if (filePath === null) return null
    await service.call('refuseSources', { path: filePath, sources: admittedPaths() })
    await write(filePath)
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
    async saveRScript(input) {
      let notes: string[] = []
      const name = await save(input.name, 'R', async (path) => {
        notes = await service.call('saveRScript', { ...input, path })
      })
      return name === null ? null : { name, notes }
    },
    async chooseAnalysis() {
      const path = await chooseToOpen(window, filtersFor('json'))
      return path === null ? null : service.call('readAnalysis', path)
    },
  }
}
