import { join } from 'node:path'
import { BrowserWindow, nativeTheme, screen } from 'electron'
import * as z from 'zod'
import { DARK_CHARTS, LIGHT_CHARTS } from '@shared/report/charts/theme'
import icon from '../../build/icon.png?asset'
import { APP_URL } from './app-protocol'
import { ProfileFile } from './profile-file'

const preferences = new ProfileFile(
  'window.json',
  z.object({ theme: z.enum(['system', 'light', 'dark']), width: z.int(), height: z.int(), maximised: z.boolean() }),
)
const FIRST_LAUNCH = { theme: 'system', width: 1440, height: 900, maximised: false } as const
const NOT_MENDED_BY_RELOADING = ['clean-exit', 'launch-failed', 'integrity-failure']

/** What shows where the page has not yet painted, as while the window is being enlarged. */
const backdrop = (): string => (nativeTheme.shouldUseDarkColors ? DARK_CHARTS : LIGHT_CHARTS).background

export function createWindow(): BrowserWindow {
  const { theme, width, height, maximised } = preferences.read() ?? FIRST_LAUNCH
  const room = screen.getPrimaryDisplay().workAreaSize
  nativeTheme.themeSource = theme
  const window = new BrowserWindow({
    width: Math.min(width, room.width),
    height: Math.min(height, room.height),
    minWidth: 1000,
    minHeight: 600,
    show: false,
    backgroundColor: backdrop(),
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
  nativeTheme.on('updated', () => window.isDestroyed() || window.setBackgroundColor(backdrop()))
  window.on('close', () => {
    const { width, height } = window.getNormalBounds()
    preferences.write({ theme: nativeTheme.themeSource, width, height, maximised: window.isMaximized() })
  })
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Reloading within this event takes the main process down too.
    if (!NOT_MENDED_BY_RELOADING.includes(reason)) setImmediate(() => window.isDestroyed() || window.reload())
  })
  void window.loadURL(APP_URL)
  return window
}
