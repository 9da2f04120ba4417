import { prepareSample } from '@engine/analyses/bootstrap/sample'
import { TableScope } from '@engine/analyses/bootstrap/scope'
import { Resample } from '@engine/schemes/bootstrap/resample'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { expect, it } from 'vitest'
import fixture from '../analyses/bootstrap/boot-fixture.json'
import { range, tableOf } from '../../support'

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
