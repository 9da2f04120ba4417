import { ipcMain, type BrowserWindow } from 'electron'
import { CALLS, type CallName, type Emit } from '@shared/contracts/ipc'
import { settle, type Handlers } from '@shared/contracts/ipc/call'
import { APP_URL } from './app-protocol'

/** The only way in from the window. Each call must come from our own page, with an input that fits its schema. */
export function openGateway(window: BrowserWindow, handlers: Handlers<typeof CALLS>): void {
  for (const name of Object.keys(CALLS) as CallName[]) {
    ipcMain.handle(name, ({ senderFrame }, input: unknown) =>
      settle<unknown>(() => {
        if (senderFrame !== window.webContents.mainFrame || senderFrame.url !== APP_URL) {
          throw new Error(`${name} was called from outside the app`)
        }
        return handlers[name](CALLS[name].input.parse(input) as never)
      }),
    )
  }
}

export function emitterFor(window: BrowserWindow): Emit {
  return (name, payload) => {
    if (!window.isDestroyed()) window.webContents.send(name, payload)
  }
}
