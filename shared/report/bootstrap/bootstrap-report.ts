import type { BootstrapResult, SampleSummary } from '../../contracts/bootstrap/result'
import { sectionsOf, type Chart, type Report } from '../report'
import { chartedOf, convergenceChart, quantileChart, replicateHistogram } from './distribution-charts'
import { forestChart } from './forest-chart'
import { methodOf } from './method-line'
import { isIntercept } from './naming'
import { autocorrelationChart, bandChart, lengthChart, type Naming } from './sample-charts'
import { summaryOf } from './summary'
import { estimateTable, intervalTable, monteCarloTable, oddsTable } from './tables'
import { failureTable, jackknifeTables } from './trouble-tables'

const MOST_CHECKED = 3
const MOST_SAMPLES_CHARTED = 6

export function bootstrapReport(result: BootstrapResult): Report {
  const charted = chartedOf(result)
  const histograms = charted.map((one) => replicateHistogram(result, one))
  const alone = result.estimates.length === 1
  const eachSample = (charts: (sample: SampleSummary, naming: Naming) => Chart[]): Chart[] =>
    result.samples.slice(0, MOST_SAMPLES_CHARTED).flatMap((sample, index) => {
      const { group } = sample
      const [id, title] = group === undefined ? ['', ''] : [`-${index + 1}`, `: ${group}`]
      return charts(sample, (ownId, ownTitle) => ({ kind: 'chart', id: ownId + id, title: ownTitle + title }))
    })
  const bands = eachSample(({ band }, naming) =>
    band ? [{ ...bandChart(result, band, naming), half: result.samples.length > 1 }] : [],
  )
  const forest = forestChart(result)
  const [lead, second] = alone ? [histograms, forest] : bands.length === 1 ? [bands, forest] : [forest, bands]
  const checked = charted.filter(({ estimate }) => !isIntercept(estimate)).slice(0, MOST_CHECKED)
  const sections = sectionsOf({
    Result: [...lead, estimateTable(result), oddsTable(result), ...second, intervalTable(result)],
    Distributions: alone ? [] : histograms,
    'Dependence in time': eachSample(({ blocks, rows }, naming) =>
      blocks ? [autocorrelationChart(blocks, rows, naming), ...lengthChart(blocks, naming)] : [],
    ),
    'How far to trust it': [
      failureTable(result),
      monteCarloTable(result),
      ...checked.flatMap((one) => [quantileChart(one), convergenceChart(result, one)]),
    ],
    Influence: jackknifeTables(result),
  })
  return {
    title: 'Bootstrap',
    summary: summaryOf(result),
    method: methodOf(result),
    warnings: result.warnings,
    sections,
  }
}
