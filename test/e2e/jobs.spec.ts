import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'
import { Grid } from './helpers/grid'

const LONG = csv(['x', 'y'], 20_000, (i) => [Math.sin(i * i).toFixed(5), Math.cos(i * i * 3).toFixed(5)])

const MANY_REPLICATES = 9_000_000

/** Starts a bootstrap that would take minutes. */
async function startLongJob(app) {
  const screen = await AnalysisScreen.create(app, 'Bootstrap')
  await screen.field('Replicates').fill(String(MANY_REPLICATES))
  await expect(app.page.getByText(/about .* left/)).toBeVisible()
  return screen
}

/** The long job's pace. No fixed count both outlasts a few clicks on a quick machine and ends soon on a slow one. */
async function replicatesPerSecond(app) {
  const share = await app.page.getByRole('progressbar').evaluate(async (bar) => {
    const [before, started] = [bar.value, performance.now()]
    while (bar.value === before || performance.now() < started + 1000) await new Promise(requestAnimationFrame)
    return (1000 * (bar.value - before)) / (performance.now() - started)
  })
  return share * MANY_REPLICATES
}

test('keeps working during a long job, and cancels it', async ({ launch, file }) => {
  const app = await launch([file('long.csv', LONG)])
  const screen = await startLongJob(app)
  await expect(screen.results).toContainText('So far')

  await AnalysisScreen.create(app, 'Prediction error')
  await expect(screen.results.getByRole('table').first()).toBeVisible()

  await app.page.getByRole('region', { name: 'Analyses' }).getByRole('button', { name: 'Bootstrap' }).click()
  await app.page.getByRole('button', { name: 'Cancel' }).click()
  await expect(screen.results).toContainText('cancelled')
  await expect(app.page.getByRole('progressbar')).toBeHidden()

  await screen.field('Replicates').fill('1e12')
  await expect(screen.results.getByRole('alert')).toContainText('“Replicates” must be at most 10,000,000')

  // Runs that were cancelled or replaced never show, however closely they follow each other.
  for (const replicates of ['2000', '900', '300']) {
    await screen.field('Replicates').fill(replicates)
    for (const command of ['Run again', 'Cancel the run', 'Run again']) await app.chooseMenu('Analysis', command)
  }
  await screen.settled()
  await expect(screen.results).toContainText(/\b300 replicates/)
  await expect(screen.results).not.toContainText(/cancelled|out of date/)
})

test('loses only the running job when the service dies', async ({ launch, file }, info) => {
  const app = await launch([file('long.csv', LONG)])
  await (await AnalysisScreen.create(app, 'Prediction error')).settled()
  const screen = await startLongJob(app)
  process.kill(await app.servicePid(), 'SIGKILL')
  await expect(screen.results.getByRole('alert')).toContainText('stopped unexpectedly')

  await app.page.getByRole('region', { name: 'Analyses' }).getByRole('button', { name: 'Prediction error' }).click()
  const saved = await screen.export('Held-out predictions: CSV', info.outputPath('rows.csv'))
  expect(saved.toString().trim().split('\n')).toHaveLength(20_001)
})

test('brings a deleted analysis back, and never saves over the data', async ({ launch, file }) => {
  const path = file('long.csv', LONG)
  const app = await launch([path])
  const screen = await (await AnalysisScreen.create(app, 'Prediction error')).settled()
  await app.page.getByRole('button', { name: 'Delete' }).click()
  await expect(screen.results).toBeHidden()
  await app.page.getByRole('status').locator('..').getByRole('button', { name: 'Undo' }).click()

  await app.answerSaveDialog(path)
  await screen.results.getByRole('button', { name: 'Save as CSV' }).first().click()
  await expect(app.page.getByRole('alert')).toContainText('another name')
})

test('marks a result as stale when the data were edited while it ran', async ({ launch, file }) => {
  test.slow()
  const app = await launch([file('long.csv', LONG)])
  const screen = await startLongJob(app)
  const replicates = Math.round(8 * (await replicatesPerSecond(app)))
  await app.page.getByRole('button', { name: 'Cancel' }).click()
  await expect(screen.results).toContainText('cancelled')
  await screen.field('Replicates').fill(String(replicates))
  await expect(screen.results).toContainText('So far')
  await app.chooseMenu('View', 'Data')
  const grid = new Grid(app)
  await grid.cell(0, 0).click()
  await grid.type('1e9\n')
  await expect(grid.cell(0, 0)).toHaveText('1000000000')
  await app.page.getByRole('region', { name: 'Analyses' }).getByRole('button').click()
  await expect(screen.results).toHaveAttribute('aria-busy', 'true')
  await expect(screen.results).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 })
  await expect(screen.results).toContainText('The data have changed')
  // The edit would have made the mean 50,000.
  await expect(screen.results).toContainText(/The mean of x is −?0\.0/)
  await expect(screen.results.getByRole('button', { name: 'Save as CSV' }).first()).toBeDisabled()
})

test('brings the edits and analyses back when the page crashes', async ({ launch, file }) => {
  const app = await launch([file('long.csv', LONG)])
  const grid = new Grid(app)
  await grid.cell(0, 0).click()
  await grid.type('123.25\n')
  await startLongJob(app)

  // Playwright cannot drive a page that has crashed, so the new one is read through the main process.
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await new Promise((resolve) => webContents.once('did-finish-load', resolve))
  })
  const text = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    )
  await expect.poll(text).toMatch(/x · Mean.*Unsaved changes.*123\.25.*was restarted/s)
})
