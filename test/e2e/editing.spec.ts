import { writeFileSync } from 'node:fs'
import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'
import { violations } from './helpers/axe'
import { Grid } from './helpers/grid'

test('fills an empty sheet by keyboard, and copies, sorts and reshapes it', async ({ app }) => {
  const { page } = app
  const grid = new Grid(app)
  await page.getByRole('button', { name: 'Empty sheet' }).click()
  await expect(grid.element).toBeFocused()
  await expect(grid.heading('B')).toBeVisible()
  await grid.type('3\tclay\t0.5\n1\tsand\t1.5\n2\tclay\n')
  await expect(page.getByText('3 rows, 3 columns')).toBeVisible()
  await expect(grid.heading('C')).toContainText('number, 1 missing')

  for (const key of ['ControlOrMeta+Home', 'Shift+ArrowDown', 'Shift+End', 'ControlOrMeta+C'])
    await page.keyboard.press(key)
  await expect.poll(() => grid.clipboard()).toBe('3\tclay\t0.5\r\n1\tsand\t1.5\r\n')

  await grid.cell(0, 0).click()
  await grid.type('tall\n')
  await expect(page.getByRole('dialog')).toContainText('“tall” is not a number')
  expect(await violations(page)).toEqual([])
  await page.keyboard.press('Escape')
  await expect(grid.element).toBeFocused()

  await grid.command(grid.heading('A'), 'Sort ascending')
  await grid.expectColumn(0, ['1', '2', '3'])
  await grid.command(grid.cell(0, 1), 'Delete row')
  await page.getByRole('button', { name: 'Remove the sort' }).click()
  await grid.command(grid.cell(1, 0), 'Insert row above')
  await grid.expectColumn(0, ['3', 'missing', '2'])
  await grid.command(grid.cell(0, 1), 'Delete column')
  await grid.expectColumn(1, ['0.5', 'missing', 'missing'])
  await app.chooseMenu('Edit', 'Undo')
  await grid.expectColumn(1, ['clay', 'missing', 'clay'])

  await page.keyboard.press('Alt+Enter')
  await expect(page.getByLabel('Name')).toBeFocused()
  await grid.type('soil\n')
  await expect(grid.heading('soil')).toBeVisible()
  await grid.formula('Filter rows', 'A > 2')
  await expect(page.getByText('Analyses use 1 of 3 rows')).toBeVisible()
  for (const theme of ['Light', 'Dark']) {
    await app.chooseMenu('View', 'Theme', theme)
    expect(await violations(page)).toEqual([])
  }
})

test('marks results as stale, carries a rename into them, and keeps all through a fault and a reload', async ({
  launch,
  file,
}, info) => {
  const data = (step: number) => csv(['x', 'g'], 40, (i) => [step * i + 0.5, 'ab'[i % 2]])
  const path = file('data.csv', data(1))
  const app = await launch([path])
  const { page } = app
  const grid = new Grid(app)
  const show = (name: RegExp) => page.getByRole('navigation').getByRole('button', { name }).first().click()
  await grid.formula('Compute a column', '2 * x', 'twice')
  const screen = await AnalysisScreen.create(app, 'Bootstrap')
  await screen.choose('Statistic', 'Your own formula')
  await screen.field('Formula').fill('mean(x) + mean(twice)')
  await screen.settled()

  await show(/^Data/)
  await grid.heading('x').dblclick()
  await page.getByLabel('Name').fill('dose mg')
  await page.keyboard.press('Enter')
  await grid.type('40.5\n')
  await expect(grid.cell(0, 2)).toHaveText('81')
  await grid.cell(0, 2).click()
  await grid.type('1\n')
  await expect(page.getByText('its cells cannot be typed in')).toBeVisible()
  await grid.formula('Filter rows', 'twice > 0')
  await expect(page.getByText('40 of 40 rows')).toBeVisible()

  writeFileSync(path, data(2))
  const pid = await app.servicePid()
  process.kill(pid, 'SIGKILL')
  await expect.poll(async () => (await app.servicePid()) ?? pid).not.toBe(pid)
  await show(/^Bootstrap/)
  await expect(screen.field('Formula')).toHaveValue('mean(`dose mg`) + mean(twice)')
  await expect(screen.results).toContainText('The data have changed')

  async function estimate(name: string) {
    await screen.results.getByRole('button', { name: 'Run again' }).click()
    return (await screen.firstTable(info.outputPath(name)))[0].Estimate
  }
  // Three times the mean, which was 20 before 40 was added to one of the 40 rows.
  expect(await estimate('edited.csv')).toBeCloseTo(63, 10)
  await expect(screen.results).toContainText('only rows where twice > 0')

  await app.answerPrompts('Reload')
  await app.chooseMenu('File', 'Reload from file')
  expect(await estimate('reloaded.csv')).toBeCloseTo(3 * 39.5, 10)
  expect(await app.prompts()).toEqual(['Read the data again?'])
})
