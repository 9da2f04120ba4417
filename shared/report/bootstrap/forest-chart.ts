import { INTERVAL_TITLES, type IntervalName } from '../../contracts/bootstrap/intervals'
import type { BootstrapResult, Estimate } from '../../contracts/bootstrap/result'
import { plot } from '../charts/frame'
import { rule } from '../charts/scatter'
import { whiskers, type Whisker } from '../charts/whiskers'
import { formatNumber } from '../format'
import type { Chart } from '../report'
import { colourIndexOf, intervalsOf, isIntercept, labelOf, levelOf, rowNaming } from './naming'
import { areAlike } from './number-formats'

const MOST_ROWS = 40
const LANE = 9
/** Odds ratios beyond this read better as coefficients. */
const MOST_LOG_ODDS = 10

/** The intervals side by side: a row for each estimate or, with one estimate, for each interval. */
export function forestChart(result: BootstrapResult): Chart[] {
  const all = result.estimates.filter(
    (estimate) => !isIntercept(estimate) && Object.values(estimate.intervals).some(Boolean),
  )
  const estimates = all.slice(0, MOST_ROWS)
  const names = intervalsOf(result)
  const alone = estimates.length === 1
  // Estimates in different units have no common axis, but coefficients can be measured from zero in standard errors.
  const rescaled = !areAlike(estimates)
  if (all.length === 0 || (alone && names.length === 1) || (rescaled && all[0].textbookSe === undefined)) return []
  const logOdds = estimates.flatMap(({ intervals }) => Object.values(intervals).flatMap((ends) => ends ?? []))
  const odds = !rescaled && !!all[0].oddsRatio && logOdds.every((end) => Math.abs(end) < MOST_LOG_ODDS)
  const whiskersOf = (name: IntervalName, lane: number): Whisker[] =>
    estimates.flatMap((estimate, row): Whisker[] => {
      const { value, intervals } = (odds && estimate.oddsRatio) || estimate
      const ends = intervals[name]
      if (!ends || value === null) return []
      const [low, high, middle] = [...ends, value].map((x) => x / ((rescaled && estimate.se) || 1))
      return [[alone ? lane : row, low, high, middle, alone ? 0 : LANE * (lane - (names.length - 1) / 2)]]
    })
  const spans = new Map(names.map((name, lane) => [INTERVAL_TITLES[name], whiskersOf(name, lane)]))
  const categories = alone ? [...spans.keys()] : estimates.map(rowNaming(estimates).label)
  const reach = [...spans.values()].flat().flatMap(([, low, high]) => [low, high])
  const [least, most, none] = [Math.min(...reach), Math.max(...reach), odds ? 1 : 0]
  const notes = [
    result.estimates.some(isIntercept) ? 'The intercept is in the table.' : '',
    all.length > MOST_ROWS ? `Only the first ${MOST_ROWS} estimates are drawn.` : '',
  ]
  const chart: Chart = {
    kind: 'chart',
    id: 'intervals',
    title: `${levelOf(result)} intervals side by side`,
    caption: notes.join(' ').trim() || undefined,
    height: (alone ? 90 : 120) + categories.length * (alone ? 32 : 20 + LANE * names.length),
    option: (theme) =>
      plot(theme, {
        x: {
          title: rescaled ? 'Coefficient over its standard error' : axisTitle(estimates, odds),
          log: odds && least > 0 && most / least > 30,
        },
        y: { title: '', categories, inverse: true },
        legend: alone ? undefined : [...spans.keys()],
        series: [
          ...names.map((name) =>
            whiskers(
              INTERVAL_TITLES[name],
              spans.get(INTERVAL_TITLES[name]) ?? [],
              theme.series[colourIndexOf(name)],
              theme,
            ),
          ),
          rule('No effect', { xAxis: none }, theme.muted),
        ],
        tooltip(series, index) {
          const [row, ...numbers] = spans.get(series)?.[index] ?? [0]
          const [low, high, value] = numbers.map((number = 0) => formatNumber(number))
          return [`${alone ? labelOf(estimates[0]) : categories[row]}: ${value}`, `${series}: ${low} to ${high}`]
        },
      }),
  }
  return [chart]
}

function axisTitle([first, ...others]: Estimate[], odds: boolean): string {
  const name = others.every((other) => other.name === first.name) ? first.name : undefined
  if (first.textbookSe === undefined) return name ?? 'Estimate'
  return `${odds ? 'Odds ratio' : 'Coefficient'}${name ? ` of ${name}` : ''}`
}
