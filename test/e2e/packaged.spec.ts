import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'
import { packageInto, startRelease } from './helpers/release'

test('the packaged app ignores Node’s switches, takes a file and runs jobs', async ({ file }, info) => {
  test.slow()
  const { executable, resources } = packageInto(info.outputPath('dist'))
  const notices = readFileSync(join(resources, 'NOTICES.txt'), 'utf8')
  for (const part of [/^echarts \d/m, /^papaparse \d/m, /^docx \d/m, /SIL Open Font/, /Palmer Station/])
    expect(notices).toMatch(part)

  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  const { page, flags, log, stop } = await startRelease(executable, info.outputPath('profile'), ['--inspect=0'], env)
  try {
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
    expect(log()).not.toContain('Debugger listening')
  } finally {
    await stop()
  }
})
