import { reportOf } from '@shared/report/report-of'
import { expect, test } from 'vitest'
import { outcomeOf, predicting } from './export/helpers'

const summaryOf = async (analysis) => reportOf((await outcomeOf(analysis)).result).summary.join(' ')
const booting = (statistic, rest) => ({
  kind: 'bootstrap',
  statistic,
  scheme: { type: 'rows', replicates: 50 },
  ...rest,
})

test('a coefficient with no interval is not said to include zero', async () => {
  const statistic = { type: 'coefficients', response: 'y', predictors: ['x', 'g'] }
  const summary = await summaryOf(booting(statistic, { intervals: ['bca'], scheme: { type: 'block', replicates: 50 } }))
  expect(summary).toContain('undefined for every term')
  expect(summary).not.toContain('zero')
})

test('an estimate from changes says so', async () => {
  expect(await summaryOf(booting({ type: 'mean', column: 'y' }, { changes: 'differences' }))).toContain(
    'the differences',
  )
})

test('the interval of a sweep is for the tuning, and its level is not rounded to 100%', async () => {
  const analysis = predicting({ model: { type: 'linear', degree: [1, 2] }, interval: { level: 0.9999, repeats: 10 } })
  expect(await summaryOf(analysis)).toMatch(/99\.99% confidence interval .* of choosing and then fitting/)
})
