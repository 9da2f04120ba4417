import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'

test('gives the textbook’s leave-one-out errors on Auto', async ({ app }, info) => {
  await AnalysisScreen.ofExample(app, 'Auto')
  const screen = await AnalysisScreen.create(app, 'Prediction error')
  await expect(screen.field('Response')).toHaveText('mpg')
  await screen.pickColumns('Predictors', 'horsepower')
  await screen.field('Polynomial degree').fill('1-5')
  await screen.choose('Scheme', 'Leave-one-out')

  // From R's boot::cv.glm.
  const rows = await screen.firstTable(info.outputPath('errors.csv'))
  const errors = rows.map((row) => Object.values(row)[1].toFixed(4))
  expect(errors.slice(0, 5)).toEqual(['24.2315', '19.2482', '19.3350', '19.4244', '19.0332'])
  await expect(screen.results.getByRole('table').first()).toContainText('24.23')
})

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

test('proposes grouped folds for repeated subjects before it runs', async ({ launch, file }) => {
  const visits = csv(['subject', 'dose', 'y'], 120, (i) => [`s${i >> 2}`, (i * 7) % 23, (i >> 2) + Math.sin(i)])
  const screen = await AnalysisScreen.create(await launch([file('visits.csv', visits)]), 'Prediction error')
  await expect(screen.results).toContainText('Before this runs')
  await expect(screen.results.getByRole('table')).toHaveCount(0)

  await screen.results.getByRole('button').first().click()
  await expect(screen.field('Keep together')).toHaveText('subject')
  await expect(screen.results.getByRole('table').first()).toBeVisible()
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

test('searches and selects among thousands of columns', async ({ launch, file }) => {
  const names = Array.from({ length: 5000 }, (_, j) => `gene${j}`)
  const wide = csv(['y', ...names], 20, (i) => [
    Math.cos(i),
    ...names.map((_, j) => Math.sin(i * i + j * j * i).toFixed(3)),
  ])
  const app = await launch([file('wide.csv', wide)])
  const screen = await AnalysisScreen.create(app, 'Prediction error')
  await screen.field('Predictors').click()
  await expect(app.page.getByRole('option', { name: 'gene0' })).toBeVisible()
  expect(await app.page.getByRole('listbox').getByRole('option').count()).toBeLessThan(40)
  await app.page.getByLabel('Search columns').fill('gene499')
  await app.page.getByRole('button', { name: 'Select all' }).click()
  await expect(screen.field('Predictors')).toHaveText('11 columns')
})
