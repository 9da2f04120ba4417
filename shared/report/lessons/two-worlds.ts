import type { SeriesOption } from 'echarts'
import type { twoWorlds } from '../../contracts/lessons/two-worlds'
import { grouped } from '../../contracts/wording'
import { histogramOption, type Marker } from '../bootstrap/histogram-chart'
import { rule } from '../charts/scatter'
import { formatFixed } from '../format'
import type { Chart } from '../report'
import { chart, figure, paletteOf, type LessonPage, type Palette } from './page'

const WEIGHT = 'Estimated weight of X'
/** In pixels. */
const HALF_BOX = 24

export const twoWorldsPage: LessonPage<typeof twoWorlds> = {
  text: 'Two assets have variances 1 and 1.25 and covariance 0.5, so the least risky mix puts 0.6 on X. Many fresh samples would show how far an estimate of that weight can stray, but in life we get one. The bootstrap resamples it: the centre shifts to our estimate, and the spread is much the same.',
  widths: [1.15, 1.15, 0.85],
  show({ truth, estimate, interval, real, bootstrap }, { percent }) {
    const { start, width, counts } = real.histogram
    const range = { min: Number(start.toFixed(2)), max: Number((start + width * counts.length).toFixed(2)) }
    const worlds = [
      { id: 'real', name: 'Real', counting: 'Fresh samples', hue: 'green', ...real },
      { id: 'bootstrap', name: 'Bootstrap', counting: 'Resamples', hue: 'blue', ...bootstrap },
    ] as const
    const markersOf = (id: string, { ink, orange }: Palette): Marker[] => [
      { name: 'Truth', at: [truth], color: ink, dashed: true },
      ...(id === 'real' ? [] : [{ name: `${percent}% interval`, at: interval, color: orange }]),
    ]
    const histograms = worlds.map(({ id, name, counting, hue, count, histogram }): Chart => ({
      kind: 'chart',
      id,
      title: `${name}: ${grouped(count)} ${counting.toLowerCase()}`,
      half: true,
      option(theme) {
        const palette = paletteOf(theme)
        const markers = markersOf(id, palette)
        const beyond = histogram.below + histogram.above
        const title = beyond ? `${WEIGHT} (${beyond} off the scale)` : WEIGHT
        const option = histogramOption({ ...theme, series: [palette[hue]] }, { histogram, title, counting, markers })
        return { ...option, xAxis: { ...option.xAxis, ...range } }
      },
    }))
    const boxPlots = chart('box-plots', 'Side by side', (palette) => ({
      x: { title: 'Whiskers: 5% to 95%', categories: worlds.map(({ name }) => name) },
      y: { title: WEIGHT, ...range },
      legend: ['Truth'],
      series: [
        rule('Truth', { yAxis: truth }, palette.ink),
        ...worlds.map(({ box, hue }, at) => boxPlot(at, box, palette[hue])),
      ],
    }))
    const [low, high] = interval.map((end) => formatFixed(end, 2))
    const verdict =
      interval[0] <= truth && truth <= interval[1] ? 'which holds the truth' : 'which misses the truth this time'
    return {
      charts: [...histograms, boxPlots],
      figures: [
        figure('Real SD', real.sd, 'green', 3),
        figure('Bootstrap SE', bootstrap.sd, 'blue', 3),
        figure('Our estimate', estimate, undefined, 3),
      ],
      finding: `The middle ${percent}% of the resamples give the percentile interval ${low} to ${high}, ${verdict}.`,
    }
  },
}

type Stroke = { type: 'line'; shape: object; style: object }

function boxPlot(at: number, quantiles: number[], color: string): SeriesOption {
  return {
    type: 'custom',
    data: [[at, ...quantiles]],
    encode: { x: 0, y: [1, 5] },
    silent: true,
    clip: true,
    renderItem(_, { coord }) {
      const [[x, low], [, lower], [, median], [, upper], [, high]] = quantiles.map((value) => coord([at, value]))
      const style = { stroke: color, lineWidth: 2 }
      const stroke = (x1: number, y1: number, x2: number, y2: number): Stroke => ({
        type: 'line',
        shape: { x1, y1, x2, y2 },
        style,
      })
      const shape = { x: x - HALF_BOX, y: upper, width: 2 * HALF_BOX, height: lower - upper }
      return {
        type: 'group',
        children: [
          { type: 'rect', shape, style: { ...style, fill: color, fillOpacity: 0.3 } },
          stroke(x, low, x, lower),
          stroke(x, upper, x, high),
          stroke(x - HALF_BOX, median, x + HALF_BOX, median),
        ],
      }
    },
  }
}
