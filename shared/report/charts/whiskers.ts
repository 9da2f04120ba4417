import type { SeriesOption } from 'echarts'

/** Horizontal bars from low to high, one on each row of an axis of names. */
export function whiskers(name: string, spans: [row: number, low: number, high: number][], color: string): SeriesOption {
  return {
    type: 'custom',
    name,
    data: spans,
    color,
    encode: { x: [1, 2], y: 0 },
    silent: true,
    renderItem({ dataIndex }, { coord }) {
      const [row, low, high] = spans[dataIndex]
      const [[x1, y1], [x2, y2]] = [coord([low, row]), coord([high, row])]
      return { type: 'line', shape: { x1, y1, x2, y2 }, style: { stroke: color, lineWidth: 2.5, lineCap: 'round' } }
    },
  }
}
