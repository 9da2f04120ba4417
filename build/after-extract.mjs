import { rmSync } from 'node:fs'
import { join } from 'node:path'

/** electron-builder leaves Electron's demonstration app in, when it is given an Electron that is already unpacked. */
export default function afterExtract({ appOutDir, electronPlatformName }) {
  const resources = electronPlatformName === 'darwin' ? 'Electron.app/Contents/Resources' : 'resources'
  rmSync(join(appOutDir, resources, 'default_app.asar'), { force: true })
}
