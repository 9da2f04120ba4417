import { utils, write } from '@e965/xlsx'
import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'
import { violations } from './helpers/axe'
import { review, reviewDetails } from './helpers/review'

/** Park and Miller's generator, from −0.5 to 0.5. */
function noise(state = 1) {
  return () => (state = (state * 16807) % 2147483647) / 2147483647 - 0.5
}

test('a student does the textbook’s lab on Auto', async ({ app }, info) => {
  await review(app, 'the first screen')
  const screen = await AnalysisScreen.ofExample(app, 'Auto')
  await review(app, 'the example')
  await screen.field('Polynomial degree').fill('1-5')
  await screen.choose('Scheme', 'Leave-one-out')
  // From R's boot::cv.glm.
  const rows = await screen.firstTable(info.outputPath('errors.csv'))
  const errors = rows.map((row) => Object.values(row)[1].toFixed(4))
  expect(errors.slice(0, 5)).toEqual(['24.2315', '19.2482', '19.3350', '19.4244', '19.0332'])
  await reviewDetails(app)

  await (await AnalysisScreen.create(app, 'Bootstrap')).settled()
  await review(app, 'a new bootstrap')
  await screen.choose('Statistic', 'Regression coefficients')
  await screen.pickColumns('Predictors', 'horsepower')
  // R's lm gives the slope, and the sandwich formula its standard error.
  const [, slope] = await screen.firstTable(info.outputPath('line.csv'))
  expect(slope.Estimate).toBeCloseTo(-0.1578447, 6)
  expect(slope['Standard error']).toBeCloseTo(0.0074, 3)
  await reviewDetails(app)
  expect(await violations(app.page)).toEqual([])
})

test('a clinician gets an honest AUC and a figure from a messy workbook', async ({ app, file }, info) => {
  const next = noise()
  const rows = [['Ward 4 cohort'], [], ['Patient ID', 'Age', 'Lactate', 'Sepsis', 'Notes']]
  for (let patient = 0; patient < 150; patient++) {
    const [age, risk] = [Math.round(60 + 40 * next()), next()]
    for (const visit of [0, 1, 2]) {
      const lactate = rows.length % 45 ? 2 + risk + next() : 'n/a'
      const sepsis = risk > 0.4 ? ['Yes', 'yes ', 'Yes'][visit] : 'No'
      rows.push([`P${patient}`, age, lactate, sepsis, rows.length % 31 ? null : 'haemolysed'])
    }
  }
  const book = write(utils.book_new(utils.aoa_to_sheet(rows)), { type: 'buffer', bookType: 'xlsx' })
  await app.answerOpenDialog(file('cohort.xlsx', book))
  await app.page.getByRole('button', { name: 'Open a file…' }).click()
  await expect(app.page.getByRole('grid')).toContainText('P0')
  await review(app, 'the data')
  const screen = await AnalysisScreen.create(app, 'Prediction error')
  await expect(screen.results).toContainText('Before this runs')
  await expect(screen.results.getByRole('table')).toHaveCount(0)
  await review(app, 'a question')
  expect(await violations(app.page)).toEqual([])

  await screen.results.getByRole('button', { name: 'Keep each Patient ID together' }).click()
  await screen.settled()
  await review(app, 'a rare outcome')
  await screen.results.getByRole('button', { name: 'Score by AUC' }).click()
  // Lactate is 0.5 higher in sepsis, with uniform noise, which makes its true AUC 0.83.
  await expect(screen.results).toContainText(/predicts “Sepsis” with a cross-validated AUC of 0\.[78]/)
  await expect(screen.results).toContainText(/440 rows \(10 left out\).*each “Patient ID” kept together/)
  await review(app, 'the AUC')
  const curve = screen.results.getByRole('figure').filter({ hasText: 'ROC curve' })
  await expect(curve).toContainText('The AUC is the one in the table')
  const png = await screen.save(curve.getByRole('button', { name: 'Save as PNG' }), info.outputPath('roc.png'))
  expect(png.toString('latin1', 1, 4)).toBe('PNG')
  await review(app, 'the ROC curve')
  await curve.getByRole('button', { name: 'More ways to export' }).click()
  await app.page.getByRole('menuitem', { name: 'Set the size and labels…' }).click()
  await app.page.getByRole('button', { name: 'One column' }).click()
  await review(app, 'a figure')
  await app.page.getByRole('button', { name: 'Close' }).click()
  await screen.results.getByRole('button', { name: 'Export', exact: true }).click()
  await review(app, 'the export menu')
  await app.page.keyboard.press('Escape')

  await AnalysisScreen.create(app, 'Bootstrap')
  await expect(screen.results).toContainText('150 clusters of Patient ID')
  await screen.settled()
  await review(app, 'a clustered bootstrap')
  expect(await violations(app.page)).toEqual([])
})

test('an analyst goes from daily prices to an interval for a ratio, and a backtest', async ({ launch, file }) => {
  const next = noise()
  let [growth, price] = [0, 100]
  const row = (day) => {
    growth = 0.6 * growth + next() / 20
    price *= 1.002 + growth
    return [
      new Date(Date.UTC(2024, 0, day + 1)).toISOString().slice(0, 10),
      price.toFixed(3),
      (50 + day / 9).toFixed(2),
    ]
  }
  const app = await launch([file('prices.csv', csv(['date', 'fund', 'index'], 300, row))])
  await app.chooseMenu('View', 'Theme', 'Dark')
  await app.page.getByRole('grid').waitFor()
  await review(app, 'the data')
  const screen = await AnalysisScreen.create(app, 'Bootstrap')
  const { results } = screen
  await screen.choose('Statistic', 'Your own formula')
  await screen.field('Formula').fill('mean(fund) / sd(fund)')
  await expect(results).toContainText(/sd\(fund\) is.*trends or wanders/)
  await screen.settled()
  await review(app, 'a formula')

  await results.getByRole('button', { name: 'Use returns' }).click()
  await expect(results).toContainText('as returns')
  await expect(results).not.toContainText('trends or wanders')
  await screen.settled()
  await review(app, 'returns')
  await results.getByRole('button', { name: 'Use blocks' }).click()
  await expect(results).toContainText('stationary blocks of mean length')
  await expect(results).toContainText('Standard error against block length')
  await expect(results).not.toContainText('is autocorrelated')
  await screen.settled()
  await review(app, 'blocks')
  expect(await violations(app.page)).toEqual([])

  await AnalysisScreen.create(app, 'Prediction error')
  await screen.settled()
  await review(app, 'a question')
  await results.getByRole('button', { name: 'Use rolling origin' }).click()
  await expect(results).toContainText('rolling origin by “date” from the first 150 rows')
  await screen.settled()
  await review(app, 'a backtest')
  expect(await violations(app.page)).toEqual([])
})

test('a biologist classifies 80 samples by 20,000 genes, and screening finds nothing in noise', async ({
  launch,
  file,
}) => {
  const next = noise()
  const genes = Array.from({ length: 20_000 }, (_, j) => `gene${j}`)
  const row = (i) => [`S${i}`, i % 2 ? 'tumour' : 'normal', ...genes.map(() => next().toFixed(2))]
  const app = await launch([file('genes.csv', csv(['sample', 'tissue', ...genes], 80, row))])
  await app.page.getByRole('grid').waitFor()
  await review(app, 'the data')
  const screen = await AnalysisScreen.create(app, 'Prediction error')
  await expect(screen.field('Response')).toHaveText('tissue')
  await expect(screen.field('Model')).toHaveValue('Lasso')
  await reviewDetails(app)

  await screen.choose('Model', 'Nearest centroid')
  await screen.settings.getByRole('button', { name: 'Advanced options' }).click()
  await screen.field('Screen predictors').click()
  await expect(screen.results).toContainText('screened to at most 100 predictors in each training set')
  // The truth is 0.5. Screening before the split would give nearly 0.
  await expect(screen.results).toContainText(/error rate of 0\.[3-6]/)
  await screen.settled()
  await review(app, 'screening')
  expect(await violations(app.page)).toEqual([])

  await screen.field('Predictors').click()
  await expect(app.page.getByRole('option', { name: 'gene0' })).toBeVisible()
  expect(await app.page.getByRole('listbox').getByRole('option').count()).toBeLessThan(40)
  await review(app, 'picking genes')
  await app.page.getByLabel('Search columns').fill('gene1999')
  await app.page.getByRole('button', { name: 'Select all' }).click()
  await expect(screen.field('Predictors')).toHaveText('11 columns')
})
