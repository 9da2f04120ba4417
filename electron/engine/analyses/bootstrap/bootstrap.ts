import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { IntervalName } from '@shared/contracts/bootstrap/intervals'
import type { BootstrapResult } from '@shared/contracts/bootstrap/result'
import type { Warning } from '@shared/contracts/warning'
import { quoted } from '@shared/contracts/wording'
import { sum } from '../../math/summaries'
import { drawAsR } from '../../schemes/bootstrap/r-rows'
import type { Table } from '../../table/table'
import { requireTimeFor } from '../cost'
import type { Outcome, RunContext } from '../outcome'
import { coverageAdvice } from './advice'
import { designCautions, replicateCautions } from './cautions'
import { dependenceWarnings, subjectWarnings } from './dependence'
import { intervalCautions } from './interval-cautions'
import { leaveOut, type LeftOut } from './leave-out'
import { requireGenerator, requireRoom } from './limits'
import type { Replicates } from './replicate-task'
import { attach, costOfReplicate, firstOf, replicateWork, reuse, seriesFor } from './replicates'
import type { Sample } from './sample'
import { samplesOf } from './samples'
import { seByLength } from './se-by-length'
import { MOST_CHARTED_SAMPLES, summarise, type Filled } from './summarise'

export async function bootstrap(
  table: Table,
  analysis: BootstrapAnalysis,
  { run, earlier }: RunContext,
): Promise<Outcome<BootstrapResult>> {
  requireGenerator(analysis)
  const { samples, warnings } = samplesOf(table, analysis)
  const count = analysis.scheme.replicates
  const cost = sum(samples.map(costOfReplicate))
  requireRoom(sum(samples.map(({ names }) => names.length)), count)
  requireTimeFor(count, 'replicate', cost)
  const intervals: IntervalName[] = [...new Set(analysis.intervals ?? defaultIntervals(samples[0]))]
  const series = samples.map((sample, index) => seriesFor(sample, index, count, intervals.includes('studentized')))
  const first = reuse(earlier?.attachments.replicates, analysis, series)
  if (analysis.generator === 'r' && first < count) {
    for (const one of series) one.sampling = { ...one.sampling, drawnByR: drawAsR(one.sampling, count, analysis.seed) }
  }

  const filled = filledIn(analysis, samples, intervals)
  const soFar = (done: number): Replicates[] => series.map(({ replicates }) => firstOf(replicates, done))
  const work = replicateWork(analysis, series, cost, first)
  let done = first
  await run({
    ...work,
    receive: () => (done = Math.min(count, done + work.input.perUnit)),
    preview: () => summarise(table, { ...filled, intervals: ['percentile'] }, samples, soFar(done), []).result,
  })

  const leftOut: LeftOut[][] = []
  for (const [index, sample] of samples.entries()) {
    leftOut.push(sample.blocks ? [] : await leaveOut(sample, run))
    if (sample.blocks && index < MOST_CHARTED_SAMPLES)
      sample.blocks.seByLength = await seByLength(sample, analysis, run)
  }
  const { result, findings } = summarise(table, filled, samples, soFar(count), leftOut)
  const bySample = samples.flatMap((sample, index) => warningsOf(sample, analysis, intervals, series[index].replicates))
  result.warnings = [...warnings, ...bySample, ...intervalCautions(findings, analysis)]
  result.attachments = [{ id: 'replicates', title: 'Replicates' }]
  return { result, attachments: { replicates: attach(analysis, samples, series) } }
}

function defaultIntervals({ blocks }: Sample): IntervalName[] {
  return blocks ? ['percentile'] : ['percentile', 'bca']
}

function filledIn(analysis: BootstrapAnalysis, samples: Sample[], intervals: IntervalName[]): Filled {
  const [{ plan, scope, blocks }] = samples
  const length = blocks && samples.length === 1 ? { length: blocks.length } : {}
  const time = scope.order.used?.column
  const order = time ? { orderBy: time.name } : {}
  const statistic = { ...analysis.statistic, ...plan.filled }
  return { ...analysis, statistic, scheme: { ...analysis.scheme, ...length, ...order }, intervals }
}

function warningsOf(
  sample: Sample,
  analysis: BootstrapAnalysis,
  intervals: IntervalName[],
  { troubles }: Replicates,
): Warning[] {
  const { group } = sample
  return [
    ...sample.warnings,
    ...subjectWarnings(sample, analysis),
    ...dependenceWarnings(sample, analysis),
    ...designCautions(sample, analysis),
    ...coverageAdvice(sample, analysis, intervals),
    ...replicateCautions(sample, troubles),
  ].map((warning) => (group === undefined ? warning : { ...warning, message: `${quoted(group)}: ${warning.message}` }))
}
