import { readFileSync } from 'node:fs'
import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test, type App } from './helpers/app'
import { violations } from './helpers/axe'

/** Each lesson, with a slider that changes what it finds. */
const LESSONS = {
  'Training error misleads': 'Flexibility (degrees of freedom)',
  'One split is noisy': 'Percent of rows that train',
  'K-fold, one fold at a time': 'Folds (K)',
  'Leave-one-out for free': 'The point’s y',
  'Does cross-validation find the truth?': 'Rows',
  'Junk predictors': 'Useful predictors',
  'The wrong way and the right way': 'Keep the best',
  'One bootstrap sample': 'Rows drawn',
  'The real world and the bootstrap world': 'Rows in a sample',
  'What 90% means': 'Rows in a sample',
  'Time series need blocks': 'Correlation with the previous row',
  'Why the bootstrap flatters a model': 'Rows',
}

/** Their sentence is final as soon as it appears, so the test need not wait for their simulations. */
const SURE_AT_ONCE = /K-fold|real world|blocks|flatters/

async function openLesson(app: App, title: string) {
  const { page } = app
  await app.chooseMenu('View', 'Lessons')
  await page.getByRole('button', { name: title }).click()
  const lesson = page.getByRole('region', { name: 'Lesson', exact: true })
  const findings = lesson.getByRole('group', { name: 'Findings' })
  await findings.waitFor()
  return {
    lesson,
    findings,
    slider: (name: string) => lesson.getByRole('slider', { name, exact: true }),
    figure: (label: string) => findings.locator(`dt:text-is("${label}") + dd`),
    settled: () => expect(lesson).toHaveAttribute('aria-busy', 'false', { timeout: 30_000 }),
    overflow: () =>
      lesson.evaluate((body) => [body.scrollWidth - body.clientWidth, body.scrollHeight - body.clientHeight]),
  }
}

test('opens each lesson on one screen, and its findings follow a control', async ({ app }) => {
  test.slow()
  await app.resize(1280, 720)
  await AnalysisScreen.ofExample(app, 'Portfolio')
  for (const [title, control] of Object.entries(LESSONS)) {
    const { findings, slider, settled, overflow } = await openLesson(app, title)
    if (!SURE_AT_ONCE.test(title)) await settled()
    const before = await findings.getByRole('status').textContent()
    expect(await overflow(), title).toEqual([0, 0])
    await slider(control).press('Home')
    await expect(findings.getByRole('status'), title).not.toHaveText(before)
  }
})

test('moves the point by dragging and by keys, and the formula matches the refit', async ({ app }) => {
  const { page } = app
  const { lesson, figure, slider, settled } = await openLesson(app, 'Leave-one-out for free')
  const handle = lesson.getByRole('button', { name: /The movable point/ })
  const leverage = async () => Number(await figure('Leverage').textContent())
  const far = await leverage()
  await handle.hover()
  const { x, y } = await handle.boundingBox()
  await page.mouse.down()
  await page.mouse.move(x - 200, y - 80, { steps: 5 })
  await page.mouse.up()
  await expect.poll(leverage).toBeLessThan(far / 2)

  const place = Number(await slider('The point’s x').getAttribute('aria-valuetext'))
  await handle.press('Shift+ArrowRight')
  expect(Number(await slider('The point’s x').getAttribute('aria-valuetext'))).toBeCloseTo(place + 1)
  await settled()
  await expect(figure('By the formula')).toHaveText(await figure('By refitting').textContent())
  expect(await violations(page)).toEqual([])
})

test('draws again, plays, presents and exports', async ({ app, file }) => {
  const { page } = app
  await app.resize(1280, 720)
  await app.chooseMenu('View', 'Theme', 'Dark')
  const { lesson, findings, slider, settled, overflow } = await openLesson(app, 'One bootstrap sample')
  const before = await findings.textContent()
  await lesson.getByRole('button', { name: 'Draw again' }).click()
  await expect(findings).not.toHaveText(before)
  await settled()
  expect(await violations(page)).toEqual([])

  const path = file('chart.png', '')
  await app.answerSaveDialog(path)
  await lesson.getByRole('button', { name: 'Save as PNG' }).first().click()
  await expect.poll(() => readFileSync(path).subarray(1, 4).toString()).toBe('PNG')

  const play = lesson.getByRole('button', { name: 'Play: Rows drawn' })
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await play.click()
  await play.click()
  await expect(slider('Rows drawn')).toHaveAttribute('aria-valuetext', '2')
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await play.click()
  await expect.poll(async () => Number(await slider('Rows drawn').getAttribute('aria-valuetext'))).toBeGreaterThan(4)

  const typeSize = () => lesson.evaluate((body) => parseFloat(getComputedStyle(body).fontSize))
  const usual = await typeSize()
  await page.getByRole('button', { name: 'Present' }).click()
  expect(await typeSize()).toBeGreaterThan(1.2 * usual)
  expect(await overflow()).toEqual([0, 0])
  await page.keyboard.press('PageDown')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The real world and the bootstrap world')
  await page.keyboard.press('Escape')
  expect(await typeSize()).toBe(usual)
})

test('links to lessons from a setting, a chart and a warning', async ({ app, file }) => {
  const { page } = app
  const heading = page.getByRole('heading', { level: 1 })
  const screen = await AnalysisScreen.ofExample(app, 'Auto')
  await screen.settings.getByTitle('Lesson: K-fold').click()
  await expect(heading).toHaveText('K-fold, one fold at a time')
  await page.getByRole('region', { name: 'Analyses' }).getByRole('button').first().click()
  await screen.results.getByRole('button', { name: 'Why?' }).first().click()
  await expect(heading).toHaveText('Does cross-validation find the truth?')

  await app.openFile(
    file(
      'waves.csv',
      csv(['level'], 200, (row) => [Math.sin(row / 3)]),
    ),
  )
  await expect(page).toHaveTitle(/waves/)
  await AnalysisScreen.create(app, 'Bootstrap')
  await screen.results.getByRole('status').getByRole('button', { name: 'Why?' }).click()
  await expect(heading).toHaveText('Time series need blocks')
})

test('opens a lesson in the workbench, but not over unsaved work', async ({ app }) => {
  const { page } = app
  await AnalysisScreen.ofExample(app, 'Auto')
  const screen = await AnalysisScreen.create(app, 'Bootstrap')
  const { figure, settled } = await openLesson(app, 'Junk predictors')
  await settled()
  const error = Number(await figure('10-fold').textContent())
  const open = page.getByRole('button', { name: 'Open in the workbench' })

  await app.answerPrompts('Cancel')
  await open.click()
  await expect.poll(() => app.prompts()).toHaveLength(1)
  await expect(page.getByRole('region', { name: 'Analyses' }).getByRole('button')).toHaveCount(2)

  await app.answerPrompts('Don’t save')
  await open.click()
  await expect(page).toHaveTitle(/^Junk predictors/)
  await screen.settled()
  await expect(screen.results.getByRole('table').first()).toContainText(String(error).slice(0, 3))
})

test('shows the wrong way on the user’s data, and hands over only the right way', async ({ app }) => {
  const { page } = app
  const screen = await AnalysisScreen.ofExample(app, 'Penguins')
  const { lesson, findings, slider } = await openLesson(app, 'The wrong way and the right way')
  await lesson.getByLabel('Data', { exact: true }).selectOption({ label: 'Yours: predict “species”' })
  await expect(findings).toContainText('screens nothing out')
  await expect(slider('Predictors')).toBeDisabled()
  await slider('Keep the best').press('Home')
  await expect(findings).toContainText('With the best 1 of 6 predictors')

  await page.getByRole('button', { name: 'Open in the workbench' }).click()
  await expect(page.getByRole('region', { name: 'Analyses' }).getByRole('button')).toHaveCount(2)
  await screen.settled()
  await expect(screen.results).toContainText('Nearest neighbours')
})
