import type { EChartsOption } from 'echarts'
import type { Chart } from '../report'

type Part = Record<string, { width?: number } | undefined>

const USUAL_SIZE = 12

/** The same chart with larger type, points and lines, for a projector. */
export function enlarged(chart: Chart, factor: number): Chart {
  const withType = (part: unknown, ...styles: string[]): object => {
    const sized = styles.map((name) => {
      const style = (part as Part)[name]
      // A label is cut short at its width.
      return [name, { ...style, fontSize: USUAL_SIZE * factor, ...(style?.width && { width: style.width * factor }) }]
    })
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
        grid: { ...option.grid, top: (option.grid as { top: number }).top * factor },
        legend: withType(option.legend, 'textStyle'),
        xAxis: withType(option.xAxis, 'axisLabel', 'nameTextStyle'),
        yAxis: withType(option.yAxis, 'axisLabel', 'nameTextStyle'),
        series: [option.series].flat().map((series) => withMarks(withType(series, 'label'))),
      } as EChartsOption
    },
  }
}
