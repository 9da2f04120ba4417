import type { EChartsOption } from 'echarts'
import type { Warning } from '../contracts/warning'
import type { ChartTheme } from './charts/theme'

/** A result in words, charts and tables. The window, the exports and the terminal only lay it out. */
export interface Report {
  title: string
  /** One or two plain sentences that answer the question. */
  summary: string[]
  /** The rows used and the method, in a line. */
  method: string
  warnings: Warning[]
  /** The first holds the answer; the rest are details. */
  sections: Section[]
}

export interface Section {
  title: string
  blocks: Block[]
}

export type Block = Chart | ReportTable | Paragraph

export interface Chart {
  kind: 'chart'
  /** Unique within the report; names exported files. */
  id: string
  title: string
  caption?: string
  /** Two such charts in a row share the width. */
  half?: boolean
  /** In pixels, where the usual height does not suit. */
  height?: number
  option(theme: ChartTheme): EChartsOption
}

/** Null is a value that does not exist. */
export type Cell = string | number | null

export interface ReportTable {
  kind: 'table'
  id: string
  title: string
  caption?: string
  columns: TableColumn[]
  /** At full precision, as exports need them. */
  rows: Cell[][]
  /** The indices of rows to emphasise. */
  highlighted?: number[]
}

export interface TableColumn {
  title: string
  /** How its numbers are shown; `formatNumber` if absent. */
  format?: (value: number) => string
}

export interface Paragraph {
  kind: 'paragraph'
  text: string
}

/** Sections by their titles, without the blocks that are absent or empty, or the sections left with none. */
export function sectionsOf(byTitle: Record<string, (Block | undefined)[]>): Section[] {
  const isFilled = (block?: Block): block is Block => Boolean(block && (block.kind !== 'table' || block.rows.length))
  return Object.entries(byTitle)
    .map(([title, blocks]) => ({ title, blocks: blocks.filter(isFilled) }))
    .filter(({ blocks }) => blocks.length)
}

export function chartsOf({ sections }: Report): Chart[] {
  return sections.flatMap(({ blocks }) => blocks.filter((block) => block.kind === 'chart'))
}

export function tablesOf({ sections }: Report): ReportTable[] {
  return sections.flatMap(({ blocks }) => blocks.filter((block) => block.kind === 'table'))
}
