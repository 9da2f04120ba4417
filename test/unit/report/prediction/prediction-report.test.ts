import { LIGHT_CHARTS } from '@shared/report/charts/theme'
import { formatCell } from '@shared/report/format'
import { reportOf } from '@shared/report/report-of'
import { init } from 'echarts'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tableOf } from '../../support'
import { validate } from '../../engine/analyses/prediction/helpers'
import { tall } from '../../engine/analyses/prediction/r-fixture.json'

/** Everything that a user would read, charts drawn. */
function textOf(result) {
  const { summary, method, warnings, sections } = reportOf(result)
  const blocks = sections
    .flatMap(({ blocks }) => blocks)
    .map((block) => {
      if (block.kind === 'paragraph') return block.text
      if (block.kind === 'table')
        return [block.caption, ...block.rows.flatMap((row) => row.map((cell, j) => formatCell(block, j, cell)))].join(
          ' ',
        )
      const chart = init(null, null, { renderer: 'svg', ssr: true, width: 600, height: 400 })
      chart.setOption(block.option(LIGHT_CHARTS))
      const svg = chart.renderToSVGString()
      chart.dispose()
      return `${block.caption ?? ''} ${svg}`
    })
  return [...summary, method, ...warnings.map(({ message }) => message), ...blocks].join('\n')
}

test('a sweep’s minimum is called optimistic, and the nested error is the one to report', async () => {
  const fields = { predictors: ['a'], model: { type: 'linear', degree: [1, 2, 3] } }
  const plain = reportOf(await validate(tall, fields))
  expect(plain.summary.join(' ')).toMatch(/optimistic/)
  const nested = reportOf(await validate(tall, { ...fields, nested: {} }))
  expect(nested.summary.join(' ')).toMatch(/nested mean squared error of .* the figure to report/)
})

test('random analyses of random small tables are refused plainly or shown without NaN', async () => {
  const rows = fc.array(fc.nat(89), { minLength: 3, maxLength: 30 })
  const model = fc.constantFrom(
    { type: 'linear', degree: [1, 4] },
    { type: 'logistic', degree: [1, 2] },
    { type: 'lda' },
    { type: 'qda' },
    { type: 'knn' },
    { type: 'ridge', lambda: [1, 0.1] },
    { type: 'lasso', lambda: [1, 0.1] },
    { type: 'forward' },
    { type: 'nearest-centroid' },
    { type: 'smoothing-spline' },
  )
  const scheme = fc.constantFrom(
    { type: 'k-fold', folds: 3, repeats: 2 },
    { type: 'holdout' },
    { type: 'leave-one-out' },
    { type: 'leave-one-out', group: 'g' },
    { type: 'column', column: 'fold' },
    { type: 'rolling-origin', orderBy: 'fold' },
    { type: 'bootstrap', replicates: 5 },
  )
  const target = fc.oneof(
    fc.record({ response: fc.constantFrom('y', 'fold'), metric: fc.constantFrom('mse', 'rmse', 'mae', 'r2') }),
    fc.record({
      response: fc.constantFrom('event', 'kind'),
      metric: fc.constantFrom('error-rate', 'balanced-error', 'log-loss', 'brier', 'auc'),
    }),
  )
  const options = fc.record(
    {
      predictors: fc.subarray(['a', 'g', 'gappy'], { minLength: 1 }),
      impute: fc.boolean(),
      screen: fc.constant({ keep: 1 }),
      nested: fc.constant({ folds: 2 }),
    },
    { requiredKeys: ['predictors'] },
  )
  let shown = 0
  await fc.assert(
    fc.asyncProperty(rows, model, scheme, target, options, async (rows, model, scheme, target, options) => {
      const data = Object.fromEntries(
        Object.entries(tall).map(([name, values]) => [name, rows.map((row) => values[row])]),
      )
      const result = await validate(data, { model, scheme, ...target, ...options }, { newData: tableOf(tall) }).catch(
        (error) => {
          if (error.name !== 'InputError') throw error
        },
      )
      if (!result) return
      shown++
      expect(textOf(result)).not.toMatch(/NaN|undefined|Infinity/)
    }),
    { seed: 1, numRuns: 200 },
  )
  expect(shown).toBeGreaterThan(40)
})
