import { bootstrapReport } from '@shared/report/bootstrap/bootstrap-report'
import { LIGHT_CHARTS } from '@shared/report/charts/theme'
import { formatCell } from '@shared/report/format'
import { init } from 'echarts'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import fixture from '../../engine/analyses/bootstrap/boot-fixture.json'
import { boot, formula, meanOf } from '../../engine/analyses/bootstrap/helpers'

const { data } = fixture
const line = { type: 'coefficients', response: 'y', predictors: ['x'] }
const blocksOf = (report) => report.sections.flatMap(({ blocks }) => blocks)

function shownBy(block) {
  if (block.kind === 'table') return block.rows.map((row) => row.map((cell, column) => formatCell(block, column, cell)))
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 640, height: 360 })
  chart.setOption(block.option(LIGHT_CHARTS))
  const svg = chart.renderToSVGString()
  chart.dispose()
  return svg
}

it('states the estimate and the first interval, rounded as the standard error warrants', async () => {
  const report = bootstrapReport(await boot(data, meanOf('z'), { generator: 'r', level: 0.9 }))
  const [low, high] = fixture.intervals.percentile.map((end) => end.toFixed(2))
  expect(report.summary[0]).toContain(`The mean of z is ${fixture.cases[0].value[1].toFixed(2)}`)
  expect(report.summary[1]).toBe(`Its 90% percentile interval runs from ${low} to ${high}.`)
  expect(report.method).toMatch(/40 rows.*2,000 replicates of rows.*seed 1 as in R/)
})

it.each([
  [
    meanOf('y'),
    {},
    ['histogram', 'estimates', 'intervals', 'monte-carlo-error', 'normal-qq', 'convergence', 'influence'],
  ],
  [meanOf(['x', 'y']), { by: 'g' }, ['intervals', 'histogram-4']],
  [meanOf('y'), { scheme: { type: 'stationary' } }, ['autocorrelation', 'block-length']],
  [line, { by: 'g' }, ['band-1', 'band-2']],
  [
    { ...line, response: 'sick', model: { type: 'logistic' } },
    { scheme: { replicates: 100 } },
    ['band', 'odds-ratios'],
  ],
  [formula('1 / sum(y == max_y)'), {}, ['failed-replicates']],
  [meanOf('max_y'), { intervals: ['bca'] }, ['histogram']],
])('draws result %# in full, with no NaN', async (statistic, rest, ids) => {
  const report = bootstrapReport(await boot({ ...data, max_y: data.y.map(() => Math.max(...data.y)) }, statistic, rest))
  const found = blocksOf(report).map(({ id }) => id)
  expect(found).toEqual(expect.arrayContaining(ids))
  expect(new Set(found).size).toBe(found.length)
  expect(JSON.stringify([report.summary, report.method, blocksOf(report).map(shownBy)])).not.toMatch(
    /NaN|undefined\b(?!")|Infinity/,
  )
})

it('refuses random analyses of random small tables plainly, or shows them without NaN', async () => {
  const cell = fc.constantFrom(0, 1, 1, 2.5, -3, 1e9, null)
  const rows = fc.array(fc.tuple(cell, cell, fc.constantFrom('a', 'b')), { minLength: 2, maxLength: 14, size: 'max' })
  const statistic = fc.constantFrom(
    ...['mean', 'median', 'sd', 'quantile', 'trimmed-mean', 'autocorrelation'].map((type) => ({ type, column: 'y' })),
    ...['correlation', 'paired-difference', 'min-variance-weight'].map((type) => ({ type, x: 'x', y: 'y' })),
    { type: 'proportion', column: 'g' },
    { type: 'difference', column: 'y', group: 'g' },
    { type: 'auc', response: 'g', score: 'x' },
    line,
    { ...line, type: 'r-squared' },
    formula('mean(x) / sd(y)'),
  )
  const scheme = fc.constantFrom({}, {}, { cluster: 'x' }, { strata: 'g' }, { type: 'stationary' }, { type: 'wild' })
  let shown = 0
  const property = fc.asyncProperty(rows, statistic, scheme, async (rows, statistic, scheme) => {
    const [x, y, g] = [0, 1, 2].map((at) => rows.map((row) => row[at]))
    const result = await boot({ x, y, g }, statistic, { scheme: { ...scheme, replicates: 50 } }).catch((error) => {
      if (error.name !== 'InputError') throw error
    })
    if (!result) return
    shown++
    const report = bootstrapReport(result)
    const tables = blocksOf(report).filter(({ kind }) => kind === 'table')
    const text = [report.summary, report.method, result.warnings.map(({ message }) => message), tables.map(shownBy)]
    expect(text.join()).not.toMatch(/NaN|Infinity|\bnull\b/)
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
  expect(shown).toBeGreaterThan(100)
})
