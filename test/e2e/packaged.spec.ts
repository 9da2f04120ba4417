import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { AnalysisScreen } from './helpers/analysis'
import { expect, test } from './helpers/app'

const LAYOUTS = {
  linux: ['bootfold', 'resources'],
  win32: ['Bootfold.exe', 'resources'],
  darwin: ['Bootfold.app/Contents/MacOS/Bootfold', 'Bootfold.app/Contents/Resources'],
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern.
test('the packaged app ignores Node’s switches, and runs jobs', async ({}, info) => {
  test.slow()
  const output = info.outputPath('dist')
  execSync(`npx tsx build/with-electron.mts package --dir "-c.directories.output=${output}"`)
  const folder = readdirSync(output).find((name) => /^(linux|win|mac)/.test(name))
  const [executable, resources] = LAYOUTS[process.platform].map((path) => join(output, folder, path))
  const notices = readFileSync(join(resources, 'NOTICES.txt'), 'utf8')
  for (const part of [/^echarts \d/m, /^papaparse \d/m, /SIL Open Font/, /Palmer Station/])
    expect(notices).toMatch(part)

  // The fuses keep Playwright from launching it, so it is driven as a browser.
  const flags = [`--user-data-dir=${info.outputPath('profile')}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  const child = spawn(executable, [...flags, '--inspect=0', '--remote-debugging-port=0'], { env })
  const exited = once(child, 'exit')
  try {
    let log = ''
    child.stderr.on('data', (text) => (log += text))
    await expect.poll(() => log).toMatch(/DevTools listening on \S+\s/)
    const [context] = (await chromium.connectOverCDP(/DevTools listening on (\S+)/.exec(log)[1])).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))

    const screen = await AnalysisScreen.ofExample({ page }, 'Auto')
    await screen.choose('Scheme', 'Leave-one-out')
    await expect(screen.results.getByRole('table').first()).toContainText('24.23')
    // Large enough to be shared among worker threads.
    await AnalysisScreen.create({ page }, 'Bootstrap')
    await expect(screen.results.getByRole('table').first()).toContainText('23.4')
    expect(log).not.toContain('Debugger listening')
  } finally {
    child.kill('SIGKILL')
    await exited
  }
})
