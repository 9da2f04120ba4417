import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'

const LONG = csv(['x', 'y'], 20_000, (i) => [Math.sin(i * i).toFixed(5), Math.cos(i * i * 3).toFixed(5)])

/** Starts a bootstrap that would take minutes. */
async function startLongJob(app) {
  const screen = await AnalysisScreen.create(app, 'Bootstrap')
  await screen.field('Replicates').fill('9,000,000')
  await expect(app.page.getByText(/about .* left/)).toBeVisible()
  return screen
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

  await screen.field('Replicates').fill('300')
  await screen.settled()
  await expect(screen.results).toContainText(/\b300 /)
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
