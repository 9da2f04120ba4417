import type { Band, Blocks, BootstrapResult } from '../../contracts/bootstrap/result'
import { grouped } from '../../contracts/wording'
import { band, line, markedLine, plot, type Point } from '../charts/frame'
import { scatter } from '../charts/scatter'
import { formatFixed, formatNumber } from '../format'
import type { Chart } from '../report'
import { levelOf } from './naming'

/** Makes the id and the title of a chart particular to one group. */
export type Naming = (id: string, title: string) => Pick<Chart, 'kind' | 'id' | 'title'>

export function bandChart(
  result: BootstrapResult,
  { predictor, x, fit, low, high, data }: Band,
  naming: Naming,
): Chart {
  const { statistic } = result.analysis
  const response = 'response' in statistic ? statistic.response : ''
  const bandName = `${levelOf(result)} confidence band`
  return {
    ...naming('band', 'Fit with its confidence band'),
    caption: 'At each point the band is the percentile interval of the fit. It is not where new rows will fall.',
    option: (theme) =>
      plot(theme, {
        x: { title: predictor },
        y:
          result.positive === undefined
            ? { title: response }
            : { title: `Probability of ${response} = ${result.positive}`, min: 0, max: 1 },
        legend: ['Rows', 'Fit', bandName],
        series: [
          scatter('Rows', data.x, data.y, theme.muted),
          band(
            bandName,
            x.map((at, i) => [at, low[i], high[i]]),
            theme.series[0],
          ),
          line(
            'Fit',
            x.map((at, i) => [at, fit[i]]),
            theme.series[0],
          ),
        ],
        tooltip: (_, i) => [`${predictor}: ${formatNumber(data.x[i])}`, `${response}: ${formatNumber(data.y[i])}`],
      }),
  }
}

export function autocorrelationChart({ autocorrelation }: Blocks, rows: number, naming: Naming): Chart {
  const { series, values } = autocorrelation
  const noise = 1.96 / Math.sqrt(rows)
  const end = values.length + 1
  return {
    ...naming('autocorrelation', `Autocorrelation of ${series}`),
    caption: 'Independent rows would mostly stay within the shaded band.',
    half: true,
    option: (theme) =>
      plot(theme, {
        x: { title: 'Lag', whole: true, min: 0, max: end },
        y: { title: 'Autocorrelation' },
        series: [
          band(
            'Noise',
            [0, end].map((lag) => [lag, -noise, noise]),
            theme.muted,
          ),
          { type: 'bar', name: 'Autocorrelation', data: values.map((value, i) => [i + 1, value]), barMaxWidth: 10 },
        ],
        tooltip: (_, i) => [`Lag ${i + 1}: ${formatFixed(values[i], 3)}`],
      }),
  }
}

export function lengthChart({ length, suggestedLength, seByLength }: Blocks, naming: Naming): Chart[] {
  if (!seByLength) return []
  const { estimate, replicates, lengths, se } = seByLength
  const points = lengths.map((at, i): Point => [at, se[i]])
  const wobble = 1.96 / Math.sqrt(2 * replicates)
  const edges = points.flatMap(([at, y]): [number, number, number][] =>
    y === null ? [] : [[at, y * (1 - wobble), y * (1 + wobble)]],
  )
  const chart: Chart = {
    ...naming('block-length', 'Standard error against block length'),
    caption:
      `${estimate}, from ${grouped(replicates)} replicates at each length, with their Monte Carlo error shaded. ` +
      `The data suggest a length of ${grouped(suggestedLength)}.`,
    half: true,
    option: (theme) =>
      plot(theme, {
        x: { title: 'Block length', whole: true, min: 0 },
        y: { title: 'Standard error', min: 0 },
        legend: ['Length used'],
        series: [
          band('Monte Carlo error', edges, theme.series[0]),
          markedLine('Standard error', points, theme.series[0], 6),
          {
            type: 'scatter',
            name: 'Length used',
            data: points.filter(([at]) => at === length),
            symbolSize: 12,
            color: theme.series[1],
            silent: true,
            z: 5,
          },
        ],
        tooltip: (_, i) => [`Length ${lengths[i]}: ${formatNumber(se[i] ?? 0, 3)}`],
      }),
  }
  return [chart]
}
