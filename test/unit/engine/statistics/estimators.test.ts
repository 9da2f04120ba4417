import { prepareSample } from '@engine/analyses/bootstrap/sample'
import { TableScope } from '@engine/analyses/bootstrap/scope'
import { Resample } from '@engine/schemes/bootstrap/resample'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { expect, it } from 'vitest'
import fixture from '../analyses/bootstrap/boot-fixture.json'
import { normals, range, tableOf } from '../../support'

const isSmooth = ({ statistic }) => !/median|quantile|trimmed|max/.test(JSON.stringify(statistic))
const ratio = { statistic: { type: 'formula', formula: 'sum(z where x > 9) / count(y where z > 1) * sd(y)' } }

it.each([...fixture.cases.filter(isSmooth), ratio])(
  'the influence in $statistic.type is the slope of a refit',
  ({ statistic }) => {
    const analysis = parseAnalysis({ kind: 'bootstrap', statistic })
    const { estimator, values, rows } = prepareSample(new TableScope(tableOf(fixture.data), analysis), analysis)
    // Moving one of 200 copies from one row to another is a small step.
    const shifted = (from, to) => {
      const resample = new Resample(rows.length)
      const counts = resample.startCounts().fill(200)
      resample.size *= 200
      counts[from]--
      counts[to]++
      return resample
    }
    const valuesAt = (resample) => {
      const out = values.slice()
      estimator.evaluate(resample, out)
      return out
    }
    const influences = estimator.influences(shifted(0, 0)).map((influence) => influence.slice())
    for (const row of range(rows.length)) {
      const [up, down] = [valuesAt(shifted(0, row)), valuesAt(shifted(row, 0))]
      influences.forEach((influence, i) => {
        const error = (up[i] - down[i]) / 2 - (influence[row] - influence[0])
        expect(Math.abs(error)).toBeLessThan(1e-3 * Math.max(...influence.map(Math.abs)))
      })
    }
  },
)

it.each([0.3, 0.5, 0.95])('the %d quantile of a large resample is that of its sorted rows', (probability) => {
  const x = normals(3000, 1).map((z) => Math.round(100 * z))
  const analysis = parseAnalysis({ kind: 'bootstrap', statistic: { type: 'quantile', column: 'x', probability } })
  const { estimator, values } = prepareSample(new TableScope(tableOf({ x }), analysis), analysis)
  const resample = new Resample(x.length)
  // The second leans so far down that its quantile lies below the place from which counting usually starts.
  for (const countOf of [(row) => row % 3, (row) => (x[row] < -50 ? 9 : 1)]) {
    const drawn = x.flatMap((value, row) => range(countOf(row), () => value)).sort((a, b) => a - b)
    resample.startCounts().set(range(x.length, countOf))
    resample.size = drawn.length
    estimator.evaluate(resample, values)
    const position = (drawn.length - 1) * probability
    const [below, above] = [drawn[Math.floor(position)], drawn[Math.ceil(position)]]
    expect(values[0]).toBeCloseTo(below + (position % 1) * (above - below), 9)
  }
})
