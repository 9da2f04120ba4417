import { readdirSync } from 'node:fs'
import { join } from 'node:path'

const LAYOUTS: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: ['Bootfold.exe', 'resources'],
  darwin: ['Bootfold.app/Contents/MacOS/Bootfold', 'Bootfold.app/Contents/Resources'],
}

/** Where `electron-builder --dir` has put the app, within its output folder. */
export function unpackedIn(output: string): { executable: string; resources: string } {
  const [folder] = readdirSync(output).filter((name) => /^(linux|win|mac)/.test(name))
  const layout = LAYOUTS[process.platform] ?? ['bootfold-app', 'resources']
  const [executable, resources] = layout.map((path) => join(output, folder, path))
  return { executable, resources }
}
