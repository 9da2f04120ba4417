import { fail, outputOf, run } from './run.mts'

const PACKAGE_OF_LIBRARY = {
  'libgtk-3.so.0': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libasound.so.2': 'libasound2',
  'libgbm.so.1': 'libgbm1',
}
const PACKAGE_OF_PROGRAM = { 'xvfb-run': 'xvfb', xauth: 'xauth' }

export const IS_ROOT = process.getuid?.() === 0
export const LACKS_DISPLAY = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY

/** Installs what Electron needs on Linux when run as root, and otherwise prints the command that does. */
export function requireSystemPackages(executable: string): void {
  if (process.platform !== 'linux') return
  const libraries = outputOf(['ldd', executable]) ?? ''
  const missing = [
    ...Object.entries(PACKAGE_OF_LIBRARY).filter(([library]) => libraries.includes(`${library} => not found`)),
    ...Object.entries(PACKAGE_OF_PROGRAM).filter(([program]) => LACKS_DISPLAY && !pathOf(program)),
  ]
  installPackages(missing.map(([, name]) => name))
}

/** The path of a program, whose package is installed first if need be. */
export function requireProgram(program: string, debianPackage: string): string {
  installPackages(pathOf(program) ? [] : [debianPackage])
  return pathOf(program) ?? fail(`The package ${debianPackage} did not supply ${program}.`)
}

function pathOf(program: string): string | undefined {
  return outputOf(['sh', '-c', `command -v ${program}`])?.trim()
}

function installPackages(missing: string[]): void {
  if (missing.length === 0) return
  if (IS_ROOT) run(['apt-get', 'update', '-qq'])
  const install = ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...missing.map(nameOnThisSystem)]
  if (!IS_ROOT) fail(`Some system packages are missing. On Debian or Ubuntu, run:\n\n  sudo ${install.join(' ')}\n`)
  run(install, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
}

/** Debian 13 and Ubuntu 24.04 added "t64" to the names of some libraries. */
function nameOnThisSystem(name: string): string {
  return outputOf(['apt-cache', 'show', `${name}t64`]) ? `${name}t64` : name
}
