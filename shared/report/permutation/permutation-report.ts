import type { Alternative, TestStatistic } from '../../contracts/permutation/analysis'
import type { PermutationResult } from '../../contracts/permutation/result'
import { counted, grouped, quoted } from '../../contracts/wording'
import { histogramOption, outsideNote } from '../bootstrap/histogram-chart'
import { formatNumber, formatPValue } from '../format'
import { joined, rowsPhrase, seedPhrase, subjectOf } from '../phrases'
import { isRandom, schemePhrase } from '../prediction/method-line'
import type { Chart, Report, ReportTable } from '../report'

/** The hypothesis under which shuffling changes nothing. */
const NULLS: Record<TestStatistic['type'], string> = {
  difference: 'the groups did not differ',
  'paired-difference': 'the two columns did not differ',
  correlation: 'the columns were unrelated',
  slope: 'the columns were unrelated',
  'prediction-error': 'the predictors told nothing about the response',
}

const SIDES: Record<Alternative, { title: string; as: string }> = {
  'two-sided': { title: 'two-sided', as: 'extreme' },
  greater: { title: 'one-sided', as: 'high' },
  less: { title: 'one-sided', as: 'low' },
}

export function permutationReport(result: PermutationResult): Report {
  const { analysis, name, value, pValue, exact, positive } = result
  const { statistic } = analysis
  const supposing = NULLS[statistic.type]
  const side = SIDES[analysis.alternative ?? 'two-sided']
  const often = pValue < 0.01 ? 'very rarely' : pValue < 0.05 ? 'rarely' : pValue < 0.2 ? 'now and then' : 'often'
  const p = formatPValue(pValue)
  const chance = statistic.type === 'prediction-error' ? `, against ${formatNumber(result.chance.mean)} by chance` : ''
  const method = [
    rowsPhrase(result),
    statistic.type === 'prediction-error' && schemePhrase(statistic.scheme),
    positive && `positive class ${quoted(positive)}`,
    arrangementsPhrase(result),
    usesSeed(result) && seedPhrase(result),
  ]
  return {
    title: 'Permutation test',
    summary: [
      `${subjectOf(name)} is ${formatNumber(value)}${chance}.`,
      `If ${supposing}, a value this ${side.as} would ${often} arise: p ${p.startsWith('<') ? p : `= ${p}`} (${side.title}${exact ? ', exact' : ''}).`,
    ],
    method: joined(method, ' · '),
    warnings: result.warnings,
    sections: [{ title: 'Result', blocks: [chanceChart(result), testTable(result)] }],
  }
}

export function usesSeed({ exact, analysis: { statistic } }: PermutationResult): boolean {
  return !exact || (statistic.type === 'prediction-error' && isRandom(statistic))
}

export function arrangementsPhrase({ exact, arrangements, shuffled }: PermutationResult): string {
  return `${exact ? `all ${counted(arrangements.valid, 'arrangement')}` : counted(arrangements.valid, 'random permutation')} of ${shuffled}`
}

function chanceChart({ analysis, name, value, chance: { histogram }, arrangements }: PermutationResult): Chart {
  const { alternative } = analysis
  const upper = alternative === 'two-sided' ? arrangements.atLeast <= arrangements.atMost : alternative === 'greater'
  const where = `at or ${upper ? 'above' : 'below'} the observed value`
  const doubled = alternative === 'two-sided' ? ' The two-sided p-value is about twice their share.' : ''
  const beyond = upper ? arrangements.atLeast : arrangements.atMost
  const note = beyond
    ? `Orange bars lie ${where}.${doubled}`
    : `No permutation lies ${where}, so the p-value is the smallest that this many can give.`
  return {
    kind: 'chart',
    id: 'permutations',
    title: 'The statistic by chance alone',
    caption: joined([note, outsideNote(histogram)]),
    option: (theme) =>
      histogramOption(theme, {
        histogram,
        title: name,
        counting: 'Permutations',
        markers: [{ name: 'Observed', at: [value], color: theme.text }],
        stands: {
          out: (low, high) => (upper ? 1 : -1) * ((low + high) / 2 - value) > -1e-6 * (high - low),
          color: theme.series[1],
        },
      }),
  }
}

function testTable({
  name,
  value,
  chance,
  pValue,
  monteCarloError,
  arrangements,
  exact,
}: PermutationResult): ReportTable {
  return {
    kind: 'table',
    id: 'test',
    title: 'Test',
    caption: joined([
      '“As low” and “As high” count the arrangements whose statistic is at most, and at least, the observed one.',
      !exact && 'The Monte Carlo error is how much the p-value would typically change with another seed.',
    ]),
    columns: [
      { title: 'Statistic' },
      { title: 'Observed' },
      {
        title: 'Mean by chance',
        format: (mean) => (Math.abs(mean) < 1e-9 * chance.histogram.width ? '0' : formatNumber(mean, 3)),
      },
      { title: 'As low', format: grouped },
      { title: 'As high', format: grouped },
      { title: 'p-value', format: formatPValue },
      { title: 'Monte Carlo error', format: (error) => formatNumber(error, 2) },
    ],
    rows: [[name, value, chance.mean, arrangements.atMost, arrangements.atLeast, pValue, monteCarloError]],
  }
}
