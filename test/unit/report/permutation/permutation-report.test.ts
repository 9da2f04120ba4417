import { runAnalysis } from '@engine/analyses/run-analysis'
import { runInline } from '@engine/analyses/runner'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { reportOf } from '@shared/report/report-of'
import { expect, it } from 'vitest'
import { tableOf } from '../../support'

it('states the statistic, the side and the exact p-value', async () => {
  const table = tableOf({ score: [1, 2, 3, 7, 8, 9], arm: [0, 0, 0, 1, 1, 1] })
  const statistic = { type: 'difference', column: 'score', group: 'arm' }
  const analysis = parseAnalysis({ kind: 'permutation', statistic, alternative: 'greater' })
  const { summary, method } = reportOf((await runAnalysis(table, analysis, { run: runInline })).result)
  expect(summary[0]).toBe('The difference in mean score (arm 1 − arm 0) is 6.')
  // The highest of 20 arrangements.
  expect(summary[1]).toMatch(/this high.*p = 0\.050 \(one-sided, exact\)/)
  expect(method).toBe('6 rows · all 20 arrangements of the group labels')
})
