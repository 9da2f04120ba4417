import type { SeriesOption } from 'echarts'
import type { PredictionResult } from '../../contracts/prediction/result'
import { counted, grouped } from '../../contracts/wording'
import { plot } from '../charts/frame'
import type { Chart } from '../report'

const ROLES = [
  { name: 'Training', has: (role: number) => role === 1, hue: 0, opacity: 0.3 },
  { name: 'Training, more than once', has: (role: number) => role > 1, hue: 0, opacity: 0.85 },
  { name: 'Held out', has: (role: number) => role < 0, hue: 1, opacity: 1 },
]

/** Who is in which fold. */
export function splitChart({ splits: { count, diagram }, rows }: PredictionResult): Chart {
  const cellsOf = (has: (role: number) => boolean): number[][] =>
    diagram.roles.flatMap((roles, split) => roles.flatMap((role, row) => (has(role) ? [[row, split]] : [])))
  const layers = ROLES.map((role) => ({ ...role, cells: cellsOf(role.has) })).filter(({ cells }) => cells.length)
  const part = (shown: number, all: number, noun: string): string =>
    all === 1 ? `the one ${noun}` : `${shown < all ? `${grouped(shown)} of` : 'all'} ${counted(all, noun)}`
  return {
    kind: 'chart',
    id: 'splits',
    title: 'Who is in which split',
    caption: `Shows ${part(diagram.splits.length, count, 'split')} and ${part(diagram.rows.length, rows.used, 'row')}.`,
    height: 130 + 22 * diagram.splits.length,
    option: (theme) =>
      plot(theme, {
        x: { title: 'Row', categories: diagram.rows.map(String) },
        y: { title: 'Split', categories: diagram.splits.map(String), inverse: true },
        legend: layers.map(({ name }) => name),
        series: layers.map(({ name, cells, hue, opacity }): SeriesOption => ({
          type: 'custom',
          name,
          data: cells,
          color: theme.series[hue],
          itemStyle: { opacity },
          progressive: 0,
          renderItem({ dataIndex }, { coord, size }) {
            const [x, y] = coord(cells[dataIndex])
            const [width, height] = [size?.([1, 1]) ?? []].flat()
            const shape = { x: x - width / 2, y: y - height * 0.38, width: width * 0.88, height: height * 0.76 }
            return { type: 'rect', shape, style: { fill: theme.series[hue], opacity } }
          },
        })),
        tooltip(series, index) {
          const [row, split] = layers.find(({ name }) => name === series)?.cells[index] ?? []
          return [`Row ${grouped(diagram.rows[row])}, split ${grouped(diagram.splits[split])}`, series]
        },
      }),
  }
}
