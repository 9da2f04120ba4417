import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { EXAMPLES } from '../shared/contracts/examples.ts'

interface Manifest {
  name: string
  version: string
  license?: string
  dependencies?: Record<string, string>
}

/** These ship with their dependencies already inside them, where the bundler cannot see them. */
const PREBUNDLED = ['docx']
/** Part of the output without being imported: the example data, and the compiled kernel's standard library. */
const UNIMPORTED = ['vega-datasets', 'assemblyscript']

/** The main, preload and renderer builds run one after another, and each adds its own. */
const folders = new Set(UNIMPORTED.map((name) => join('node_modules', name)))

const manifestOf = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

function add(folder: string, withDependencies = false): void {
  folders.add(folder)
  const { name, dependencies = {} } = manifestOf(folder)
  if (!withDependencies && !PREBUNDLED.includes(name)) return
  for (const dependency of Object.keys(dependencies).filter((other) => !other.startsWith('@types/'))) {
    const own = join(folder, 'node_modules', dependency)
    add(existsSync(own) ? own : join('node_modules', dependency), true)
  }
}

/** Packages with the same licence text share one copy of it. */
function noticesText(): string {
  const byText = new Map<string, Set<string>>()
  for (const folder of folders) {
    const { name, version, license } = manifestOf(folder)
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (file) => file.isFile() && /^(licen[cs]e|notice|copying)/i.test(file.name),
    )
    const texts = files.map((file) => readFileSync(join(folder, file.name), 'utf8').trim())
    const text = texts.join('\n\n') || `Licence: ${license}. The package has no licence file.`
    byText.set(text, (byText.get(text) ?? new Set<string>()).add(`${name} ${version}`))
  }
  const data = Object.values(EXAMPLES).map(({ title, credit }) => `${title}: ${credit}`)
  return [
    'Bootfold includes the data, font and libraries below. The desktop app has Electron’s and Chromium’s notices too.',
    ['Example data\n', ...data].join('\n'),
    ...[...byText].map(([text, names]) => `${[...names].sort().join('\n')}\n\n${text}`).sort(),
  ].join(`\n\n${'='.repeat(80)}\n`)
}

/** Writes out/NOTICES.txt from the modules that are really in the bundles. */
export function notices(): Plugin {
  return {
    name: 'notices',
    // A web worker's bundle is generated, but never written by itself.
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        for (const id of chunk.type === 'chunk' ? chunk.moduleIds : []) {
          const folder = /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0]
          if (folder && !folders.has(folder)) add(folder)
        }
      }
    },
    writeBundle: () => writeFileSync('out/NOTICES.txt', `${noticesText()}\n`),
  }
}
