import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import { admit } from './admitted-files'

export interface LaunchFiles {
  /** Returns the file that is waiting, if any, and sends the later ones to `offer`. */
  take(offer: (path: string) => void): string | null
}

export function fileArgument(): string | null {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  // From a checkout, the first word is the app's own folder.
  const path = words.at(process.defaultApp ? 1 : 0)
  if (!path) return null
  // A Linux desktop may give a file as its URL.
  return path.startsWith('file://') ? fileURLToPath(path) : resolve(path)
}

/** Files from the command line, a second launch or the Finder. They wait until the page is ready for them. */
export function watchLaunchFiles(): LaunchFiles {
  let waiting = fileArgument()
  let receive = (path: string): void => void (waiting = path)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    receive(path)
  })
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const { file } = data as { file: string | null }
    if (file) receive(file)
  })
  return {
    take(offer) {
      receive = (path) => offer(admit(path))
      const path = waiting && admit(waiting)
      waiting = null
      return path
    },
  }
}
