import { intervalNoun } from '../../contracts/bootstrap/intervals'
import type { BootstrapResult, Distribution, Estimate } from '../../contracts/bootstrap/result'
import { grouped } from '../../contracts/wording'
import { line, markedLine, plot, type Point } from '../charts/frame'
import { formatWithin } from '../format'
import type { Chart } from '../report'
import { histogramOption, outsideNote } from './histogram-chart'
import { colourIndexOf, leadingInterval, levelOf, rowNaming } from './naming'

/** An estimate that has charts of its own. */
export interface Charted {
  estimate: Estimate
  distribution: Distribution
  /** Added to the ids and titles of its charts when there are several estimates. */
  id: string
  suffix: string
}

export function chartedOf({ estimates }: BootstrapResult): Charted[] {
  const alone = estimates.length === 1
  const { label } = rowNaming(estimates)
  return estimates.flatMap((estimate, index) => {
    const { distribution } = estimate
    const naming = alone ? { id: '', suffix: '' } : { id: `-${index + 1}`, suffix: `: ${label(estimate)}` }
    return distribution ? [{ estimate, distribution, ...naming }] : []
  })
}

export function replicateHistogram(result: BootstrapResult, { estimate, distribution, id, suffix }: Charted): Chart {
  const { histogram } = distribution
  const interval = leadingInterval(result, estimate)
  return {
    kind: 'chart',
    id: `histogram${id}`,
    title: suffix ? `Distribution${suffix}` : 'Bootstrap distribution',
    caption: outsideNote(histogram),
    half: id !== '',
    option: (theme) =>
      histogramOption(theme, {
        histogram,
        title: estimate.name,
        counting: 'Replicates',
        markers: [
          ...(estimate.value === null ? [] : [{ name: 'Estimate', at: [estimate.value], color: theme.text }]),
          ...(interval
            ? [
                {
                  name: `${levelOf(result)} ${intervalNoun(interval.name)} interval`,
                  at: interval.ends,
                  color: theme.series[colourIndexOf(interval.name)],
                  dashed: true,
                },
              ]
            : []),
        ],
      }),
  }
}

export function quantileChart({ estimate, distribution, id, suffix }: Charted): Chart {
  const { normal, replicate } = distribution.quantiles
  const centre = (estimate.value ?? 0) + (estimate.bias ?? 0)
  const straight = [normal[0], -normal[0]].map((z): Point => [z, centre + z * (estimate.se ?? 0)])
  return {
    kind: 'chart',
    id: `normal-qq${id}`,
    title: `Normal Q-Q plot${suffix}`,
    caption: 'Points that bend away from the line mean skew or heavy tails, which the normal interval ignores.',
    half: true,
    option: (theme) =>
      plot(theme, {
        x: { title: 'Normal quantile' },
        y: { title: 'Replicate' },
        series: [
          line('Normal', straight, theme.muted, { type: 'dashed', width: 1.5 }),
          {
            type: 'scatter',
            name: 'Replicates',
            data: normal.map((z, i) => [z, replicate[i]]),
            symbolSize: 5,
            color: theme.series[0],
          },
        ],
        tooltip: (_, i) => [formatWithin(replicate[i], estimate.se)],
      }),
  }
}

export function convergenceChart(result: BootstrapResult, { estimate, distribution, id, suffix }: Charted): Chart {
  const { replicates, se, low, high } = distribution.convergence
  const value = estimate.value ?? 0
  const curves = {
    'Upper end': high.map((end) => end - value),
    'Standard error': se,
    'Lower end': low.map((end) => end - value),
  }
  return {
    kind: 'chart',
    id: `convergence${id}`,
    title: `Convergence${suffix}`,
    caption: `The standard error, and the ends of the ${levelOf(result)} percentile interval. Flat curves mean enough replicates.`,
    half: true,
    option: (theme) =>
      plot(theme, {
        x: { title: 'Replicates so far', log: true },
        y: { title: 'Distance from the estimate' },
        legend: Object.keys(curves),
        series: Object.entries(curves).map(([name, heights], i) =>
          markedLine(
            name,
            replicates.map((count, at) => [count, heights[at]]),
            theme.series[[1, 0, 4][i]],
            5,
          ),
        ),
        tooltip: (_, at) => [
          `After ${grouped(replicates[at])} replicates`,
          `Standard error ${formatWithin(se[at], se[at] / 10)}`,
          `${formatWithin(low[at], se[at] / 10)} to ${formatWithin(high[at], se[at] / 10)}`,
        ],
      }),
  }
}
