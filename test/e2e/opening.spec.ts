import { csv, expect, test } from './helpers/app'

const PLANTS = 'height,soil,sown\n12.5,clay,2024-03-01\n,sand,2024-03-02\n9.25,clay,2024-03-05\n'

test('shows a file passed as an argument, with the type of each column', async ({ launch, file }) => {
  const { page } = await launch([file('plants.csv', PLANTS)])
  await expect(page.getByText('3 rows, 3 columns')).toBeVisible()
  for (const text of ['number, 1 missing', '2 levels', 'date', '9.25', '2024-03-05']) {
    await expect(page.getByRole('grid').getByText(text, { exact: true })).toBeVisible()
  }
})

test('opens a dropped file, and keeps it when the next ones are bad', async ({ app, file }) => {
  const path = file('plants.csv', PLANTS)
  await app.dropFile(path)
  await expect(app.page.getByRole('grid').getByText('9.25')).toBeVisible()

  await app.openFile(path.replace('plants.csv', 'gone.csv'))
  await expect(app.page.getByRole('alert')).toContainText('gone.csv')
  await app.openFile(
    file(
      'photo.csv',
      Uint8Array.from({ length: 4000 }, (_, i) => (i * i) % 251),
    ),
  )
  await expect(app.page.getByRole('alert')).toContainText('binary file')
  await expect(app.page.getByRole('grid').getByText('9.25')).toBeVisible()
})

test('gives the page no Node, and no file that the user did not choose', async ({ app, file }) => {
  expect(await app.page.evaluate(() => typeof require + typeof process)).toBe('undefinedundefined')
  const reply = await app.page.evaluate(
    (path) => window.bootfold.calls.readSource({ source: { kind: 'file', path }, options: {} }),
    file('a.csv', PLANTS),
  )
  expect(reply).toEqual({ fault: expect.stringContaining('was not chosen') })
})

test('pages through a long table, also after the service is killed', async ({ app, file }) => {
  await app.openFile(
    file(
      'long.csv',
      csv(['a', 'b'], 200_000, (i) => [i + 0.5, i % 7]),
    ),
  )
  await expect(app.page.getByRole('grid').getByText('3.5', { exact: true })).toBeVisible()
  const pid = await app.servicePid()
  process.kill(pid, 'SIGKILL')
  await expect.poll(async () => (await app.servicePid()) ?? pid).not.toBe(pid)

  await app.page.getByRole('grid').press('ControlOrMeta+ArrowDown')
  await expect(app.page.getByText('199999.5')).toBeVisible()
  expect(await app.page.getByRole('gridcell').count()).toBeLessThan(200)
})

test('remembers the theme and the size of the window', async ({ launch }) => {
  const first = await launch()
  await first.chooseMenu('View', 'Theme', 'Dark')
  await first.resize(1111, 700)
  await first.page.waitForFunction(() => innerWidth === 1111)
  await first.electron.close()

  const { page } = await launch()
  expect(await page.evaluate(() => [innerWidth, matchMedia('(prefers-color-scheme: dark)').matches])).toEqual([
    1111,
    true,
  ])
})
