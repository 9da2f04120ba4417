import '@shared/contracts/jitless'
import { createBirpc, type BirpcReturn } from 'birpc'
import { setPlatformAPI } from 'echarts/core'
import type { ReportFormat } from '@shared/contracts/ipc/exports'
import type { Result } from '@shared/contracts/result'
import type { Drawing } from '@shared/report/export/chart-svg'
import { paperHtml } from '@shared/report/export/html'
import { titleOf } from '@shared/report/export/outline'
import { paperDocx } from '@shared/report/export/word'
import { reportOf } from '@shared/report/report-of'

export interface WindowEnd {
  /** A worker cannot decode an SVG. */
  toPng(drawing: Drawing): Promise<Uint8Array>
}

export interface WorkerEnd {
  /** As a Word file for that format, and otherwise as a web page. */
  layOut(
    source: string,
    results: Result[],
    format: ReportFormat,
  ): Promise<{ name: string; content: string | Uint8Array<ArrayBuffer> }>
}

// Without a canvas, ECharts would only estimate the width of text.
setPlatformAPI({ createCanvas: () => new OffscreenCanvas(1, 1) as unknown as HTMLCanvasElement })

const page: BirpcReturn<WindowEnd, WorkerEnd> = createBirpc<WindowEnd, WorkerEnd>(
  {
    async layOut(source, results, format) {
      const paper = { source, reports: results.map(reportOf) }
      const content = format === 'docx' ? await paperDocx(paper, (drawing) => page.toPng(drawing)) : paperHtml(paper)
      return { name: titleOf(paper), content }
    },
  },
  {
    post: (message) => postMessage(message),
    on: (receive) => addEventListener('message', ({ data }) => receive(data)),
    timeout: -1,
  },
)
