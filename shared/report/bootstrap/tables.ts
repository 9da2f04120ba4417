import { INTERVAL_TITLES } from '../../contracts/bootstrap/intervals'
import type { BootstrapResult, Estimate, Intervals } from '../../contracts/bootstrap/result'
import { grouped } from '../../contracts/wording'
import { alignedFormat, formatNumber, formatPercent } from '../format'
import type { Cell, ReportTable, TableColumn } from '../report'
import { intervalsOf, labelOf, levelOf } from './naming'

const MOST_INFLUENCED = 50
const twoDigits = (value: number): string => formatNumber(value, 2)

function endColumns(result: BootstrapResult, format?: TableColumn['format']): TableColumn[] {
  return intervalsOf(result).flatMap((name) =>
    ['low', 'high'].map((end) => ({ title: `${INTERVAL_TITLES[name]} ${end}`, format })),
  )
}

function endCells(result: BootstrapResult, intervals: Intervals): Cell[] {
  return intervalsOf(result).flatMap((name): Cell[] => intervals[name] ?? [null, null])
}

/** Estimates on like scales share their decimals, down to the third digit of the standard error. */
function formatFor(estimates: Estimate[]): TableColumn['format'] {
  const errors = estimates.flatMap(({ se }) => (se ? [se] : []))
  if (errors.length === 0) return (value) => formatNumber(value, 6)
  const [least, most] = [Math.min(...errors), Math.max(...errors)]
  return most < 10 * least ? alignedFormat([least], 3) : alignedFormat([least], 2)
}

export function estimateTable(result: BootstrapResult): ReportTable {
  const { estimates, replicates } = result
  const format = formatFor(estimates)
  const textbook = estimates.some(({ textbookSe }) => textbookSe !== undefined)
  const incomplete = estimates.some(({ valid }) => valid < replicates)
  const optional = <Item>(shown: boolean, item: Item): Item[] => (shown ? [item] : [])
  return {
    kind: 'table',
    id: 'estimates',
    title: `${textbook ? 'Coefficients' : 'Estimates'} with ${levelOf(result)} intervals`,
    caption: textbook
      ? 'The textbook standard error takes the model to be right and the rows to be independent.'
      : undefined,
    columns: [
      { title: textbook ? 'Term' : 'Statistic' },
      ...['Estimate', 'Bias', 'Standard error', ...optional(textbook, 'Textbook SE')].map((title) => ({
        title,
        format,
      })),
      ...endColumns(result, format),
      ...optional(incomplete, { title: 'Valid', format: grouped }),
    ],
    rows: estimates.map((estimate) => [
      labelOf(estimate),
      estimate.value,
      estimate.bias,
      estimate.se,
      ...optional(textbook, estimate.textbookSe ?? null),
      ...endCells(result, estimate.intervals),
      ...optional(incomplete, estimate.valid),
    ]),
  }
}

export function oddsTable(result: BootstrapResult): ReportTable {
  return {
    kind: 'table',
    id: 'odds-ratios',
    title: `Odds ratios with ${levelOf(result)} intervals`,
    caption: `How many times larger the odds of ${result.positive} are for one unit more of a term. The intercept gives the odds themselves.`,
    columns: [{ title: 'Term' }, { title: 'Odds ratio' }, ...endColumns(result)],
    rows: result.estimates.flatMap(({ oddsRatio, ...estimate }) =>
      oddsRatio ? [[labelOf(estimate), oddsRatio.value, ...endCells(result, oddsRatio.intervals)]] : [],
    ),
  }
}

export function monteCarloTable(result: BootstrapResult): ReportTable {
  return {
    kind: 'table',
    id: 'monte-carlo-error',
    title: 'Monte Carlo error',
    caption: 'How much each figure would typically change with another seed. Four times the replicates halve it.',
    columns: [
      { title: 'Statistic' },
      { title: 'Valid replicates', format: grouped },
      { title: 'Standard error', format: twoDigits },
      ...endColumns(result, twoDigits),
    ],
    rows: result.estimates.map(({ monteCarlo, ...estimate }) => [
      labelOf(estimate),
      estimate.valid,
      monteCarlo.se,
      ...endCells(result, monteCarlo.intervals),
    ]),
  }
}

export function failureTable({ samples, replicates }: BootstrapResult): ReportTable {
  return {
    kind: 'table',
    id: 'failed-replicates',
    title: 'Failed replicates',
    columns: [
      { title: 'Reason' },
      { title: 'Replicates', format: grouped },
      { title: 'Share', format: (share) => formatPercent(share, 2) },
    ],
    rows: samples.flatMap(({ group, failures }) =>
      failures.map(({ reason, count }) => [
        labelOf({ group, name: reason[0].toUpperCase() + reason.slice(1) }),
        count,
        count / replicates,
      ]),
    ),
  }
}

export function jackknifeTables({ estimates, samples }: BootstrapResult): ReportTable[] {
  const unit = samples[0].clusters === undefined ? 'row' : 'cluster'
  const known = estimates.flatMap(({ jackknife, se, ...estimate }) =>
    jackknife ? [{ label: labelOf(estimate), bootstrapSe: se, ...jackknife }] : [],
  )
  const shown = known.length > 2 ? 1 : 5
  const approximate = known.some(({ exact }) => !exact)
    ? ` With this many ${unit}s, each refit is replaced by its derivative.`
    : ''
  return [
    {
      kind: 'table',
      id: 'jackknife',
      title: 'Jackknife standard errors',
      caption: `From leaving out each ${unit} in turn. It is a poor guide for medians and other quantiles.${approximate}`,
      columns: [{ title: 'Statistic' }, { title: 'Jackknife SE' }, { title: 'Bootstrap SE' }],
      rows: known.map(({ label, se, bootstrapSe }) => [label, se, bootstrapSe]),
    },
    {
      kind: 'table',
      id: 'influence',
      title: `Most influential ${unit}s`,
      columns: [
        { title: 'Statistic' },
        { title: 'Left out' },
        { title: 'Change in the estimate', format: (change) => formatNumber(change, 3) },
        { title: 'In standard errors', format: twoDigits },
      ],
      rows: known
        .slice(0, MOST_INFLUENCED)
        .flatMap(({ label, influential, bootstrapSe }) =>
          influential
            .slice(0, shown)
            .map(({ label: left, change }) => [label, left, change, bootstrapSe ? change / bootstrapSe : null]),
        ),
    },
  ]
}
