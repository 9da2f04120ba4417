import {
  Document,
  Footer,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableRow,
  TextRun,
} from 'docx'
import { total } from '../total'
import { CM_PER_INCH, PAGE_WIDTH, type Drawing } from './chart-svg'
import { outlineOf, titleOf, type Captioned, type Item, type Paper } from './outline'
import { INK } from './paper-style'
import { scaleToFit, shownTable } from './shown-table'
import { oneLine } from './text'
import { SMALL_TYPE, WORD_PARAGRAPHS, WORD_STYLES } from './word-styles'

type ToPng = (drawing: Drawing) => Promise<Uint8Array>
type Part = Paragraph | Table

const TEXT_WIDTH = Math.round((PAGE_WIDTH / CM_PER_INCH) * 1440)
const ON_PAGE = { width: { size: TEXT_WIDTH, type: 'dxa' }, layout: 'fixed' } as const
const RULE = { style: 'single', size: 8, color: INK.text } as const
const ROWS_KEPT_TOGETHER = 25

/** Real headings and tables, with the charts as pictures. Only a window can make those, so it passes `toPng`. */
export async function paperDocx(paper: Paper, toPng: ToPng): Promise<Uint8Array<ArrayBuffer>> {
  const children: Part[] = []
  for (const item of outlineOf(paper)) {
    if (item.kind === 'text') children.push(textPart(item))
    else if (item.kind === 'table') children.push(...tableParts(item))
    else
      children.push(
        ...sideBySide(
          await Promise.all(item.figures.map((figure) => figureParts(figure, toPng, item.figures.length === 1))),
        ),
      )
  }
  const pageNumber = new TextRun({ children: [PageNumber.CURRENT] })
  const footer = new Footer({
    children: [new Paragraph({ style: 'Note', alignment: 'center', children: [pageNumber] })],
  })
  const margin = { left: '2.5cm', right: '2.5cm', top: '2.2cm', bottom: '2.2cm' } as const
  const file = new Document({
    title: oneLine(titleOf(paper)),
    creator: 'Bootfold',
    lastModifiedBy: 'Bootfold',
    styles: WORD_STYLES,
    sections: [{ properties: { page: { margin } }, footers: { default: footer }, children }],
  })
  return new Uint8Array(await Packer.toArrayBuffer(file))
}

function textPart({ style, text, newPage }: Extract<Item, { kind: 'text' }>): Paragraph {
  return new Paragraph({ ...WORD_PARAGRAPHS[style], text: oneLine(text), pageBreakBefore: newPage })
}

function heading({ label, title }: Captioned): TextRun[] {
  return [new TextRun({ text: `${label}. `, bold: true }), new TextRun(oneLine(title))]
}

/** In a table, `keepNext` would chain the whole table to whatever follows it. */
async function figureParts(figure: Captioned & Drawing, toPng: ToPng, keepNext: boolean): Promise<Paragraph[]> {
  const [width, height] = [figure.width, figure.height].map((cm) => (96 * cm) / CM_PER_INCH)
  const altText = { name: figure.label, description: oneLine(figure.title) }
  const picture = new ImageRun({ type: 'png', data: await toPng(figure), transformation: { width, height }, altText })
  const note = new TextRun({ text: oneLine(figure.caption ?? ''), color: INK.muted })
  return [
    new Paragraph({ children: [picture], alignment: 'center', keepNext, spacing: { before: 120 } }),
    new Paragraph({ style: 'Caption', children: [...heading(figure), new TextRun('. '), note] }),
  ]
}

function sideBySide(figures: Paragraph[][]): Part[] {
  if (figures.length === 1) return figures[0]
  const row = new TableRow({ cantSplit: true, children: figures.map((children) => new TableCell({ children })) })
  const columnWidths = figures.map(() => Math.floor(TEXT_WIDTH / figures.length))
  return [
    new Table({ ...ON_PAGE, rows: [row], columnWidths, borders: TableBorders.NONE, margins: { left: 0, right: 80 } }),
  ]
}

function tableParts(item: Extract<Item, { kind: 'table' }>): Part[] {
  const shown = shownTable(item.table)
  const size = Math.floor(SMALL_TYPE * scaleToFit(shown))
  const keepNext = shown.rows.length <= ROWS_KEPT_TOGETHER
  const rows = [{ cells: shown.header, highlighted: false }, ...shown.rows].map(({ cells, highlighted }, row) => {
    const children = cells.map((text, column) => {
      const run = new TextRun({ text, size, bold: highlighted || row === 0 })
      const alignment = shown.numeric[column] ? 'right' : 'left'
      return new TableCell({
        children: [new Paragraph({ style: 'Cell', alignment, keepNext, children: [run] })],
        shading: highlighted ? { type: 'clear', fill: INK.tint } : undefined,
        ...(row === 0 && { verticalAlign: 'bottom', borders: { bottom: { ...RULE, size: 4 } } }),
      })
    })
    return new TableRow({ children, tableHeader: row === 0, cantSplit: true })
  })
  const characters = total(shown.widths)
  return [
    new Paragraph({ style: 'Caption', children: heading(item), keepNext: true, spacing: { before: 160, after: 80 } }),
    new Table({
      ...ON_PAGE,
      rows,
      columnWidths: shown.widths.map((width) => Math.floor((TEXT_WIDTH * width) / characters)),
      borders: { ...TableBorders.NONE, top: RULE, bottom: RULE },
      margins: { left: 70, right: 70 },
    }),
    new Paragraph({ style: 'Note', text: oneLine(item.caption ?? '') }),
  ]
}
