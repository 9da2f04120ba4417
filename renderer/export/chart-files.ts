import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'
import { CM_PER_INCH, type Drawing } from '@shared/report/export/chart-svg'
import { drawingHtml } from '@shared/report/export/html'
import type { Chart } from '@shared/report/report'
import { api } from '../api'
import { nextTask } from '../ui/next-task'
import { announceSaved, copy } from './saving'

export const CHART_FORMATS = ['png', 'svg', 'pdf'] as const
export type ChartFormat = (typeof CHART_FORMATS)[number]

export const PRINT_DPI = 300
/** A canvas can be no larger. */
const [LONGEST_SIDE, MOST_PIXELS] = [16_384, 120_000_000]

export function drawingUrl({ svg }: Drawing): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}

export function pixelsOf({ width, height }: Drawing, dpi: number): number[] {
  return [width, height].map((cm) => Math.round((cm * dpi) / CM_PER_INCH))
}

/** Made from the SVG, so that every format shows the same picture. */
async function pngOf(drawing: Drawing, dpi: number): Promise<Blob> {
  const [width, height] = pixelsOf(drawing, dpi)
  if (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS) {
    throw new InputError(
      `A picture of ${grouped(width)} × ${grouped(height)} pixels is too large. Lower the resolution, or choose SVG or PDF.`,
    )
  }
  await nextTask()
  const image = new Image()
  image.src = drawingUrl(drawing)
  await image.decode()
  await nextTask()
  const canvas = new OffscreenCanvas(width, height)
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D
  // Rounding can leave a sliver beside the drawing.
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  context.drawImage(image, 0, 0, width, height)
  return canvas.convertToBlob()
}

export async function pngBytes(drawing: Drawing, dpi = PRINT_DPI): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await pngOf(drawing, dpi)).arrayBuffer())
}

/** Resolves to whether it was saved. */
export async function saveChart(
  chart: Chart,
  drawing: Drawing,
  format: ChartFormat,
  dpi = PRINT_DPI,
): Promise<boolean> {
  const name = chart.id
  if (format === 'png') return announceSaved(api.savePng({ name, dpi, bytes: await pngBytes(drawing, dpi) }))
  if (format === 'pdf') return announceSaved(api.savePdf({ name, html: drawingHtml(chart.title, drawing) }))
  return announceSaved(api.saveFile({ name, format, content: drawing.svg }))
}

export async function copyChart(drawing: Drawing, dpi = PRINT_DPI): Promise<void> {
  await copy('the chart', { 'image/png': await pngOf(drawing, dpi) })
}
