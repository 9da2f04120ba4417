#!/usr/bin/env tsx
// Stands in for fpm, which electron-builder cannot download on a closed network. It takes the arguments that
// electron-builder gives fpm, so the .deb has the same files, scripts and dependencies either way.
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fail, outputOf, run } from './setup/run.mts'

const words = process.argv.slice(2)
const valuesOf = (flag: string): string[] => words.filter((_, i) => words[i - 1] === flag)
const valueOf = (flag: string): string => valuesOf(flag).at(-1) ?? fail(`electron-builder gave no ${flag}.`)

const root = mkdtempSync(join(tmpdir(), 'bootfold-deb-'))
process.on('exit', () => rmSync(root, { recursive: true }))
for (const [from, to] of words.map((word) => word.split(/=(?=\/)/))) {
  if (to) cpSync(from, join(root, to), { recursive: true, verbatimSymlinks: true })
}
run(['chmod', '-R', 'u=rwX,go=rX', root])

const control = {
  Package: valueOf('--name'),
  Version: valueOf('--version'),
  Architecture: valueOf('--architecture'),
  Maintainer: valueOf('--maintainer'),
  'Installed-Size': parseInt(outputOf(['du', '-sk', root]) ?? '0'),
  Depends: valuesOf('-d').join(', '),
  Section: valueOf('--category'),
  Priority: valueOf('--deb-priority'),
  Description: valueOf('--description'),
}
const meta = join(root, 'DEBIAN')
mkdirSync(meta)
chmodSync(meta, 0o755)
const fields = Object.entries(control).map(([name, value]) => `${name}: ${value}\n`)
writeFileSync(join(meta, 'control'), fields.join(''))
for (const [name, flag] of Object.entries({ postinst: '--after-install', postrm: '--after-remove' })) {
  cpSync(valueOf(flag), join(meta, name))
  chmodSync(join(meta, name), 0o755)
}
run(['dpkg-deb', '--root-owner-group', '-Zxz', '-z1', '--build', root, valueOf('--package')])
