import type { SeriesOption } from 'echarts'
import type { Point } from '../charts/frame'
import { dots } from './marks'

/** One row of an axis of names: a faint dot for each run, and a bar at their mean. */
export function strip(
  row: number,
  { each, mean }: { each: number[]; mean: number },
  color: string,
  scale: number,
): SeriesOption[] {
  const runs = each.map((value): Point => [value * scale, row])
  return [
    dots('One run', runs, color, { symbolSize: 11, itemStyle: { opacity: 0.2 } }),
    dots('Mean', [[mean * scale, row]], color, {
      symbol: 'rect',
      symbolSize: [4, 28],
      itemStyle: { opacity: 1 },
      z: 5,
    }),
  ]
}
