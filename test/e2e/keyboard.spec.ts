import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'
import { Grid } from './helpers/grid'

function keysOf(page) {
  const { keyboard } = page
  const button = (name, within = page) => within.getByRole('button', { name }).first()
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key)
  }
  async function reach(target, key = 'Tab') {
    const element = await target.elementHandle()
    for (let presses = 0; presses < 70; presses++) {
      if (await element.evaluate((element) => element.matches(':focus-visible'))) return
      await keyboard.press(key)
    }
    throw new Error(`${key} never reaches ${target}`)
  }
  const use = (target, key?) => reach(target, key).then(() => press('Enter'))
  return { button, press, reach, use }
}

test('from the first screen to a saved figure, an edit and a lesson, by keyboard alone', async ({ app }, info) => {
  const { page } = app
  const { keyboard } = page
  const screen = new AnalysisScreen(app)
  const { button, press, reach, use } = keysOf(page)

  await use(button(/^Auto/))
  await screen.settled()
  await expect(screen.settings).toBeFocused()
  await use(screen.field('Predictors'))
  await expect(page.getByLabel('Search columns')).toBeFocused()
  await keyboard.type('wei')
  await press('Enter', 'Escape')
  await expect(screen.field('Predictors')).toHaveText('horsepower, weight')
  await expect(screen.field('Predictors')).toBeFocused()
  await reach(screen.field('Polynomial degree'))
  await keyboard.type('1-3')
  await reach(screen.field('Scheme'))
  await press('Space', 'ArrowDown', 'Enter')
  await expect(screen.results).toContainText(/Of 3 candidates.*leave-one-out/)

  // The button goes once it is pressed, and the focus stays with the results.
  await screen.settled()
  await use(button('Add nested cross-validation'))
  await expect(screen.results).toBeFocused()
  await screen.settled()

  const more = button('More ways to export')
  await use(more)
  await use(page.getByRole('menuitem', { name: 'Set the size and labels…' }), 'ArrowDown')
  await expect(page.getByLabel('Title')).toBeFocused()
  await app.answerSaveDialog(info.outputPath('figure.png'))
  await press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByText('Saved “figure.png”')).toBeVisible()
  await expect(more).toBeFocused()
  await reach(page.getByRole('tab', { selected: true }))
  await press('End')
  await expect(page.getByRole('tabpanel', { name: 'Methods' })).toContainText('leave-one-out')

  const grid = new Grid(app)
  await use(button(/^Data/), 'Shift+Tab')
  await grid.type('20\n')
  await grid.expectColumn(0, ['20'])
  await press('Alt+Enter')
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused()
  await grid.type('economy\n')
  await expect(grid.heading('economy')).toBeVisible()
  await expect(grid.element).toBeFocused()
  await use(button('Filter rows'), 'Shift+Tab')
  await grid.type('weight < 2000\n')
  await expect(page.getByText(/Analyses use \d+ of 392 rows/)).toBeVisible()

  await use(button('Manual'), 'Shift+Tab')
  await use(page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'Lessons' }), 'Shift+Tab')
  await expect(page.getByRole('article', { name: 'Lessons' })).toBeFocused()
  await press('Escape')
  await use(button('Lessons'), 'Shift+Tab')
  await use(button('Training error misleads'))
  const findings = page.getByRole('group', { name: 'Findings' })
  const before = await findings.textContent()
  await reach(page.getByRole('slider').first())
  await press('End')
  await expect(findings).not.toHaveText(before)
})

test('answers an import’s question and sets a rare option, by keyboard alone', async ({ launch, file }) => {
  const visits = csv(['day', 'dose'], 9, (i) => [`0${i + 1}/02/2024`, i === 1 ? -99 : i])
  const app = await launch([file('visits.csv', visits)])
  const { page } = app
  const { button, press, reach, use } = keysOf(page)
  await use(button('Read month first'))
  await expect(page.getByRole('dialog')).toContainText('2024-03-02')
  await use(button('More options'))
  await reach(page.getByLabel('Read as missing'))
  await page.keyboard.type('-99')
  await press('Tab')
  await expect(page.getByRole('dialog').getByRole('cell', { name: '-99' })).toBeHidden()
  await use(button('Open', page.getByRole('dialog')))
  await new Grid(app).expectColumn(1, ['0', 'missing', '2'])
})
