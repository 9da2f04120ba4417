import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { chromium } from '@playwright/test'
import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'

const LAYOUTS = {
  linux: ['bootfold-app', 'resources'],
  win32: ['Bootfold.exe', 'resources'],
  darwin: ['Bootfold.app/Contents/MacOS/Bootfold', 'Bootfold.app/Contents/Resources'],
}

test('the packaged app ignores Node’s switches, takes a file and runs jobs', async ({ file }, info) => {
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

    await page.getByRole('main').waitFor()

    // A second launch hands over its file, named from its own folder, and ends.
    const path = file(
      'my values.csv',
      csv(['value', 'parity'], 400, (i) => [(i * 7) % 400, i % 2]),
    )
    const [status] = await once(spawn(executable, [...flags, 'my values.csv'], { cwd: dirname(path) }), 'exit')
    expect(status).toBe(0)
    await expect(page.getByText('400 rows, 2 columns')).toBeVisible()

    // Large enough to be shared among worker threads.
    const screen = await AnalysisScreen.create({ page }, 'Bootstrap')
    await expect(screen.results.getByRole('table').first()).toContainText('199.5')
    await page.getByRole('button', { name: 'Manual' }).click()
    await expect(page.getByRole('heading', { name: 'Getting started' })).toBeVisible()
    expect(log).not.toContain('Debugger listening')
  } finally {
    child.kill('SIGKILL')
    await exited
  }
})
