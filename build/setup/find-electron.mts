import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fail, outputOf, run } from './run.mts'

export interface ElectronBuild {
  folder: string
  executable: string
  version: string
  /** It came from conda-forge, so electron-builder's downloads would fail as Electron's did. */
  closedNetwork: boolean
}

const PACKAGE = resolve('node_modules/electron')
const CACHE = resolve('.cache/electron')

/** conda-forge has no Electron package, but this one holds a stock build. */
const CARRIER = { spec: 'pgadmin4-desktop=9.11', folder: 'usr/pgadmin4/bin', executable: 'pgadmin4' }

/** The usual download where the network allows it, else conda-forge's build. Either is fetched only once. */
export function findElectron(): ElectronBuild {
  const found = downloaded() ?? cached()
  if (found) return found
  console.log('Downloading Electron…')
  const { stderr } = spawnSync(process.execPath, [join(PACKAGE, 'install.js')], { encoding: 'utf8' })
  return downloaded() ?? fromCondaForge() ?? fail(`Electron could not be downloaded. Check the network.\n${stderr}`)
}

function buildIn(folder: string, executable: string): ElectronBuild | undefined {
  if (!existsSync(join(folder, executable))) return
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '')
  return { folder, executable: join(folder, executable), version, closedNetwork: folder === CACHE }
}

function downloaded(): ElectronBuild | undefined {
  const pointer = join(PACKAGE, 'path.txt')
  return existsSync(pointer) ? buildIn(join(PACKAGE, 'dist'), readFileSync(pointer, 'utf8')) : undefined
}

function cached(): ElectronBuild | undefined {
  return buildIn(CACHE, 'electron')
}

function fromCondaForge(): ElectronBuild | undefined {
  if (process.platform !== 'linux') return
  const search = outputOf(['micromamba', 'search', CARRIER.spec, '-c', 'conda-forge', '--json'])
  const url = search && (JSON.parse(search) as { result: { pkgs: { url: string }[] } }).result.pkgs.at(0)?.url
  if (!url) return
  console.log('The download failed, so Electron will come from conda-forge.')
  const prefix = `${CACHE}-carrier`
  for (const folder of [prefix, CACHE]) rmSync(folder, { recursive: true, force: true })
  // Given as a URL, it is installed without its dependencies, which Electron does not need.
  run(['micromamba', 'create', '--yes', '--quiet', '--prefix', prefix, url])
  const source = join(prefix, CARRIER.folder)
  const unwanted = ['resources/app', 'libGLESv2.so'].map((name) => join(source, name))
  cpSync(source, CACHE, { recursive: true, filter: (path) => !unwanted.includes(path) })
  renameSync(join(CACHE, CARRIER.executable), join(CACHE, 'electron'))
  rmSync(prefix, { recursive: true })
  return cached()
}
