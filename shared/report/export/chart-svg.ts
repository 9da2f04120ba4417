import '../charts/echarts'
import { init } from 'echarts/core'
import { PRINT_CHARTS } from '../charts/theme'
import type { Chart } from '../report'
import { partsOf } from './option-parts'
import { printLayout, TITLE, type ChartLabels, type PrintLayout } from './print-layout'
import { escapeMarkup } from './text'

/** A chart as it is to be printed. Sizes are in centimetres. */
export interface Figure extends ChartLabels {
  width: number
  height: number
}

export interface Drawing {
  svg: string
  width: number
  height: number
}

export const CM_PER_INCH = 2.54
/** The text block of an A4 or Letter page. */
export const PAGE_WIDTH = 16
const PAGE_HEIGHT = 21
/** At this scale the ticks are 8 points high, which journals accept. */
const PIXELS_PER_CM = 42.5
const LEAST_WIDTH = 6.6

/** Type shrinks in a tiny figure, and grows in one that is wider than a page, as for a slide or a poster. */
function pixelsPerCm(width: number): number {
  return (PIXELS_PER_CM * Math.min(Math.max(width, LEAST_WIDTH), PAGE_WIDTH)) / width
}

/** The chart's own labels, at a height that suits it. */
export function figureOf(chart: Chart, changes: Partial<Figure> = {}): Figure {
  const option = chart.option(PRINT_CHARTS)
  const { x, y } = partsOf(option)
  const { title = chart.title, width = chart.half ? 11 : PAGE_WIDTH } = changes
  const labels = { title, x: changes.x ?? x.name ?? '', y: changes.y ?? y.name ?? '' }
  const scale = pixelsPerCm(width)
  const pixels = width * scale
  const usual = chart.height ?? Math.min(0.85 * pixels, 170 + 0.36 * pixels)
  const layout = printLayout(option, labels, pixels, usual)
  const suited = Math.max(usual + TITLE.line * layout.title.length, layout.leastHeight) / scale
  const tallest = PAGE_HEIGHT * Math.max(1, width / PAGE_WIDTH)
  return { ...labels, width, height: changes.height ?? Math.ceil(10 * Math.min(suited, tallest)) / 10 }
}

/** On white, at exactly the figure's size. Where the labels would not fit, everything is drawn smaller. */
export function drawChart(chart: Chart, figure: Figure = figureOf(chart)): Drawing {
  const option = chart.option(PRINT_CHARTS)
  for (let scale = pixelsPerCm(figure.width); ; scale *= 1.05) {
    const [width, height] = [Math.round(figure.width * scale), Math.round(figure.height * scale)]
    const layout = printLayout(option, figure, width, height)
    if (layout.leastHeight > height + 1) continue
    const svg = [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${figure.width}cm" height="${figure.height}cm" viewBox="0 0 ${width} ${height}" role="img">`,
      `<title>${escapeMarkup(figure.title || chart.title)}</title>`,
      shapesOf(layout, width, height),
      ...layout.title.map((line, i) => titleLine(line, width / 2, TITLE.margin + TITLE.size + TITLE.line * i)),
      '</svg>\n',
    ]
    return { svg: svg.join('\n'), width: figure.width, height: figure.height }
  }
}

function shapesOf({ option }: PrintLayout, width: number, height: number): string {
  const drawing = init(null, null, { width, height, renderer: 'svg', ssr: true })
  try {
    drawing.setOption(option)
    return (
      drawing
        .renderToSVGString()
        // ECharts' frame and its hooks for hovering go. Users' text cannot match, as its quotes and brackets are escaped.
        .replace(/^<svg[^>]*>|<\/svg>$|<style[^]*<\/style>| (ecmeta_\w+|class|pointer-events)="[^"]*"/g, '')
        // Office programs ignore a baseline.
        .replaceAll('dominant-baseline="central"', 'dy="0.35em"')
    )
  } finally {
    drawing.dispose()
  }
}

function titleLine(text: string, x: number, y: number): string {
  const font = `font-family="${PRINT_CHARTS.font}" font-size="${TITLE.size}" font-weight="bold"`
  return `<text x="${x}" y="${y}" text-anchor="middle" ${font}>${escapeMarkup(text)}</text>`
}
