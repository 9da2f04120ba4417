import { INTERVAL_TITLES, type IntervalName } from '../../contracts/bootstrap/intervals'
import type { BootstrapResult, Estimate, Intervals } from '../../contracts/bootstrap/result'
import { grouped, quoted } from '../../contracts/wording'
import type { Cell, ReportTable, TableColumn } from '../report'
import { intervalsOf, levelOf, rowNaming } from './naming'
import { digits, formatOdds, formatsFor } from './number-formats'

/** More intervals than this would make a table too wide, so they get rows of their own. */
const MOST_ABREAST = 2

const optional = <Item>(shown: boolean, item: Item): Item[] => (shown ? [item] : [])

function abreast(result: BootstrapResult): IntervalName[] {
  const names = intervalsOf(result)
  return names.length > MOST_ABREAST ? [] : names
}

function endColumns(names: IntervalName[], format: TableColumn['format']): TableColumn[] {
  return names.flatMap((name) => ['low', 'high'].map((end) => ({ title: `${INTERVAL_TITLES[name]} ${end}`, format })))
}

function endCells(names: IntervalName[], intervals: Intervals): Cell[] {
  return names.flatMap((name): Cell[] => intervals[name] ?? [null, null])
}

export function estimateTable(result: BootstrapResult): ReportTable {
  const { estimates, replicates } = result
  const { heading, label, shared } = rowNaming(estimates)
  const formats = formatsFor(estimates)
  const names = abreast(result)
  const textbook = estimates.some(({ textbookSe }) => textbookSe !== undefined)
  const incomplete = estimates.some(({ valid }) => valid < replicates)
  return {
    kind: 'table',
    id: 'estimates',
    title: `${shared ?? (textbook ? 'Coefficients' : 'Estimates')}${names.length ? `, with ${levelOf(result)} intervals` : ''}`,
    caption: textbook
      ? 'The textbook standard error takes the model to be right and the rows to be independent.'
      : undefined,
    columns: [
      { title: heading },
      { title: 'Estimate', format: formats.value },
      { title: 'Bias', format: formats.bias },
      { title: 'Standard error', format: formats.error },
      ...optional(textbook, { title: 'Textbook SE', format: formats.error }),
      ...endColumns(names, formats.value),
      ...optional(incomplete, { title: 'Valid', format: grouped }),
    ],
    rows: estimates.map((estimate) => [
      label(estimate),
      estimate.value,
      estimate.bias,
      estimate.se,
      ...optional(textbook, estimate.textbookSe ?? null),
      ...endCells(names, estimate.intervals),
      ...optional(incomplete, estimate.valid),
    ]),
  }
}

/** Empty when the intervals stand beside the estimates. */
export function intervalTable(result: BootstrapResult): ReportTable {
  const { estimates } = result
  const { heading, label } = rowNaming(estimates)
  const names = abreast(result).length ? [] : intervalsOf(result)
  const format = formatsFor(estimates).value
  return {
    kind: 'table',
    id: 'interval-ends',
    title: `${levelOf(result)} intervals`,
    columns: [{ title: heading }, { title: 'Interval' }, { title: 'Low', format }, { title: 'High', format }],
    rows: estimates.flatMap((one) =>
      names.map((name) => [label(one), INTERVAL_TITLES[name], ...endCells([name], one.intervals)]),
    ),
  }
}

export function oddsTable(result: BootstrapResult): ReportTable {
  const { heading, label } = rowNaming(result.estimates)
  const names = intervalsOf(result)
  return {
    kind: 'table',
    id: 'odds-ratios',
    title: `Odds ratios, with ${levelOf(result)} intervals`,
    caption:
      `What one unit more of a term multiplies the odds of ${quoted(result.positive ?? '')} by. ` +
      'The intercept gives the odds when every term is zero.',
    columns: [{ title: heading }, { title: 'Odds ratio', format: formatOdds }, ...endColumns(names, formatOdds)],
    rows: result.estimates.flatMap((one) =>
      one.oddsRatio ? [[label(one), one.oddsRatio.value, ...endCells(names, one.oddsRatio.intervals)]] : [],
    ),
  }
}

export function monteCarloTable(result: BootstrapResult): ReportTable {
  const { estimates } = result
  const { heading, label } = rowNaming(estimates)
  const names = intervalsOf(result)
  const figures = [{ title: 'Standard error', format: digits(2) }, ...endColumns(names, digits(2))]
  const cellsOf = ({ se, intervals }: Estimate['monteCarlo']): Cell[] => [se, ...endCells(names, intervals)]
  const table = {
    kind: 'table',
    id: 'monte-carlo-error',
    title: 'Monte Carlo error',
    caption: 'How much each figure would typically change with another seed. Four times the replicates halve it.',
  } as const
  if (estimates.length > 1) {
    const rows = estimates.map((one) => [label(one), one.valid, ...cellsOf(one.monteCarlo)])
    return { ...table, columns: [{ title: heading }, { title: 'Valid', format: grouped }, ...figures], rows }
  }
  const [values, errors] = [estimates[0], estimates[0].monteCarlo].map(cellsOf)
  return {
    ...table,
    columns: [
      { title: 'Figure' },
      { title: 'Value', format: formatsFor(estimates).value },
      { title: 'Monte Carlo error', format: digits(2) },
    ],
    rows: figures.map(({ title }, i) => [title, values[i], errors[i]]),
  }
}
