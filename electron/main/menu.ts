import { app, Menu, nativeTheme, type MenuItemConstructorOptions as Item } from 'electron'
import { analysisSchema } from '@shared/contracts/analysis'
import { exampleIdSchema, EXAMPLES } from '@shared/contracts/examples'
import type { Emit } from '@shared/contracts/ipc'
import { documentItems, reportItems } from './export-menu'
import type { RecentFiles } from './work/recent-files'

const IS_MAC = process.platform === 'darwin'
const SEPARATOR: Item = { type: 'separator' }
const THEMES = { system: 'Match the system', light: 'Light', dark: 'Dark' } as const

export function installMenu(emit: Emit, recent: RecentFiles): void {
  const examples = Object.values(EXAMPLES).map(({ title, credit }) => `${title}: ${credit}`)
  app.setAboutPanelOptions({
    applicationName: 'Bootfold',
    applicationVersion: app.getVersion(),
    copyright: examples.join('\n'),
  })
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(IS_MAC ? [{ role: 'appMenu' } satisfies Item] : []),
      { label: '&File', submenu: fileMenu(emit, recent) },
      { label: '&Edit', submenu: editMenu(emit) },
      { label: '&Analysis', submenu: analysisMenu(emit) },
      { label: '&View', submenu: viewMenu(emit) },
      ...(IS_MAC ? [{ role: 'windowMenu' } satisfies Item] : []),
      { label: '&Help', role: 'help', submenu: helpMenu(emit) },
    ]),
  )
}

function fileMenu(emit: Emit, recent: RecentFiles): Item[] {
  const files = recent.list().map(({ path }) => ({
    label: path.replaceAll('&', '&&'),
    click: () => emit('fileOffered', path),
  }))
  return [
    { label: 'New empty sheet', accelerator: 'CmdOrCtrl+N', click: () => emit('newDataChosen', 'blank') },
    { label: 'New from clipboard', accelerator: 'CmdOrCtrl+Shift+N', click: () => emit('newDataChosen', 'clipboard') },
    { label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => emit('openChosen', undefined) },
    {
      label: 'Open recent',
      enabled: files.length > 0,
      submenu: [...files, SEPARATOR, { label: 'Clear the list', click: () => recent.clear() }],
    },
    {
      label: 'Open example',
      submenu: exampleIdSchema.options.map((id) => ({
        label: EXAMPLES[id].title,
        click: () => emit('exampleChosen', id),
      })),
    },
    SEPARATOR,
    { label: 'Save project', accelerator: 'CmdOrCtrl+S', click: () => emit('saveChosen', { as: false }) },
    { label: 'Save project as…', accelerator: 'CmdOrCtrl+Shift+S', click: () => emit('saveChosen', { as: true }) },
    SEPARATOR,
    { label: 'Reload from file', click: () => emit('reloadChosen', 'reload') },
    { label: 'Import options…', click: () => emit('reloadChosen', 'options') },
    SEPARATOR,
    ...reportItems(emit),
    SEPARATOR,
    { role: IS_MAC ? 'close' : 'quit' },
  ]
}

function editMenu(emit: Emit): Item[] {
  return [
    { label: 'Undo', accelerator: 'CmdOrCtrl+Z', click: () => emit('historyChosen', 'undo') },
    { label: 'Redo', accelerator: 'CmdOrCtrl+Shift+Z', click: () => emit('historyChosen', 'redo') },
    SEPARATOR,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ]
}

function analysisMenu(emit: Emit): Item[] {
  return [
    ...analysisSchema.options.map((kind, index) => ({
      label: `New ${kind.meta()?.title?.toLowerCase()}`,
      accelerator: `CmdOrCtrl+${index + 1}`,
      click: () => emit('newAnalysisChosen', kind.shape.kind.value),
    })),
    SEPARATOR,
    { label: 'Run again', accelerator: 'CmdOrCtrl+R', click: () => emit('analysisCommandChosen', 'run') },
    { label: 'Cancel the run', accelerator: 'CmdOrCtrl+.', click: () => emit('analysisCommandChosen', 'cancel') },
    SEPARATOR,
    ...documentItems(emit),
    SEPARATOR,
    { label: 'Duplicate', accelerator: 'CmdOrCtrl+Shift+D', click: () => emit('analysisCommandChosen', 'duplicate') },
    { label: 'Delete', click: () => emit('analysisCommandChosen', 'remove') },
  ]
}

function viewMenu(emit: Emit): Item[] {
  return [
    { label: 'Start', accelerator: 'CmdOrCtrl+Shift+H', click: () => emit('viewChosen', 'start') },
    { label: 'Data', accelerator: 'CmdOrCtrl+D', click: () => emit('viewChosen', 'data') },
    { label: 'Lessons', accelerator: 'CmdOrCtrl+L', click: () => emit('viewChosen', 'lessons') },
    SEPARATOR,
    {
      label: 'Theme',
      submenu: (Object.keys(THEMES) as (keyof typeof THEMES)[]).map((theme) => ({
        label: THEMES[theme],
        type: 'radio',
        checked: nativeTheme.themeSource === theme,
        click: () => (nativeTheme.themeSource = theme),
      })),
    },
    { role: 'zoomIn' },
    // The role's own shortcut needs Shift on most keyboards.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    SEPARATOR,
    { role: 'togglefullscreen' },
  ]
}

function helpMenu(emit: Emit): Item[] {
  const manual: Item = { label: 'Manual', accelerator: 'F1', click: () => emit('manualChosen', undefined) }
  return IS_MAC ? [manual] : [manual, { role: 'about' }]
}
