import { execSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { AnalysisScreen } from './helpers/analysis'
import { expect, test } from './helpers/app'

const EXECUTABLES = { linux: 'bootfold', win32: 'Bootfold.exe', darwin: 'Bootfold.app/Contents/MacOS/Bootfold' }

test('the packaged app starts and runs jobs', async ({ launch }, info) => {
  test.slow()
  const output = info.outputPath('dist')
  execSync(`npx tsx build/with-electron.mts package --dir "-c.directories.output=${output}"`)
  const folder = readdirSync(output).find((name) => /^(linux|win|mac)/.test(name))
  const app = await launch([], join(output, folder, EXECUTABLES[process.platform]))
  expect(await app.electron.evaluate(({ app }) => app.getAppPath())).toContain('app.asar')

  const screen = await AnalysisScreen.ofExample(app, 'Auto')
  await screen.choose('Scheme', 'Leave-one-out')
  await expect(screen.results.getByRole('table').first()).toContainText('24.23')
  // Large enough to be shared among worker threads.
  await AnalysisScreen.create(app, 'Bootstrap')
  await expect(screen.results.getByRole('table').first()).toContainText('23.4')
})
