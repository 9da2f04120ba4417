import type { SeriesOption } from 'echarts'
import type { Points } from '../../contracts/prediction/result'
import { grouped } from '../../contracts/wording'
import { plot, type Axis } from '../charts/frame'
import { AS_ONE_SHAPE, scatter } from '../charts/scatter'
import type { ChartTheme } from '../charts/theme'
import { formatNumber } from '../format'
import type { Chart } from '../report'

interface PointChart extends Omit<Chart, 'kind' | 'option'> {
  points: Points
  x: Axis
  y: Axis
  /** Lines drawn over the points. */
  guides(theme: ChartTheme): SeriesOption[]
  /** More lines for a point's tooltip. */
  details?(index: number): string[]
}

/** A scatter of the table's rows. Hovering a point names its row. */
export function pointChart({ points, x, y, guides, details, caption, ...chart }: PointChart): Chart {
  const thinned = points.rows.length < points.total && points.total > 1000
  const note = thinned
    ? `Shows ${grouped(points.rows.length)} of ${grouped(points.total)} rows, with the outlying ones kept.`
    : ''
  return {
    kind: 'chart',
    ...chart,
    caption: [caption, note].filter(Boolean).join(' ') || undefined,
    option: (theme) =>
      plot(theme, {
        x,
        y,
        series: [
          { ...scatter('Rows', points.x, points.y, theme.series[0]), ...(thinned && AS_ONE_SHAPE) },
          ...guides(theme),
        ],
        tooltip: (_, i) => [
          `Row ${grouped(points.rows[i])}`,
          `${x.title}: ${formatNumber(points.x[i], 5)}`,
          `${y.title}: ${formatNumber(points.y[i], 5)}`,
          ...(details?.(i) ?? []),
        ],
      }),
  }
}

/** The line y = x over the range of these values. */
export function diagonal(values: readonly number[]): [number, number][] {
  return [Math.min(...values), Math.max(...values)].map((end) => [end, end])
}
