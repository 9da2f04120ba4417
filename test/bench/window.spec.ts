// npm run bench:window: prints how quickly the window answers. It holds nothing to a limit.
import { readFileSync } from 'node:fs'
import { AnalysisScreen } from '../e2e/helpers/analysis'
import { expect, test } from '../e2e/helpers/app'
import { simulate } from './simulate.mts'

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
const show = (what, value, unit = 'ms') => console.log(`| ${what} | ${Math.round(value)} ${unit} |`)
const megabytes = (pid, field) =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024

/** From the page's next `event` to the frame after the text of `selector` changes. */
async function timeChange(page, event, selector, act) {
  await page.evaluate(
    ([event, selector]) => {
      const text = () => document.querySelector(selector)?.textContent
      const before = text()
      window.timed = new Promise((resolve) => {
        const watch = ({ timeStamp }) => {
          const look = () =>
            text() === before ? requestAnimationFrame(look) : setTimeout(() => resolve(performance.now() - timeStamp))
          look()
        }
        addEventListener(event, watch, { once: true, capture: true })
      })
    },
    [event, selector],
  )
  await act()
  return page.evaluate(() => window.timed)
}

test('small data', async ({ launch }) => {
  const started = Date.now()
  const app = await launch()
  const { page } = app
  show('Launch to the first screen', (await page.evaluate(() => Date.now())) - started)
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

  await app.chooseMenu('View', 'Lessons')
  for (const title of ['Training error misleads', 'Leave-one-out for free', 'What 90% means']) {
    await page.getByRole('button', { name: title }).first().click()
    const lesson = page.getByRole('region', { name: 'Lesson', exact: true })
    const moves = []
    for (const key of ['Home', 'End', 'Home', 'End', 'Home']) {
      await lesson.getByRole('group', { name: 'Findings' }).waitFor()
      await expect(lesson).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 })
      moves.push(
        await timeChange(page, 'keydown', '[aria-label=Findings]', () => lesson.getByRole('slider').first().press(key)),
      )
    }
    show(`A control to the first new numbers, in “${title}”`, median(moves))
    await app.chooseMenu('View', 'Lessons')
  }
})

test('1,000,000 × 20', async ({ app, file }) => {
  const { page } = app
  const [header, ...rows] = simulate(50_000, 19, 'number').split('\n')
  const path = file('large.csv', header + `\n${rows.join('\n')}`.repeat(20))
  await page.evaluate(() => {
    window.freezes = [0]
    new PerformanceObserver((list) =>
      window.freezes.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' })
  })
  const longestFreeze = () => page.evaluate(() => Math.max(0, ...window.freezes.splice(0)))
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
  await screen.results.getByRole('tab', { name: 'Diagnostics' }).click()
  await screen.results.getByRole('img', { name: 'Normal Q-Q' }).waitFor()
  show('Longest freeze during two jobs and their charts', await longestFreeze())
})
