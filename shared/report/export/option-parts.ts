import type { EChartsOption } from 'echarts'

export type Value = string | number | null

/** What the exports read of an ECharts option, whose own types allow far more than a report uses. */
export interface AxisPart {
  type?: string
  name?: string
  data?: string[]
  min?: number
  max?: number
  axisLabel?: object
  nameTextStyle?: object
}

export interface SeriesPart {
  type?: string
  name?: string
  data?: (Value | Value[] | { value: Value | Value[] })[]
  encode?: { x?: number | number[]; y?: number | number[] }
  label?: { show?: boolean }
  markLine?: { data?: { xAxis?: number; yAxis?: number }[] }
}

export interface OptionParts {
  x: AxisPart
  y: AxisPart
  series: SeriesPart[]
  /** The names that the legend lists. */
  legend: string[]
}

export function partsOf({ xAxis = {}, yAxis = {}, series = [], legend = {} }: EChartsOption): OptionParts {
  const [x, y] = [xAxis, yAxis].map((axis) => [axis].flat()[0] as AxisPart)
  const [{ show, data = [] }] = [legend].flat()
  const names = data.map((item) => (typeof item === 'string' ? item : (item.name ?? '')))
  return { x, y, series: [series].flat() as SeriesPart[], legend: show ? names : [] }
}
