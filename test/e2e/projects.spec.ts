import { existsSync, readdirSync, readFileSync, watch } from 'node:fs'
import { dirname } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'
import { violations } from './helpers/axe'
import { Grid } from './helpers/grid'

function workbook() {
  const book = XLSX.utils.book_new()
  const harvest = [
    ['Field trial'],
    [],
    ['yield', 'sown'],
    ...[4, 7, 5, 9].map((value, i) => [value, `0${i + 2}/01/2024`]),
  ]
  XLSX.utils.book_append_sheet(
    book,
    XLSX.utils.aoa_to_sheet([
      ['rain', 'sun'],
      [1, 2],
      [3, 4],
    ]),
    'Weather',
  )
  XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(harvest), 'Harvest')
  return XLSX.write(book, { type: 'buffer', bookType: 'xlsx' })
}

test('imports a workbook, pastes, edits, undoes, saves, restarts and reopens', async ({ launch, file }, info) => {
  const bytes = workbook()
  const source = file('trial.xlsx', bytes)
  const app = await launch([source])
  const { page } = app
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Harvest').check()
  await expect(dialog).toContainText('2024-01-03')
  expect(await violations(page)).toEqual([])
  await dialog.getByRole('button', { name: 'Read month first' }).click()
  await expect(dialog).toContainText('2024-03-01')
  await dialog.getByRole('button', { name: 'Open' }).click()
  await page.getByRole('button', { name: /import note/ }).click()
  await expect(page.getByRole('region', { name: 'Import notes' })).toContainText('Field trial')

  const grid = new Grid(app)
  await grid.cell(4, 0).click()
  await grid.paste('6\t2024-06-01\r\n8\t2024-07-01\r\n')
  await expect(page.getByText('6 rows, 2 columns')).toBeVisible()
  await grid.cell(0, 0).click()
  await grid.type('4.5\n70\n')
  await page.keyboard.press('ControlOrMeta+Z')
  const edited = ['4.5', '7', '5', '9', '6', '8']
  await grid.expectColumn(0, edited)
  const screen = await (await AnalysisScreen.create(app, 'Bootstrap')).settled()
  const shown = await screen.results.innerText()

  // Closing asks. Choosing the workbook in the dialog saves beside it.
  await app.answerPrompts('Cancel')
  const close = () => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await close()
  await expect.poll(() => app.prompts()).toEqual(['Save your changes to “trial.xlsx”?'])
  await app.answerPrompts('Save')
  await app.answerSaveDialog(source)
  await Promise.all([app.electron.waitForEvent('close'), close()])
  expect(readFileSync(source).equals(bytes)).toBe(true)
  expect(readdirSync(info.outputPath('profile', 'recovery'))).toEqual([])

  const again = await launch()
  await again.page.getByRole('button', { name: /^trial\.xlsx\.bootfold/ }).click()
  const reopened = await new AnalysisScreen(again).settled()
  expect(await reopened.results.innerText()).toBe(shown)
  await again.page.getByRole('button', { name: /^Data/ }).click()
  await new Grid(again).expectColumn(0, edited)

  // A result that had been worked out again would have another running time.
  await again.answerSaveDialog(info.outputPath('copy.bootfold'))
  await again.chooseMenu('File', 'Save project as…')
  await expect(again.page.getByRole('button', { name: 'Saved copy.bootfold' })).toBeVisible()
  const [first, copy] = [`${source}.bootfold`, info.outputPath('copy.bootfold')].map((path) =>
    readFileSync(path, 'latin1'),
  )
  expect(copy).toBe(first)

  await again.openFile(file('cut.bootfold', readFileSync(`${source}.bootfold`).subarray(0, -1)))
  await expect(again.page.getByRole('alert')).toContainText('is damaged')
})

test('offers the import options when a file cannot be read without one', async ({ launch, file }) => {
  const { page } = await launch([file('long-row.csv', `${csv(['a', 'b'], 30, (i) => [i, i * i])}\n5,6,7\n8,9`)])
  await page.getByRole('button', { name: 'Import options' }).click()
  await page.getByLabel('Cut long rows').check()
  await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click()
  await expect(page.getByText('32 rows, 2 columns')).toBeVisible()
})

test('previews and cancels a large file, and loses nothing when killed during a save', async ({
  launch,
  file,
}, info) => {
  const row = Array.from({ length: 20 }, (_, column) => column + 2)
  const header = row.map((value) => `x${value}`)
  const source = file('large.csv', `${csv(header, 0, () => [])}${`\n${row}`.repeat(600_000)}`)
  const app = await launch()
  const { page } = app
  // Millions of distinct texts take many seconds to read, however quick the machine.
  await app.openFile(
    file(
      'slow.csv',
      csv(header, 300_000, (i) => row.map((value) => `T${value}-${(i * 7919) % 300_007}`)),
    ),
  )
  await expect(page.getByRole('dialog').getByRole('progressbar')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByRole('grid')).toBeHidden()

  await app.openFile(source)
  const grid = new Grid(app)
  await grid.cell(0, 0).click()
  await grid.type('7\n')
  const path = info.outputPath('large.bootfold')
  await app.answerSaveDialog(path)
  await app.chooseMenu('File', 'Save project')
  await expect(page.getByRole('button', { name: 'Saved large.bootfold' })).toBeVisible()
  const saved = readFileSync(path)

  await grid.type('8\n')
  const recovery = info.outputPath('profile', 'recovery')
  const autosave = `${recovery}/${readdirSync(recovery)[0]}/autosave.json`
  await expect.poll(() => existsSync(autosave) && readFileSync(autosave, 'utf8')).toContain('"text":"8"')

  const pids = [await app.servicePid(), await app.electron.evaluate(() => process.pid)]
  const watcher = watch(dirname(path)).once('change', () => pids.forEach((pid) => process.kill(pid, 'SIGKILL')))
  await Promise.all([app.electron.waitForEvent('close'), app.chooseMenu('File', 'Save project').catch(() => {})])
  watcher.close()
  expect(readdirSync(dirname(path)).some((name) => name.startsWith('large.bootfold.tmp'))).toBe(true)
  expect(readFileSync(path).equals(saved)).toBe(true)

  const again = await launch()
  const recover = again.page.getByRole('button', { name: 'Recover' })
  await recover.waitFor()
  expect(await violations(again.page)).toEqual([])
  await recover.press('Enter')
  const recovered = new Grid(again)
  await recovered.expectColumn(0, ['7', '8', '2'])
  await expect(again.page.getByText('Unsaved changes')).toBeVisible()
  await again.page.getByRole('button', { name: 'Undo' }).click()
  await recovered.expectColumn(0, ['7', '2', '2'])
})
