import { readdirSync } from 'node:fs'
import { expect, test } from './helpers/app'
import { violations } from './helpers/axe'

test('Help shows every page of the manual, and follows links without navigating', async ({ app }) => {
  const { page } = app
  const address = page.url()
  await app.chooseMenu('Help', 'Manual')
  const contents = page.getByRole('navigation', { name: 'Contents' }).getByRole('link')
  await expect(contents).toHaveCount(readdirSync('docs').filter((name) => name.endsWith('.md')).length)
  await expect(page.getByRole('article', { name: 'Getting started' })).toBeFocused()
  await expect(contents.last()).toHaveText('Architecture')
  expect(await violations(page)).toEqual([])

  await contents.getByText('Formulas', { exact: true }).press('Enter')
  await page.locator('article [href="bootstrap.md#time-series"]').first().click()
  await expect(page.getByRole('heading', { name: 'Time series' })).toBeInViewport()
  expect(page.url()).toBe(address)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
})
