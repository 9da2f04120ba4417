import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { IntervalName } from '@shared/contracts/bootstrap/intervals'
import type { BootstrapResult } from '@shared/contracts/bootstrap/result'
import { sum } from '../../math/summaries'
import type { Table } from '../../table/table'
import { bandOf } from './band'
import { findingsOf, type Finding } from './estimates'
import type { LeftOut } from './leave-out'
import type { Replicates } from './replicate-task'
import type { Sample } from './sample'
import { countFailures } from './troubles'

/** How many estimates, and how many samples, get charts of their own. */
const MOST_DISTRIBUTIONS = 12
export const MOST_CHARTED_SAMPLES = 6

export type Filled = BootstrapAnalysis & { intervals: IntervalName[] }

/** The result of the replicates so far, without its warnings. */
export function summarise(
  table: Table,
  analysis: Filled,
  samples: Sample[],
  replicates: Replicates[],
  leftOut: LeftOut[][],
): { result: BootstrapResult; findings: Finding[] } {
  const { intervals, level } = analysis
  const findings: Finding[] = []
  samples.forEach((sample, s) => {
    const distributions = MOST_DISTRIBUTIONS - findings.length
    findings.push(...findingsOf(sample, replicates[s], leftOut.at(s) ?? [], { intervals, level, distributions }))
  })
  const used = sum(samples.map(({ rows }) => rows.length))
  const result: BootstrapResult = {
    kind: 'bootstrap',
    analysis,
    rows: { used, dropped: table.rows - used },
    replicates: replicates[0].troubles.length,
    positive: samples[0].plan.positive,
    estimates: findings.map(({ estimate }) => estimate),
    samples: samples.map((sample, s) => ({
      group: sample.group,
      rows: sample.rows.length,
      clusters: sample.sampling.clusters && sample.sampling.clusters.length - 1,
      failures: countFailures(replicates[s].troubles).map(({ reason, count }) => ({ reason, count })),
      band: s < MOST_CHARTED_SAMPLES ? bandOf(sample, replicates[s], level) : undefined,
      blocks: sample.blocks,
    })),
    warnings: [],
    attachments: [],
    timing: { computeMs: 0 },
  }
  return { result, findings }
}
