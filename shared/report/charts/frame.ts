import type { EChartsOption, LineSeriesOption, SeriesOption, XAXisComponentOption, YAXisComponentOption } from 'echarts'
import { formatNumber } from '../format'
import type { ChartTheme } from './theme'

export interface Axis {
  title: string
  /** Makes it an axis of names. */
  categories?: string[]
  log?: boolean
  /** Ticks at whole numbers only. */
  whole?: boolean
  /** Either end is fitted to the data when absent. */
  min?: number
  max?: number
  inverse?: boolean
  /** For ends that are only a margin: no numbers there. */
  bareEnds?: boolean
  /** For a diagram, in which the axis only places things. */
  hidden?: boolean
}

export interface Plot {
  x: Axis
  y: Axis
  series: SeriesOption[]
  /** The names of the series to list. */
  legend?: string[]
  /** The lines shown over a point, from its series' name and its index there. Nothing is shown without it. */
  tooltip?: (series: string, index: number) => string[]
}

/** The axes, legend and tooltip that every chart shares. */
export function plot(theme: ChartTheme, { x, y, series, legend, tooltip }: Plot): EChartsOption {
  // ECharts would put a dot on the key of a bare line.
  const hasNoMarkers = (name: string): boolean =>
    series.some((one) => one.name === name && one.type === 'line' && one.symbol === 'none')
  return {
    animation: false,
    backgroundColor: theme.background,
    color: theme.series,
    textStyle: { fontFamily: theme.font, color: theme.text },
    grid: {
      left: 4,
      right: 16,
      top: legend ? 38 : 14,
      bottom: 4,
      outerBoundsMode: 'same',
      outerBoundsContain: 'all',
    },
    legend: {
      show: legend !== undefined,
      type: 'scroll',
      data: legend?.map((name) => ({ name, itemStyle: hasNoMarkers(name) ? { opacity: 0 } : undefined })),
      top: 4,
      selectedMode: false,
      itemGap: 12,
      itemWidth: 18,
      itemHeight: 10,
      textStyle: { color: theme.muted },
      pageTextStyle: { color: theme.muted },
      pageIconColor: theme.text,
      pageIconInactiveColor: theme.grid,
      pageIconSize: 10,
    },
    tooltip: {
      show: tooltip !== undefined,
      // Drawn as text, so that a column's name is never read as HTML.
      renderMode: 'richText',
      confine: true,
      backgroundColor: theme.background,
      borderColor: theme.grid,
      textStyle: { color: theme.text, fontFamily: theme.font, fontSize: 12 },
      formatter: (hovered) => {
        const [{ seriesName = '', dataIndex }] = [hovered].flat()
        return plainText(tooltip?.(seriesName, dataIndex).join('\n') ?? '')
      },
    },
    xAxis: { ...axisOption(theme, x, 8), nameGap: 30, splitLine: { show: false } } as XAXisComponentOption,
    // A marker that sits on the axis must not touch a label.
    yAxis: { ...axisOption(theme, y, 13), nameGap: 20 } as YAXisComponentOption,
    series,
  }
}

/** ECharts reads `{style|text}` as markup. A zero-width space after the brace keeps it as it was typed. */
function plainText(text: string): string {
  return text.replaceAll('{', '{\u200b')
}

function axisOption(
  theme: ChartTheme,
  { title, categories, log, whole, min, max, inverse, bareEnds, hidden }: Axis,
  margin: number,
): object {
  const ticks = categories
    ? { width: 220, overflow: 'truncate' }
    : {
        formatter: (value: number) => formatNumber(value, log ? 3 : 10),
        hideOverlap: true,
        ...(bareEnds && { showMinLabel: false, showMaxLabel: false }),
      }
  return {
    show: !hidden,
    type: categories ? 'category' : log ? 'log' : 'value',
    data: categories,
    scale: true,
    min,
    max,
    inverse,
    minInterval: whole ? 1 : undefined,
    name: title,
    nameLocation: 'middle',
    nameTextStyle: { color: theme.text, fontSize: 13 },
    axisLine: { show: true, onZero: false, lineStyle: { color: theme.muted } },
    axisTick: { show: !categories, lineStyle: { color: theme.muted } },
    axisLabel: { color: theme.muted, margin, ...ticks },
    splitLine: { show: !categories, lineStyle: { color: theme.grid } },
  }
}

export type Point = [x: number, y: number | null]

/** A line without markers. Null leaves a gap. */
export function line(
  name: string,
  data: Point[],
  color: string,
  style: LineSeriesOption['lineStyle'] = {},
): LineSeriesOption {
  return { type: 'line', name, data, color, symbol: 'none', silent: true, lineStyle: { width: 2, ...style } }
}

/** A line with a marker at each point, which can be hovered. */
export function markedLine(name: string, data: Point[], color: string, symbolSize: number): LineSeriesOption {
  return { ...line(name, data, color), silent: false, symbol: 'circle', symbolSize, showAllSymbol: true }
}

/** The shaded area between two curves. */
export function band(name: string, edges: [x: number, low: number, high: number][], color: string): SeriesOption {
  const outline = [...edges.map(([x, low]) => [x, low]), ...edges.map(([x, , high]) => [x, high]).reverse()]
  return {
    type: 'custom',
    name,
    data: edges,
    encode: { x: 0, y: [1, 2] },
    color,
    itemStyle: { opacity: 0.25 },
    silent: true,
    clip: true,
    z: 1,
    renderItem: ({ dataIndex }, { coord }) =>
      dataIndex === 0
        ? { type: 'polygon', shape: { points: outline.map((p) => coord(p)) }, style: { fill: color, opacity: 0.16 } }
        : null,
  }
}
