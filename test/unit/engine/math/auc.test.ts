import { aucOf, rankByScore } from '@engine/math/auc'
import { mean, standardDeviation } from '@engine/math/summaries'
import fc from 'fast-check'
import { expect, test } from 'vitest'

test('the AUC and DeLong’s variance agree with their definitions over all pairs, ties included', () => {
  const scores = fc.array(fc.nat(8), { minLength: 2, maxLength: 25 })
  fc.assert(
    fc.property(scores, scores, (positives, negatives) => {
      const win = (p, n) => (Math.sign(p - n) + 1) / 2
      const byPositive = positives.map((p) => mean(negatives.map((n) => win(p, n))))
      const byNegative = negatives.map((n) => mean(positives.map((p) => win(p, n))))
      const all = Float64Array.from([...positives, ...negatives])
      const { auc, variance } = aucOf(
        rankByScore(
          all,
          all.map((_, i) => Number(i < positives.length)),
        ),
      )
      expect(auc).toBeCloseTo(mean(byPositive), 12)
      expect(variance).toBeCloseTo(
        standardDeviation(byPositive) ** 2 / positives.length + standardDeviation(byNegative) ** 2 / negatives.length,
        12,
      )
    }),
    { seed: 1 },
  )
})
