import { Random } from '@engine/math/random'
import { Resample } from '@engine/schemes/bootstrap/resample'
import { BOOTSTRAP_SCHEMES } from '@engine/schemes/bootstrap/schemes'
import fc from 'fast-check'
import { expect, it } from 'vitest'

it.each(['block', 'moving-block', 'circular-block'])('%s draws n rows, and no block joins distant ones', (type) => {
  const waits = fc.array(fc.constantFrom(1, 1, 1, 2, 50), { minLength: 8, maxLength: 60 })
  const property = fc.property(waits, fc.integer({ min: 1, max: 7 }), fc.nat(), (gaps, length, seed) => {
    let now = 0
    const steps = Float64Array.from(gaps, (wait) => (now += wait))
    const rows = steps.length
    const resample = new Resample(rows)
    BOOTSTRAP_SCHEMES[type].start({ rows, blocks: { steps, length } })(resample, new Random(seed))
    expect(resample.counts().reduce((a, b) => a + b)).toBe(rows)
    for (let run = 0; run < resample.runCount; run++) {
      const [from, to] = resample.runs.subarray(2 * run)
      expect(steps[Math.min(to, rows) - 1] - steps[from]).toBeLessThan(length)
    }
  })
  fc.assert(property, { seed: 1 })
})
