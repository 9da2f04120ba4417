import { bootstrapReport } from '@shared/report/bootstrap/bootstrap-report'
import { LIGHT_CHARTS } from '@shared/report/charts/theme'
import { formatCell } from '@shared/report/format'
import { init } from 'echarts'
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
