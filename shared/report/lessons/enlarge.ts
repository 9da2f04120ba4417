import type { EChartsOption } from 'echarts'
import type { Chart } from '../report'

type Part = Record<string, object | undefined>

const USUAL_SIZE = 12

/** The same chart with larger type, points and lines, for a projector. */
export function enlarged(chart: Chart, factor: number): Chart {
  const withType = (part: unknown, ...styles: string[]): object => {
    const sized = styles.map((style) => [style, { ...(part as Part)[style], fontSize: USUAL_SIZE * factor }])
    return { ...(part as Part), ...Object.fromEntries(sized) }
  }
  const withMarks = (series: { symbolSize?: number | number[]; lineStyle?: { width?: number } }): object => {
    const { symbolSize, lineStyle } = series
    return {
      ...series,
      ...(symbolSize && {
        symbolSize: typeof symbolSize === 'number' ? symbolSize * factor : symbolSize.map((side) => side * factor),
      }),
      ...(lineStyle?.width && { lineStyle: { ...lineStyle, width: lineStyle.width * factor } }),
    }
  }
  return {
    ...chart,
    option(theme) {
      const option = chart.option(theme)
      return {
        ...option,
        legend: withType(option.legend, 'textStyle'),
        xAxis: withType(option.xAxis, 'axisLabel', 'nameTextStyle'),
        yAxis: withType(option.yAxis, 'axisLabel', 'nameTextStyle'),
        series: [option.series].flat().map((series) => withMarks(withType(series, 'label'))),
      } as EChartsOption
    },
  }
}
