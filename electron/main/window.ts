import { join } from 'node:path'
import { BrowserWindow, nativeTheme, screen } from 'electron'
import icon from '../../build/icon.png?asset'
import { APP_URL } from './app-protocol'
import { readPreferences, savePreferences } from './preferences'

export function createWindow(): BrowserWindow {
  const { theme, width, height, maximised } = readPreferences()
  const room = screen.getPrimaryDisplay().workAreaSize
  nativeTheme.themeSource = theme
  const window = new BrowserWindow({
    width: Math.min(width, room.width),
    height: Math.min(height, room.height),
    minWidth: 1000,
    minHeight: 600,
    show: false,
    icon,
    webPreferences: {
      preload: join(__dirname, '../preload/preload.js'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  window.once('ready-to-show', () => {
    if (maximised) window.maximize()
    window.show()
  })
  window.on('close', () => savePreferences(window))
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Reloading within this event takes the main process down too.
    if (reason === 'crashed' || reason === 'oom' || reason === 'killed') setImmediate(() => window.reload())
  })
  void window.loadURL(APP_URL)
  return window
}
