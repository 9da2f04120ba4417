import { init } from 'echarts/core'
import type { ImageFormat } from '@shared/contracts/ipc/exports'
import { LIGHT_CHARTS } from '@shared/report/charts/theme'
import type { Chart } from '@shared/report/report'

/** Enough for print: a full-width chart is 2,400 pixels across. */
const PIXEL_RATIO = 3

/** The chart on white and at a fixed size, whatever the window's theme and width. */
export function chartImage(chart: Chart, format: ImageFormat): Uint8Array<ArrayBuffer> {
  const size = { width: chart.half ? 520 : 800, height: chart.height ?? 440 }
  const drawing =
    format === 'svg'
      ? init(null, null, { ...size, renderer: 'svg', ssr: true })
      : init(document.createElement('div'), null, { ...size, devicePixelRatio: PIXEL_RATIO })
  try {
    // Drawn in one go, since a progressive drawing would be saved half done.
    drawing.setOption({ ...chart.option(LIGHT_CHARTS), progressive: 0 })
    if (format === 'svg') return new TextEncoder().encode(drawing.renderToSVGString())
    const base64 = drawing.getDataURL({ type: 'png', pixelRatio: PIXEL_RATIO }).split(',')[1]
    return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
  } finally {
    drawing.dispose()
  }
}
