import type { LineSeriesOption, ScatterSeriesOption, SeriesOption } from 'echarts'
import { line, type Point } from '../charts/frame'

export function zip(x: readonly number[], y: readonly number[]): Point[] {
  return y.map((value, i) => [x[i], value])
}

/** Larger than the workbench's points, to be seen from the back of a room. */
export function dots(name: string, data: Point[], color: string, more: ScatterSeriesOption = {}): SeriesOption {
  const itemStyle = { opacity: 0.85, ...more.itemStyle }
  return {
    type: 'scatter',
    name,
    data: data as number[][],
    color,
    symbolSize: 8,
    z: 4,
    silent: true,
    ...more,
    itemStyle,
  }
}

export function rings(name: string, data: Point[], color: string, more: ScatterSeriesOption = {}): SeriesOption {
  const itemStyle = { color: 'transparent', borderColor: color, borderWidth: 2, opacity: 1, ...more.itemStyle }
  return dots(name, data, color, { symbolSize: 15, z: 5, ...more, itemStyle })
}

export const FAINT: ScatterSeriesOption = { symbolSize: 7, itemStyle: { opacity: 0.45 } }
export const BOLD: LineSeriesOption['lineStyle'] = { width: 3 }
export const DASHED: LineSeriesOption['lineStyle'] = { type: [6, 4] }

/** Separate straight lines, as one series. */
export function segments(
  name: string,
  ends: [Point, Point][],
  color: string,
  style?: LineSeriesOption['lineStyle'],
): LineSeriesOption {
  const data = ends.flatMap(([from, to]): Point[] => [from, to, [to[0], null]])
  return line(name, data, color, style)
}

export type Box = [left: number, right: number, bottom: number, top: number]

/** Rectangles in the units of the axes. */
export function boxes(name: string, data: Box[], color: string, opacity = 1): SeriesOption {
  return {
    type: 'custom',
    name,
    data,
    color,
    itemStyle: { opacity },
    encode: { x: [0, 1], y: [2, 3] },
    silent: true,
    clip: true,
    z: 1,
    renderItem({ dataIndex }, { coord }) {
      const [left, right, bottom, top] = data[dataIndex]
      const [[x, y], [x2, y2]] = [coord([left, top]), coord([right, bottom])]
      return { type: 'rect', shape: { x, y, width: x2 - x, height: y2 - y }, style: { fill: color, opacity } }
    },
  }
}

/** Words beside some points. */
export function labels(
  texts: (readonly [x: number, y: number, text: string])[],
  color: string,
  position: 'top' | 'right' | 'inside' = 'top',
): SeriesOption {
  const label = { show: true, position, color, fontWeight: 600, formatter: '{b}' } as const
  const data = texts.map(([x, y, name]) => ({ name, value: [x, y] }))
  return {
    type: 'scatter',
    data,
    symbolSize: 12,
    itemStyle: { color: 'transparent', opacity: 1 },
    label,
    silent: true,
    z: 6,
  }
}

/** The next multiple of `step` above a value, so that an axis holds still while its data move a little. */
export function ceiling(value: number, step: number): number {
  return Number((Math.ceil(value / step) * step).toPrecision(6))
}
