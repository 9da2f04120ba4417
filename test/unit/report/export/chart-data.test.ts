import { chartData } from '@shared/report/export/chart-data'
import { chartsOf } from '@shared/report/report'
import { reportOf } from '@shared/report/report-of'
import { expect, test } from 'vitest'
import { DATA, outcomeOf, predicting } from './helpers'

function recordsOf(result, id) {
  const { columns, rows } = chartData(chartsOf(reportOf(result)).find((chart) => chart.id === id))
  return rows.map((row) =>
    Object.fromEntries(row.flatMap((cell, c) => (cell === null ? [] : [[columns[c].title, cell]]))),
  )
}

test('an error curve gives each candidate’s error, and its band as two ends', async () => {
  const { result } = await outcomeOf(predicting({ model: { type: 'linear', degree: [1, 2] } }))
  const { error, se } = result.candidates[1]
  expect(
    recordsOf(result, 'error-curve')
      .filter((row) => row['Polynomial degree'] === 2)
      .slice(0, 2),
  ).toEqual([
    { Series: 'Cross-validated', 'Polynomial degree': 2, 'Mean squared error': error },
    {
      Series: '± 1 SE',
      'Polynomial degree': 2,
      'Mean squared error (low)': error - se,
      'Mean squared error (high)': error + se,
    },
  ])
})

test('a histogram’s bins count every replicate, and a marker has a place but no height', async () => {
  const { result } = await outcomeOf({ kind: 'bootstrap', statistic: { type: 'mean', column: 'y' } })
  const rows = recordsOf(result, 'histogram')
  expect(rows.reduce((total, row) => total + (row.Replicates ?? 0), 0)).toBe(10_000)
  expect(rows.filter((row) => row.Series === 'Estimate')).toEqual([
    { Series: 'Estimate', 'Mean of y': expect.closeTo(DATA.y.reduce((a, b) => a + b) / 30, 12) },
  ])
  const [low, high] = result.estimates[0].intervals.bca
  expect(recordsOf(result, 'intervals')).toContainEqual(
    expect.objectContaining({ Name: 'BCa', 'Mean of y (low)': low, 'Mean of y (high)': high }),
  )
})
