import type { SeriesOption } from 'echarts'
import type { ChartTheme } from './theme'

/** A span on one row of an axis of names, with a dot at `value`, `shift` pixels from the middle of the row. */
export type Whisker = [row: number, low: number, high: number, value?: number, shift?: number]

/** Horizontal bars from low to high. Given a theme, each has its dot and can be hovered. */
export function whiskers(name: string, spans: Whisker[], color: string, dots?: ChartTheme): SeriesOption {
  return {
    type: 'custom',
    name,
    data: spans,
    color,
    encode: { x: dots ? [1, 2, 3] : [1, 2], y: 0 },
    silent: !dots,
    renderItem({ dataIndex }, { coord }) {
      const [row, low, high, value = low, shift = 0] = spans[dataIndex]
      const [x1, x2, cx] = [low, high, value].map((x) => coord([x, row])[0])
      const y = coord([value, row])[1] + shift
      const style = { stroke: color, lineWidth: 3, lineCap: 'round' } as const
      const bar = { type: 'line', shape: { x1, y1: y, x2, y2: y }, style } as const
      if (!dots) return bar
      const ink = { fill: dots.text, stroke: dots.background, lineWidth: 1 }
      return { type: 'group', children: [bar, { type: 'circle', shape: { cx, cy: y, r: 4 }, style: ink }] }
    },
  }
}
