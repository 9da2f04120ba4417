import type { Drawing } from './chart-svg'
import { outlineOf, titleOf, type Captioned, type Item, type Paper, type TextStyle } from './outline'
import { PAPER_CSS } from './paper-style'
import { scaleToFit, shownTable } from './shown-table'
import { escapeMarkup } from './text'

const HEADINGS: Partial<Record<TextStyle, string>> = { title: 'h1', analysis: 'h2', section: 'h3' }
/** A table of no more rows is kept on one page. */
const SHORT_TABLE = 25
const LONG_WORD = /\S{18}/

/** One file that loads nothing and runs nothing. */
export function paperHtml(paper: Paper): string {
  return page(titleOf(paper), PAPER_CSS, Array.from(outlineOf(paper), itemHtml).join('\n'))
}

/** A page that is exactly the size of the chart, for printing to PDF. */
export function drawingHtml(title: string, { svg, width, height }: Drawing): string {
  return page(title, `@page { size: ${width}cm ${height}cm; margin: 0 } svg { position: fixed; inset: 0 }`, svg)
}

function page(title: string, css: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}</title>
<style>${css}</style>
</head>
<body>
${body}
</body>
</html>
`
}

function itemHtml(item: Item): string {
  if (item.kind === 'table') return tableHtml(item)
  if (item.kind === 'text') {
    const tag = HEADINGS[item.style] ?? 'p'
    return `<${tag} class="${item.style}${item.newPage ? ' new-page' : ''}">${escapeMarkup(item.text)}</${tag}>`
  }
  const figures = item.figures.map(
    (figure) => `<figure>${figure.svg}<figcaption>${heading(figure)}. ${note('span', figure)}</figcaption></figure>`,
  )
  return `<div class="figures">${figures.join('')}</div>`
}

function heading({ label, title }: Captioned): string {
  return `<b>${label}.</b> ${escapeMarkup(title)}`
}

function note(tag: string, { caption }: Captioned): string {
  return caption ? `<${tag} class="note">${escapeMarkup(caption)}</${tag}>` : ''
}

function tableHtml(item: Extract<Item, { kind: 'table' }>): string {
  const shown = shownTable(item.table)
  const cellsOf = (tag: string, cells: string[]): string =>
    cells
      .map((cell, column) => {
        const classes = [shown.numeric[column] && 'number', LONG_WORD.test(cell) && 'long'].filter(Boolean).join(' ')
        return `<${tag}${classes && ` class="${classes}"`}>${escapeMarkup(cell)}</${tag}>`
      })
      .join('')
  return [
    `<figure class="table${shown.rows.length > SHORT_TABLE ? '' : ' short'}">`,
    `<figcaption>${heading(item)}</figcaption>`,
    `<table style="font-size: ${(0.88 * scaleToFit(shown)).toFixed(2)}rem">`,
    `<thead><tr>${cellsOf('th', shown.header)}</tr></thead>`,
    ...shown.rows.map((row) => `<tr${row.highlighted ? ' class="highlighted"' : ''}>${cellsOf('td', row.cells)}</tr>`),
    `</table>${note('p', item)}</figure>`,
  ].join('\n')
}
