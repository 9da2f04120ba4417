// The screens and dialogs that the walks do not reach. Only `npm run test:packaged` runs these.
import { utils, write } from '@e965/xlsx'
import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'
import { Grid } from './helpers/grid'
import { review } from './helpers/review'

test('the data screens', async ({ app, file }) => {
  const { page } = app
  const grid = new Grid(app)
  const click = (name) => page.getByRole('button', { name, exact: true }).click()
  const reviewAndClose = async (step) => {
    await review(app, step)
    await page.keyboard.press('Escape')
  }
  await click('Empty sheet')
  await review(app, 'an empty sheet')
  await AnalysisScreen.create(app, 'Prediction error')
  await expect(page.getByRole('alert')).toContainText('The sheet is empty')
  await review(app, 'an analysis with no rows')

  await app.openFile(file('broken.xlsx', 'PK\x03\x04'))
  await expect(page.getByText(/damaged/)).toBeVisible()
  await review(app, 'a file that cannot be read')
  const book = utils.book_new(utils.aoa_to_sheet([['Read me'], ['See the next sheet']]), 'Notes')
  const rows = Array.from({ length: 30 }, (_, i) => [i % 7, `0${1 + (i % 9)}/02/2024`, i % 3 ? 'a' : 'b'])
  utils.book_append_sheet(book, utils.aoa_to_sheet([['dose', 'day', 'arm'], ...rows]), 'Trial')
  await app.openFile(file('trial.xlsx', write(book, { type: 'buffer', bookType: 'xlsx' })))
  await page.getByRole('radio', { name: 'Trial' }).check()
  await expect(page.getByRole('button', { name: 'Open', exact: true })).toBeEnabled()
  await review(app, 'importing')
  await click('Open')

  await click('Column details')
  await review(app, 'column details')
  await grid.cell(1, 0).click({ button: 'right' })
  await reviewAndClose('the menu of a cell')
  await grid.cell(1, 0).click()
  await grid.type('high\n')
  await expect(page.getByRole('dialog')).toBeVisible()
  await reviewAndClose('a value that does not fit')
  await click('Compute a column')
  await page.keyboard.type('log(')
  await review(app, 'computing a column')
  await page.keyboard.press('Escape')
  await click('Cancel')
  await grid.formula('Filter rows', 'dose > 2')
  await review(app, 'a filter')
  await click('Start')
  await review(app, 'recent files')
  await app.chooseMenu('Help', 'Manual')
  await expect(page.getByRole('heading', { name: 'Getting started' })).toBeVisible()
  await review(app, 'the manual')
})

test('the analysis screens', async ({ app, file }) => {
  const { page } = app
  const screen = await AnalysisScreen.ofExample(app, 'Penguins')
  await review(app, 'comparing models')
  await screen.results.getByRole('button', { name: 'More ways to export' }).first().click()
  await page.getByRole('menuitem', { name: 'Show the chart’s data' }).click()
  await review(app, 'the data of a chart')
  await page.keyboard.press('Escape')
  await (await AnalysisScreen.create(app, 'Permutation test')).settled()
  await review(app, 'a permutation test')
  await screen.field('Permutations').fill('0')
  await screen.settled()
  await review(app, 'a faulty setting')

  await app.openFile(
    file(
      'long.csv',
      csv(['x'], 20_000, (i) => [Math.sin(i * i)]),
    ),
  )
  await expect(page).toHaveTitle(/long/)
  await AnalysisScreen.create(app, 'Bootstrap')
  await screen.field('Replicates').fill('9,000,000')
  await expect(page.getByText(/about .* left/)).toBeVisible()
  await expect(screen.results).toContainText('So far')
  await review(app, 'a long job')
  await page.getByRole('button', { name: 'Cancel' }).click()
  await review(app, 'a cancelled job')
})

test('the lessons', async ({ app }) => {
  const { page } = app
  // With data open, the sidebar leaves a lesson the least room.
  await AnalysisScreen.ofExample(app, 'Portfolio')
  await app.chooseMenu('View', 'Lessons')
  await expect(page.getByRole('listitem')).toHaveCount(12)
  await review(app, 'the list')
  await page.getByRole('listitem').first().getByRole('button').click()
  for (let lesson = 1; lesson <= 12; lesson++) {
    await expect(page.getByRole('region', { name: 'Lesson', exact: true })).toHaveAttribute('aria-busy', 'false')
    await review(app, `lesson ${lesson}`)
    await page.getByRole('button', { name: lesson < 12 ? 'Next lesson' : 'Present' }).click()
  }
  await review(app, 'presenting')
})
