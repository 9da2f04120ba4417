import { bootstrapAnalysisSchema } from '@shared/contracts/bootstrap/analysis'
import type { Estimate, Histogram } from '@shared/contracts/bootstrap/result'
import type * as z from 'zod'
import { bootstrap } from '../analyses/bootstrap/bootstrap'
import { costOfReplicate, replicateWork, seriesFor } from '../analyses/bootstrap/replicates'
import type { Sample } from '../analyses/bootstrap/sample'
import { samplesOf } from '../analyses/bootstrap/samples'
import { runInline } from '../analyses/runner'
import type { Table } from '../table/table'

export type BootstrapInput = z.input<typeof bootstrapAnalysisSchema>

/** The workbench's whole analysis of a statistic with one estimate. */
export async function bootstrapped(
  table: Table,
  analysis: BootstrapInput,
): Promise<{ estimate: Estimate; replicates: Float64Array }> {
  const { result, attachments } = await bootstrap(table, bootstrapAnalysisSchema.parse(analysis), { run: runInline })
  return { estimate: result.estimates[0], replicates: attachments.replicates.columns[0].values }
}

/** The statistic on the rows themselves, and how they would be resampled. */
export function sampleOf(table: Table, analysis: BootstrapInput): Sample {
  return samplesOf(table, bootstrapAnalysisSchema.parse(analysis)).samples[0]
}

/** The same replicates as `bootstrapped` draws, with no intervals or checks. */
export async function replicatesOf(table: Table, given: BootstrapInput): Promise<Float64Array> {
  const analysis = bootstrapAnalysisSchema.parse(given)
  const sample = sampleOf(table, analysis)
  const series = seriesFor(sample, 0, analysis.scheme.replicates, false)
  await runInline(replicateWork(analysis, [series], costOfReplicate(sample)))
  return series.replicates.values[0]
}

/** Counts values into the bins of another histogram, so that the two can be compared. */
export function inBinsOf({ start, width, counts: bins }: Histogram, values: Iterable<number>): Histogram {
  const histogram = { start, width, counts: bins.map(() => 0), below: 0, above: 0 }
  for (const value of values) {
    const bin = Math.floor((value - start) / width)
    if (bin < 0) histogram.below++
    else if (bin >= bins.length) histogram.above++
    else histogram.counts[bin]++
  }
  return histogram
}
