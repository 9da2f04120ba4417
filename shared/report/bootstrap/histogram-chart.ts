import type { EChartsOption, SeriesOption } from 'echarts'
import type { Histogram } from '../../contracts/bootstrap/result'
import { counted, grouped } from '../../contracts/wording'
import { line, plot } from '../charts/frame'
import type { ChartTheme } from '../charts/theme'
import { alignedFormat } from '../format'

export interface Marker {
  name: string
  at: number[]
  color: string
  dashed?: boolean
}

export interface HistogramPlot {
  histogram: Histogram
  title: string
  /** What is counted, such as "Replicates". */
  counting: string
  markers: Marker[]
  /** Picks out bins by their edges. */
  stands?: { out(low: number, high: number): boolean; color: string }
}

export function histogramOption(
  theme: ChartTheme,
  { histogram, title, counting, markers, stands }: HistogramPlot,
): EChartsOption {
  const { start, width, counts } = histogram
  const edge = (bin: number): number => start + bin * width
  const top = roundedUp(Math.max(...counts) * 1.03)
  const format = alignedFormat([width], 2)
  const bars: SeriesOption = {
    type: 'custom',
    name: counting,
    data: counts.map((count, bin) => [edge(bin), edge(bin + 1), count]),
    encode: { x: [0, 1], y: 2 },
    renderItem({ dataIndex: bin }, { coord }) {
      const [[left, base], [right, y]] = [coord([edge(bin), 0]), coord([edge(bin + 1), counts[bin]])]
      const gap = right - left > 4 ? 1 : 0
      // A lone outlier stays visible.
      const height = counts[bin] ? Math.max(1.5, base - y) : 0
      const fill = stands?.out(edge(bin), edge(bin + 1)) ? stands.color : theme.series[0]
      return {
        type: 'rect',
        shape: { x: left + gap / 2, y: base - height, width: right - left - gap, height },
        style: { fill, opacity: 0.6 },
      }
    },
  }
  const lines = markers.map(({ name, at, color, dashed }) => {
    const points = at.flatMap((x): [number, number | null][] => [
      [x, 0],
      [x, top],
      [x, null],
    ])
    return { ...line(name, points, color, { type: dashed ? 'dashed' : 'solid' }), z: 3 }
  })
  return plot(theme, {
    x: { title },
    y: { title: counting, min: 0, max: top, whole: true },
    series: [bars, ...lines],
    legend: markers.map(({ name }) => name),
    tooltip: (_, bin) => [`${format(edge(bin))} to ${format(edge(bin + 1))}`, `${counting}: ${grouped(counts[bin])}`],
  })
}

function roundedUp(value: number): number {
  const step = Math.max(1, 10 ** Math.floor(Math.log10(value)) / (String(value).startsWith('1') ? 5 : 1))
  return Math.ceil(value / step) * step
}

export function outsideNote({ below, above }: Histogram): string | undefined {
  return below + above ? `Not shown: ${counted(below + above, 'value')} far beyond the ends.` : undefined
}
