import { AnalysisScreen } from './helpers/analysis'
import { csv, expect, test } from './helpers/app'

test('bootstraps a mean, adds replicates and saves them', async ({ launch, file }, info) => {
  // 1.5, 2.5, … 100.5 in a scrambled order.
  const app = await launch([
    file(
      'even.csv',
      csv(['x', 'odd'], 100, (i) => [((i * i * 10 + i * 37) % 100) + 1.5, i % 2]),
    ),
  ])
  const screen = await AnalysisScreen.create(app, 'Bootstrap')
  const [row] = await screen.firstTable(info.outputPath('estimates.csv'))
  expect(row.Estimate).toBeCloseTo(51, 10)
  // In theory the standard error is √((n² − 1) / 12 / n).
  expect(row['Standard error'] / Math.sqrt(9999 / 1200)).toBeCloseTo(1, 1)

  await screen.results.getByRole('button', { name: 'Add replicates' }).click()
  await expect(screen.field('Replicates')).toHaveValue('20,000')
  const saved = await screen.export('Replicates: CSV', info.outputPath('replicates.csv'))
  expect(saved.toString().trim().split('\n')).toHaveLength(20_001)
})

test('completes names in a formula, and points at a fault', async ({ launch, file }, info) => {
  const app = await launch([
    file(
      'birds.csv',
      csv(['body mass', 'wing'], 30, (i) => [3 * (((i * 7) % 31) + 2), ((i * 7) % 31) + 2]),
    ),
  ])
  const screen = await AnalysisScreen.create(app, 'Bootstrap')
  await screen.choose('Statistic', 'Your own formula')
  const { keyboard } = app.page
  await screen.field('Formula').clear()
  for (const start of ['mea', 'bo']) {
    await keyboard.type(start)
    await keyboard.press('Enter')
  }
  await keyboard.type(') / mean(wong)')
  await expect(screen.field('Formula')).toHaveValue('mean(`body mass`) / mean(wong)')
  await expect(screen.results.getByRole('alert')).toContainText('wong')
  await expect(screen.settings.locator('mark')).toHaveText('wong')

  await screen.field('Formula').fill('mean(`body mass`) / mean(wing)')
  const [row] = await screen.firstTable(info.outputPath('ratio.csv'))
  expect(row.Estimate).toBeCloseTo(3, 10)
})

test('runs a permutation test', async ({ launch, file }) => {
  const app = await launch([file('trial.csv', 'score,arm\n3.5,a\n1.5,a\n2.5,a\n8.5,b\n7.5,b\n9.5,b\n')])
  const screen = await AnalysisScreen.create(app, 'Permutation test')
  // The most extreme of 20 arrangements, on two sides.
  await expect(screen.results.getByRole('table').first()).toContainText('0.100')
})
