// Usage: tsx build/with-electron.mts start|test|test-packaged|package [arguments]. Sets up whatever Electron lacks first.
import { resolve } from 'node:path'
import { findElectron } from './setup/find-electron.mts'
import { fail, run } from './setup/run.mts'
import { IS_ROOT, LACKS_DISPLAY, requireProgram, requireSystemPackages } from './setup/system-packages.mts'
import { unpackedIn } from './unpacked.mts'

const [command, ...args] = process.argv.slice(2)
const electron = findElectron()
const builder = [
  ...[process.execPath, 'node_modules/electron-builder/cli.js', '--publish', 'never'],
  ...[`-c.electronDist=${electron.folder}`, `-c.electronVersion=${electron.version}`],
]

function runOnDisplay(words: string[], options: Parameters<typeof run>[1]): void {
  requireSystemPackages(electron.executable)
  if (LACKS_DISPLAY) console.log('There is no display, so the window will open on a virtual one.')
  run(LACKS_DISPLAY ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...words] : words, options)
}

function runTests(app: Record<string, string>): void {
  const words = [process.execPath, 'node_modules/@playwright/test/cli.js', 'test', ...args]
  runOnDisplay(words, { env: { ...process.env, ...app } })
}

const commands: Partial<Record<string, () => void>> = {
  start() {
    // Chromium refuses to sandbox itself as root. File arguments are relative to where npm was called.
    const flags = IS_ROOT ? ['--no-sandbox'] : []
    runOnDisplay([electron.executable, resolve('.'), ...flags, ...args], { cwd: process.env.INIT_CWD })
  },
  test: () => runTests({ BOOTFOLD_ELECTRON: electron.executable }),
  'test-packaged'() {
    // Playwright answers native dialogs and menus through Node's inspector, so this copy has that one fuse on.
    const output = resolve('dist/inspectable')
    run([...builder, '--dir', `-c.directories.output=${output}`, '-c.electronFuses.enableNodeCliInspectArguments=true'])
    runTests({ BOOTFOLD_PACKAGED: unpackedIn(output).executable })
  },
  package() {
    const words = [...builder, ...args]
    if (!electron.closedNetwork || args.includes('--dir')) return run(words)
    console.log('electron-builder cannot download its tools, so there will be no AppImage.')
    requireProgram('dpkg-deb', 'dpkg')
    const tools = {
      ELECTRON_BUILDER_7ZIP_PATH: requireProgram('7za', 'p7zip-full'),
      CUSTOM_FPM_PATH: resolve('build/fpm-by-dpkg.mts'),
      // The default takes minutes longer, for a slightly smaller archive.
      ELECTRON_BUILDER_COMPRESSION_LEVEL: '3',
    }
    run([...words, '--linux', 'tar.gz', 'deb'], { env: { ...process.env, ...tools } })
  },
}

const chosen = commands[command] ?? fail(`Choose one of: ${Object.keys(commands).join(', ')}.`)
chosen()
