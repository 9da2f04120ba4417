import type { EChartsOption } from 'echarts'
import { PRINT_CHARTS } from '../charts/theme'
import { total } from '../total'
import { partsOf, type AxisPart } from './option-parts'
import { textWidth, wrapText } from './wrap-text'

/** Empty text leaves that label out. */
export interface ChartLabels {
  title: string
  x: string
  y: string
}

export interface PrintLayout {
  option: EChartsOption
  /** The lines of the title, which is drawn above the option's legend. */
  title: string[]
  /** The least height, in pixels, at which the plot has room and no two labels meet. */
  leastHeight: number
}

export const TITLE = { size: 15, line: 20, margin: 8 }
const TICK = { size: 12, line: 14 }
const NAME = { size: 13, line: 16 }
const LEGEND = { key: 30, gap: 12 }
const MARGIN = 12
/** Bold letters are wider than those that are measured. */
const BOLD = 1.12
const LEAST_PLOT_HEIGHT = 110
const X_TICKS_HEIGHT = 36
/** An axis of more names than this is a sample of rows, and may skip some. */
const MOST_NAMES = 60

/** On screen long labels are cut short or scroll. On paper each is wrapped, and given the room that it needs. */
export function printLayout(option: EChartsOption, labels: ChartLabels, width: number, height: number): PrintLayout {
  const { x, y, series, legend } = partsOf(option)
  const room = width - 2 * MARGIN
  const title = wrapText(labels.title, TITLE.size * BOLD, room)
  const legendTop = title.length ? TITLE.margin + TITLE.line * title.length + 4 : 4
  const legendLines = (name: string): string[] => wrapText(name, TICK.size, room - LEGEND.key - LEGEND.gap)
  const top = legendTop + legendHeight(legend.map(legendLines), room) + 10

  const names = y.type === 'category' && y.data && y.data.length <= MOST_NAMES ? y.data : []
  const tickLines = (name: string): string[] => wrapText(name, TICK.size, 0.36 * width)
  const ticksWidth = Math.max(40, ...names.flatMap(tickLines).map((line) => textWidth(line, TICK.size)))
  const rowHeight = TICK.line * Math.max(1, ...names.map((name) => tickLines(name).length)) + 4

  const xName = wrapText(labels.x, NAME.size, room - ticksWidth - (labels.y ? 70 : 30))
  const besidePlot = top + X_TICKS_HEIGHT + NAME.line * xName.length
  const yName = wrapText(labels.y, NAME.size, Math.max(LEAST_PLOT_HEIGHT, height - besidePlot))
  const plotHeight = Math.max(LEAST_PLOT_HEIGHT, names.length * rowHeight, textWidth(labels.y, NAME.size) / 3)
  const everyName = { interval: 0, lineHeight: TICK.line, formatter: (name: string) => tickLines(name).join('\n') }
  const printed = {
    ...option,
    tooltip: { show: false },
    grid: { ...option.grid, top, left: 8, right: 16, bottom: 6 },
    legend: {
      ...option.legend,
      type: 'plain',
      top: legendTop,
      left: 'center',
      width: room,
      itemGap: LEGEND.gap,
      itemWidth: LEGEND.key - 5,
      textStyle: { color: PRINT_CHARTS.text, fontSize: TICK.size, lineHeight: TICK.line },
      formatter: (name: string) => legendLines(name).join('\n'),
    },
    xAxis: named(x, xName, {}),
    yAxis: named(y, yName, names.length ? everyName : {}),
    // Drawn in one go, since a progressive drawing would be saved half done.
    series: series.map((one) => ({
      ...one,
      label: { ...one.label, fontSize: TICK.size },
      silent: true,
      emphasis: { disabled: true },
      progressive: 0,
    })),
  }
  return { option: printed as EChartsOption, title, leastHeight: besidePlot + plotHeight }
}

function named(axis: AxisPart, lines: string[], ticks: object): object {
  return {
    ...axis,
    name: lines.join('\n'),
    nameTextStyle: { ...axis.nameTextStyle, fontSize: NAME.size, lineHeight: NAME.line },
    axisLabel: { ...axis.axisLabel, fontSize: TICK.size, width: undefined, overflow: 'none', ...ticks },
  }
}

/** Entries fill each row in turn, as ECharts places them. */
function legendHeight(entries: string[][], room: number): number {
  const rows: number[] = []
  let used = Infinity
  for (const lines of entries) {
    const width = LEGEND.key + Math.max(0, ...lines.map((line) => textWidth(line, TICK.size)))
    if (used + width > room) [used, rows[rows.length]] = [0, 0]
    used += width + LEGEND.gap
    rows[rows.length - 1] = Math.max(rows[rows.length - 1], TICK.line * lines.length)
  }
  return total(rows.map((row) => row + LEGEND.gap))
}
