import { readFileSync } from 'node:fs'
import { read, utils } from '@e965/xlsx'
import { strFromU8, unzipSync } from 'fflate'
import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'
import { violations } from './helpers/axe'

const MARKUP = '<img src=x onerror=alert(1)>'

test('saves and copies a chart and a table', async ({ app }, info) => {
  const { page } = app
  const screen = await AnalysisScreen.ofExample(app, 'Auto')
  const [chart, table] = [0, 1].map((index) => screen.results.getByRole('figure').nth(index))
  const choose = async (block, name) => {
    await block.getByRole('button', { name: 'More ways to export' }).click()
    return page.getByRole('menuitem', { name })
  }

  // 16 cm at 300 DPI, which is 11,811 pixels a metre.
  const png = await screen.save(chart.getByRole('button', { name: 'Save as PNG' }), info.outputPath('chart.png'))
  expect([png.readUInt32BE(16), png.readUInt32BE(png.indexOf('pHYs') + 4)]).toEqual([1890, 11_811])

  await (await choose(chart, 'Set the size and labels…')).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Title').fill(MARKUP)
  await dialog.getByLabel('Unit').selectOption('in')
  await dialog.getByLabel('Width').fill('400')
  await expect(dialog.getByRole('status')).toHaveText('Give a width and height from 1.2 to 39 in.')
  await dialog.getByLabel('Width').fill('5')
  await dialog.getByLabel('Height').fill('3,5')
  await dialog.getByRole('button', { name: 'PDF', exact: true }).click()
  await expect(dialog.getByAltText('Preview')).toHaveAttribute('src', /%26lt%3Bimg/)
  expect(await violations(page)).toEqual([])
  const pdf = await screen.save(dialog.getByRole('button', { name: 'Save PDF…' }), info.outputPath('chart.pdf'))
  const pages = [...pdf.toString('latin1').matchAll(/MediaBox \[0 0 (\S+) (\S+)\]/g)]
  expect(pages.map((box) => box.slice(1).map(Math.round))).toEqual([[5 * 72, 3.5 * 72]])

  const book = read(await screen.save(await choose(table, 'Excel workbook…'), info.outputPath('errors.xlsx')))
  const [first] = utils.sheet_to_json(book.Sheets[book.SheetNames[0]])
  await table.getByRole('button', { name: 'Copy' }).click()
  await expect(page.getByText('Copied the table.')).toBeVisible()
  const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText())
  expect(copied.split('\n')[1].split('\t').slice(0, 2)).toEqual([first.Model, String(first['Cross-validated'])])
  await chart.getByRole('button', { name: 'Copy' }).click()
  await expect(page.getByText('Copied the chart.')).toBeVisible()
})

test('applies saved settings to another file, and reports every analysis', async ({ launch, file }, info) => {
  const data = (name, shift) =>
    file(
      name,
      csv([MARKUP, '=1+1'], 41, (i) => [shift + ((i * 7) % 41), (i * i) % 13]),
    )
  const app = await launch([data('first.csv', 0)])
  for (const name of [MARKUP, '=1+1']) await expect(app.page.getByText(name, { exact: true }).first()).toBeVisible()
  let screen = await (await AnalysisScreen.create(app, 'Bootstrap')).settled()
  await screen.choose('Statistic', 'Median')
  await screen.settled()
  const settings = info.outputPath('settings.json')
  expect(JSON.parse(await screen.export('Save the settings…', settings)).statistic.type).toBe('median')

  await app.openFile(data('second.csv', 100))
  await expect(app.page).toHaveTitle(/second/)
  await app.answerOpenDialog(settings)
  await app.page.getByRole('button', { name: 'Saved settings…' }).click()
  expect((await screen.firstTable(info.outputPath('median.csv')))[0].Estimate).toBe(120)

  screen = await (await AnalysisScreen.create(app, 'Permutation test')).settled()
  await screen.results.getByRole('img').first().hover()
  await expect(app.page.locator('img[src=x]')).toHaveCount(0)
  const word = unzipSync(await screen.export('All 2 analyses: Word', info.outputPath('report.docx')))
  expect(strFromU8(word['word/document.xml'])).toMatch(/1\. Bootstrap.*&lt;img src=x.*<w:tbl>.*2\. Permutation test/)
  expect(Object.keys(word).filter((name) => name.endsWith('.png')).length).toBeGreaterThan(3)

  const pdf = info.outputPath('report.pdf')
  await app.answerSaveDialog(pdf)
  await app.chooseMenu('File', 'Export a report of all analyses', 'PDF…')
  await expect(app.page.getByText('Saved “report.pdf”')).toBeVisible()
  expect(readFileSync(pdf, 'latin1')).toContain('/Title (Report on second.csv)')

  await screen.field('Permutations').fill('0')
  await app.chooseMenu('File', 'Export a report of all analyses', 'Web page…')
  await expect(app.page.getByText('has no current result, so no report was saved')).toBeVisible()
})
