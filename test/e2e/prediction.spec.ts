import { AnalysisScreen } from './helpers/analysis'
import { expect, test } from './helpers/app'
import { violations } from './helpers/axe'

test('names a bad setting, and keeps the last result as stale until it is put right', async ({ app }) => {
  const screen = await AnalysisScreen.ofExample(app, 'Auto')
  const table = screen.results.getByRole('table').first()
  const save = screen.results.getByRole('button', { name: 'Save as CSV' }).first()
  const before = await table.textContent()

  for (const [label, text, fault] of [
    ['Folds', '1', '“Folds” must be at least 2.'],
    ['Folds', '500', '392'],
    ['Polynomial degree', 'one to five', 'a range such as 1-10'],
  ]) {
    await screen.field(label).fill(text)
    await expect(screen.results.getByRole('alert')).toContainText(fault)
    await expect(screen.results).toContainText('out of date')
    await expect(save).toBeDisabled()
    await expect(table).toHaveText(before)
  }

  expect(await violations(app.page)).toEqual([])

  await screen.field('Folds').fill('10')
  await screen.field('Polynomial degree').fill('1-10')
  await expect(save).toBeEnabled()
  await expect(table).toHaveText(before)
})

test('follows the response with a model that suits it, and compares models', async ({ app }) => {
  const screen = await AnalysisScreen.ofExample(app, 'Auto')
  await screen.pickColumns('Response', 'origin')
  await expect(screen.field('Model')).toHaveValue('Linear discriminant analysis')
  await expect(screen.field('Model').locator('option', { hasText: /Least squares|Logistic/ })).toHaveCount(0)

  await screen.settings.getByRole('button', { name: 'Compare with another model' }).click()
  await screen.choose('Model 2', 'Nearest centroid')
  await screen.settled()
  await expect(screen.results.getByRole('table').first()).toContainText(/centroid/i)
  await expect(screen.results.getByRole('table').first()).toContainText(/LDA|discriminant/i)

  await screen.settings.getByRole('button', { name: 'Remove model 2' }).click()
  await expect(screen.results.getByRole('table').first()).not.toContainText(/centroid/i)
})

test('predicts the rows of a second file', async ({ app, file }, info) => {
  const screen = await AnalysisScreen.ofExample(app, 'Auto')
  await screen.field('Polynomial degree').fill('1')
  await app.answerOpenDialog(file('new.csv', 'horsepower,colour\n98,red\n150,blue\n'))
  await screen.results.getByRole('button', { name: 'Predict another file' }).click()
  await expect(screen.results.getByRole('tabpanel').getByRole('cell', { name: '24.47' })).toBeInViewport()

  const saved = await screen.export('Predictions for the other file: CSV', info.outputPath('predictions.csv'))
  // R's predict(lm(mpg ~ horsepower, Auto), data.frame(horsepower = 98)) is 24.46708.
  expect(saved.toString()).toContain('24.46707')
})
