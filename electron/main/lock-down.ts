import { app, session } from 'electron'

const COPYING = 'clipboard-sanitized-write'

/** The app is one offline page: it goes nowhere, opens nothing, and may only write to the clipboard. */
export function lockDown(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) => answer(permission === COPYING))
  defaultSession.setPermissionCheckHandler((_contents, permission) => permission === COPYING)
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}
