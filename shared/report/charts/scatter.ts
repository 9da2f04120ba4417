import type { SeriesOption } from 'echarts'

/** A legend would stretch ECharts' own diamond, but keeps a path's shape. */
export const DIAMOND = 'path://M0 5L5 0L10 5L5 10Z'

/** The style of a line that only guides the eye. */
export const GUIDE = { width: 1, type: 'dashed' } as const

/** Points that grow fainter and smaller as they grow more. */
export function scatter(name: string, x: readonly number[], y: readonly number[], color: string): SeriesOption {
  const crowded = x.length > 1000
  return {
    type: 'scatter',
    name,
    data: x.map((value, i) => [value, y[i]]),
    color,
    symbolSize: crowded ? 4 : 6,
    itemStyle: { opacity: crowded ? 0.4 : 0.55 },
    emphasis: { scale: 1.8, itemStyle: { opacity: 1 } },
    progressive: 0,
  }
}

/** Draws a scatter as one shape, which is far quicker. Overlaps no longer darken, so it suits points that were thinned. */
export const AS_ONE_SHAPE = { large: true, largeThreshold: 0, itemStyle: { opacity: 0.75 } }

/** A dashed line across the whole chart, at one value of an axis. */
export function rule(name: string, at: { xAxis: number } | { yAxis: number }, color: string): SeriesOption {
  const lineStyle = { color, ...GUIDE }
  return {
    type: 'line',
    name,
    data: [],
    color,
    symbol: 'none',
    lineStyle,
    markLine: { silent: true, symbol: 'none', label: { show: false }, lineStyle, data: [at], precision: -1 },
  }
}
