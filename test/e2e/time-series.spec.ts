import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'

test('leads from raw prices to blocks of returns, a click at a time', async ({ launch, file }) => {
  let [state, growth, price] = [1, 0, 100]
  const row = (i) => {
    state = (state * 16807) % 2147483647
    growth = 0.6 * growth + (state / 2147483647 - 0.5) / 20
    return [1700 + i, (price *= 1.002 + growth).toFixed(3)]
  }
  const app = await launch([file('prices.csv', csv(['year', 'price'], 300, row))])
  const { results } = await AnalysisScreen.create(app, 'Bootstrap')
  await expect(results).toContainText('trends or wanders')

  await results.getByRole('button', { name: 'Use returns' }).click()
  await expect(results).toContainText('as returns')
  await expect(results).not.toContainText('trends or wanders')

  await results.getByRole('button', { name: 'Use blocks' }).click()
  await expect(results).toContainText('stationary blocks of mean length')
  await expect(results).toContainText('Standard error against block length')
  await expect(results).not.toContainText('is autocorrelated')
})
