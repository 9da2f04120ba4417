import { expect, test, type App } from './app'
import { violations } from './axe'

const SIZES = [
  [1920, 1080],
  [1280, 720],
] as const

/**
 * Marks a step of a walk. Against the packaged app, the step must pass axe in both themes, and leaves a screenshot of
 * each theme at each size in the test's folder. That takes seconds, so `npm test` passes it by.
 */
export async function review(app: App, step: string) {
  if (!process.env.BOOTFOLD_PACKAGED) return
  const { page } = app
  const info = test.info()
  test.setTimeout(info.timeout + 30_000)
  const number = String(info.annotations.push({ type: 'step', description: step })).padStart(2, '0')
  for (const [width, height] of SIZES) {
    await app.resize(width, height)
    await page.waitForFunction((width) => innerWidth === width, width)
    for (const theme of ['Dark', 'Light']) {
      await app.chooseMenu('View', 'Theme', theme)
      await page.waitForFunction((theme) => matchMedia(`(prefers-color-scheme: ${theme})`).matches, theme)
      // Charts follow a change of size only after a pause.
      await page.waitForTimeout(200)
      await expect(page.locator('[role=img][aria-busy=true]')).toHaveCount(0)
      await page.screenshot({ path: info.outputPath(`${number}-${step}-${theme}-${width}.png`.replaceAll(' ', '-')) })
      if (width === 1280) expect.soft(await violations(page), `${step}, ${theme}`).toEqual([])
    }
  }
}

/** The result on screen, once it is there, and each tab under it. */
export async function reviewDetails(app: App) {
  if (!process.env.BOOTFOLD_PACKAGED) return
  await expect(app.page.getByRole('region', { name: 'Results' })).toHaveAttribute('aria-busy', 'false')
  await review(app, 'the result')
  for (const tab of await app.page.getByRole('tab').all()) {
    await tab.click()
    await tab.evaluate((element) => element.scrollIntoView())
    await review(app, (await tab.textContent()).trim())
  }
}
