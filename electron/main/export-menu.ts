import type { MenuItemConstructorOptions as Item } from 'electron'
import type { Emit } from '@shared/contracts/ipc'
import { FILE_TYPES, reportFormatSchema } from '@shared/contracts/ipc/exports'

export function reportItems(emit: Emit): Item[] {
  return [false, true].map((everyAnalysis) => ({
    label: everyAnalysis ? 'Export a report of all analyses' : 'Export a report of this analysis',
    submenu: reportFormatSchema.options.map((format) => ({
      label: `${FILE_TYPES[format]}…`,
      accelerator: format === 'pdf' ? `CmdOrCtrl+${everyAnalysis ? 'Shift+' : ''}P` : undefined,
      click: () => emit('reportChosen', { format, everyAnalysis }),
    })),
  }))
}

export function documentItems(emit: Emit): Item[] {
  return [
    { label: 'Save the settings…', click: () => emit('documentCommandChosen', 'save') },
    { label: 'Apply saved settings…', click: () => emit('documentCommandChosen', 'apply') },
  ]
}
