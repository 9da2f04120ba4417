import { Design } from '@engine/preprocessing/design'
import { frameOf } from '@engine/preprocessing/frame'
import { screen, shortlister } from '@engine/preprocessing/screening'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { average, normals, range, tableOf } from '../../support'

const [ROWS, COLUMNS, KEEP] = [40, 150, 5]
const isHeldOut = (row) => row % 8 === 0
const training = Int32Array.from(range(ROWS).filter((row) => !isHeldOut(row)))

function correlationSquared(a, b) {
  const covariance = (u, v) => average(u.map((value, i) => (value - average(u)) * (v[i] - average(v))))
  return covariance(a, b) ** 2 / covariance(a, a) / covariance(b, b) || 0
}

test('a shortlist changes nothing, whatever the held-out rows hold', () => {
  const situations = fc.record({
    seed: fc.integer({ min: 1, max: 1e6 }),
    classes: fc.constantFrom(0, 2, 3),
    tied: fc.boolean(),
    wildX: fc.constantFrom(1, 300, 1e12),
    wildY: fc.constantFrom(1, 300, 1e12),
  })
  fc.assert(
    fc.property(situations, ({ seed, classes, tied, wildX, wildY }) => {
      const x = range(COLUMNS, (j) =>
        normals(ROWS, seed + j).map(
          (z, row) => (tied ? 0.1 * Number(z > 1.5) : z) * (isHeldOut(row) && j % 2 ? wildX : 1),
        ),
      )
      const y = normals(ROWS, seed - 1).map((z, row) =>
        classes ? Math.floor(Math.abs(9 * z)) % classes : z * (isHeldOut(row) ? wildY : 1),
      )
      const everyRow = Int32Array.from(range(ROWS))
      const frame = frameOf(tableOf(Object.fromEntries(x.map((values, j) => [`v${j}`, values]))).columns, everyRow)
      const design = new Design({ frame, rows: everyRow }, { predictors: range(COLUMNS) })
      const on = (rows) => ({
        x: design.encode({ frame, rows }),
        response: Float64Array.from(rows, (row) => y[row]),
        classes,
      })
      const shortlist = shortlister(design, on(everyRow), KEEP)(everyRow.map((row) => Number(!isHeldOut(row))))
      const kept = screen(design, on(training), KEEP, shortlist)
      expect(kept).toEqual(screen(design, on(training), KEEP))
      if (tied || classes === 3) return
      const trained = (values) => values.filter((_, row) => !isHeldOut(row))
      const scores = x.map((values) => correlationSquared(trained(values), trained(y)))
      expect(kept).toEqual(
        range(COLUMNS)
          .sort((a, b) => scores[b] - scores[a])
          .slice(0, KEEP)
          .sort((a, b) => a - b),
      )
    }),
    { seed: 1, numRuns: 40 },
  )
})
