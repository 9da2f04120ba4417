import { app, type Session } from 'electron'

const COPYING = 'clipboard-sanitized-write'
const NETWORK = ['http', 'https', 'ws', 'wss'].map((scheme) => `${scheme}://*/*`)

/**
 * The app is one offline page: it goes nowhere, opens nothing, and may only write to the clipboard. This must run
 * before the app is ready, so that it covers every session from its first moment.
 */
export function lockDown(): void {
  app.on('session-created', lockSession)
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

function lockSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(permission === COPYING))
  session.setPermissionCheckHandler((_contents, permission) => permission === COPYING)
  session.webRequest.onBeforeRequest({ urls: NETWORK }, (_request, answer) => answer({ cancel: true }))
  session.on('will-download', (event) => event.preventDefault())
  // The spell checker downloads a dictionary for each of its languages, past webRequest and even when it is off.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
}
