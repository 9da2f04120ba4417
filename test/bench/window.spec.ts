// npm run bench:window: prints how quickly the packaged app answers. It holds nothing to a limit.
import { AnalysisScreen } from '../e2e/helpers/analysis'
import { expect, test } from '../e2e/helpers/app'
import { packageInto, startRelease } from '../e2e/helpers/release'
import { simulate } from './simulate.mts'
import { median, megabytes, show, timeChange, timeCharts, watchFreezes } from './window-timing'

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
test('launch', async ({}, info) => {
  const { executable } = packageInto(info.outputPath('dist'))
  const times = []
  for (let launch = 0; launch < 5; launch++) {
    const started = Date.now()
    const { page, stop } = await startRelease(executable, info.outputPath(`profile-${launch}`))
    // The page is empty until the first screen is mounted, so its first paint is of that.
    const painted = await page.waitForFunction(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint')
      return paint && performance.timeOrigin + paint.startTime
    })
    times.push((await painted.jsonValue()) - started)
    await stop()
  }
  show('Launch to the first screen, with a new profile', median(times))
})

test('small data', async ({ app }) => {
  const { page } = app
  const screen = await AnalysisScreen.ofExample(app, 'Auto')
  const [times, memory] = [[], []]
  for (let change = 0; change < 50; change++) {
    await screen.field('Scheme').focus()
    times.push(
      await timeChange(page, 'change', '[aria-label=Results] table', () =>
        screen.choose('Scheme', change % 2 ? 'K-fold' : 'Leave-one-out'),
      ),
    )
    await screen.settled()
    memory.push(megabytes(await app.servicePid(), 'VmRSS'))
  }
  show('A changed setting to a redrawn chart, on Auto', median(times))
  show('Growth of the service from the 10th analysis to the 50th', memory[49] - memory[9], 'MB')

  const typed = []
  for (let change = 0; change < 20; change++) {
    const type = () => screen.field('Polynomial degree').fill(`1-${5 + (change % 4)}`)
    typed.push(await timeChange(page, 'input', '[aria-label=Results] table', type))
    await screen.settled()
  }
  show('A typed setting to a redrawn chart, on Auto', median(typed))

  await app.chooseMenu('View', 'Lessons')
  for (const title of ['Training error misleads', 'Leave-one-out for free', 'What 90% means']) {
    await page.getByRole('button', { name: title }).first().click()
    const lesson = page.getByRole('region', { name: 'Lesson', exact: true })
    const moves = []
    for (const key of ['Home', 'End', 'Home', 'End', 'Home']) {
      await lesson.getByRole('group', { name: 'Findings' }).waitFor()
      await expect(lesson).toHaveAttribute('aria-busy', 'false')
      moves.push(
        await timeChange(page, 'keydown', '[aria-label=Findings]', () => lesson.getByRole('slider').first().press(key)),
      )
    }
    show(`A control to the first new numbers, in “${title}”`, median(moves))
    await app.chooseMenu('View', 'Lessons')
  }
})

/** Shows the last analysis afresh and then each of its tabs, and gives the longest that one took to draw. */
async function slowestTab({ page }) {
  await page.locator('nav > button', { hasText: 'Start' }).click()
  const times = [await timeCharts(page.locator('[aria-label=Analyses] button').last())]
  for (const tab of await page.locator('[role=tab]').all()) times.push(await timeCharts(tab))
  return Math.max(...times)
}

async function showExportFreezes(screen, longestFreeze, info, items) {
  for (const [item, extension] of Object.entries(items)) {
    await screen.export(item, info.outputPath(`export.${extension}`))
    show(`Longest freeze while saving “${item}”`, await longestFreeze())
  }
}

const REPORTS = { 'This analysis: PDF': 'pdf', 'This analysis: Word': 'docx', 'This analysis: HTML': 'html' }

test('1,000,000 × 20', async ({ app, file }, info) => {
  const { page } = app
  const [header, ...rows] = simulate(50_000, 19, 'number').split('\n')
  const path = file('large.csv', header + `\n${rows.join('\n')}`.repeat(20))
  const longestFreeze = await watchFreezes(app)
  const appearance = (selector) =>
    page
      .waitForFunction((selector) => document.querySelector(selector) && Date.now(), selector)
      .then((time) => time.jsonValue())
  await app.answerOpenDialog(path)
  const started = Date.now()
  await app.chooseMenu('File', 'Open…')
  show('Open to the preview', (await appearance('dialog table, [role=dialog] table')) - started)
  show('Open to the grid', (await appearance('[role=grid]')) - started)
  show('Longest freeze while opening', await longestFreeze())
  show('Peak memory of the service, for 160 MB of values', megabytes(await app.servicePid(), 'VmHWM'), 'MB')

  const screen = await AnalysisScreen.create(app, 'Bootstrap')
  await expect(page.getByText(/about .* left/)).toBeVisible()
  await expect(screen.results).toContainText('So far')
  show(
    'Cancel to idle',
    await timeChange(page, 'click', '[aria-label=Results]', () => page.getByRole('button', { name: 'Cancel' }).click()),
  )
  await (await AnalysisScreen.create(app, 'Prediction error')).settled()
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  show('Longest freeze during two jobs', await longestFreeze())
  show('The slowest page of charts of 1,000,000 points', await slowestTab(app))
  show('Longest freeze while drawing them', await longestFreeze())

  await timeCharts(page.getByRole('tab', { name: 'Diagnostics' }))
  const chart = page.getByRole('figure', { name: 'Residuals against fitted' })
  for (const format of ['PNG image…', 'SVG drawing…', 'PDF…']) {
    await chart.getByRole('button', { name: 'More ways to export' }).click()
    await screen.save(page.getByRole('menuitem', { name: format }), info.outputPath(`chart.${format.slice(0, 3)}`))
    show(`Longest freeze while saving a chart as ${format.slice(0, 3)}`, await longestFreeze())
  }
  await showExportFreezes(screen, longestFreeze, info, {
    ...REPORTS,
    'Every table: Excel': 'xlsx',
    'Held-out predictions: CSV': 'csv',
  })
  await app.answerSaveDialog(info.outputPath('large.bootfold'))
  await app.chooseMenu('File', 'Save project')
  await expect(page).toHaveTitle('large.bootfold – Bootfold')
  show('Longest freeze while saving the project', await longestFreeze())
})

test('1,000,000 replicates', async ({ app }) => {
  const screen = await AnalysisScreen.ofExample(app, 'Portfolio')
  const longestFreeze = await watchFreezes(app)
  await screen.field('Replicates').fill('1,000,000')
  await expect(screen.results).toContainText('1,000,000 replicates')
  await screen.settled()
  show('The slowest page of charts of 1,000,000 replicates', await slowestTab(app))
  show('Longest freeze during that job and its charts', await longestFreeze())
})

test('80 × 20,000', async ({ app, file }, info) => {
  const path = file('wide.csv', simulate(80, 20_000, 'class'))
  const longestFreeze = await watchFreezes(app)
  await app.openFile(path)
  await app.page.locator('[role=grid]').waitFor()
  show('Longest freeze while opening 80 × 20,000', await longestFreeze())
  const screen = await (await AnalysisScreen.create(app, 'Prediction error')).settled()
  await slowestTab(app)
  show('Longest freeze during its lasso and charts', await longestFreeze())
  await showExportFreezes(screen, longestFreeze, info, { 'Export R script…': 'R' })
})
