import { counted } from '../../contracts/wording'
import type { Block, Chart, Report, ReportTable } from '../report'
import { drawChart, figureOf, type Drawing } from './chart-svg'

/** One analysis or several, to be laid out as pages. */
export interface Paper {
  /** The name of the data. */
  source: string
  reports: Report[]
}

export interface Captioned {
  /** Such as "Figure 2". */
  label: string
  title: string
  caption?: string
}

export type TextStyle = 'title' | 'source' | 'analysis' | 'section' | 'summary' | 'method' | 'warning' | 'paragraph'

export type Item =
  | { kind: 'text'; style: TextStyle; text: string; newPage?: boolean }
  | { kind: 'figures'; figures: (Captioned & Drawing)[] }
  | ({ kind: 'table'; table: ReportTable } & Captioned)

const HALF_WIDTH = 7.8

export function titleOf({ source, reports }: Paper): string {
  return reports.length === 1 ? reports[0].title : `Report on ${source}`
}

/** What a paper holds, in order and numbered. HTML, PDF and Word only give each item its look. */
export function* outlineOf(paper: Paper): Generator<Item> {
  const text = (style: TextStyle, words: string): Item => ({ kind: 'text', style, text: words })
  const counts = { Figure: 0, Table: 0 }
  const captioned = (noun: keyof typeof counts, { title, caption }: Chart | ReportTable): Captioned => ({
    label: `${noun} ${++counts[noun]}`,
    title,
    caption,
  })
  const figures = (charts: Chart[]): Item => ({
    kind: 'figures',
    figures: charts.map((chart) => {
      const size = charts.length > 1 ? { width: HALF_WIDTH } : {}
      return { ...captioned('Figure', chart), ...drawChart(chart, figureOf(chart, { title: '', ...size })) }
    }),
  })

  yield text('title', titleOf(paper))
  yield text('source', paper.reports.length > 1 ? counted(paper.reports.length, 'analysis', 'analyses') : paper.source)
  for (const [index, { title, summary, method, warnings, sections }] of paper.reports.entries()) {
    if (paper.reports.length > 1)
      yield { kind: 'text', style: 'analysis', text: `${index + 1}. ${title}`, newPage: index > 0 }
    yield text('summary', summary.join(' '))
    yield text('method', method)
    for (const { message } of warnings) yield text('warning', message)
    for (const section of sections) {
      if (section !== sections[0]) yield text('section', section.title)
      for (const row of inRows(section.blocks)) {
        if (Array.isArray(row)) yield figures(row)
        else if (row.kind === 'table') yield { kind: 'table', table: row, ...captioned('Table', row) }
        else yield text('paragraph', row.text)
      }
    }
  }
}

type Row = Chart[] | Exclude<Block, Chart>

/** Half-width charts go in pairs. */
function inRows(blocks: Block[]): Row[] {
  const rows: Row[] = []
  for (const block of blocks) {
    const last = rows.at(-1)
    if (block.kind !== 'chart') rows.push(block)
    else if (block.half && Array.isArray(last) && last.length === 1 && last[0].half) last.push(block)
    else rows.push([block])
  }
  return rows
}
