import { clipboardTable } from '@shared/report/export/clipboard-table'
import { latexTable } from '@shared/report/export/latex'
import { markdownTable } from '@shared/report/export/markdown'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { AWKWARD, reportTable, textOf } from './helpers'

test.each([
  ['50% & more_$', String.raw`50\% \& more\_\$`],
  [String.raw`\input{x}`, String.raw`\textbackslash{}input\{x\}`],
  ['[a] <b> --c', String.raw`{[}a{]} \textless{}b\textgreater{} -{}-c`],
  ['λ, π and R²', String.raw`$\lambda$, $\pi$ and R\textsuperscript{2}`],
])('LaTeX prints %s as it was typed', (text, written) => {
  expect(latexTable(reportTable([[text, -1.5]]))).toContain(`\n${written} & $-$1.5 \\\\\n`)
})

test('a long LaTeX table can break across pages', () => {
  expect(latexTable(reportTable(Array(41).fill(['a', 1])))).toMatch(/begin\{longtable\}\{lr\}[^]*end\{longtable\}/)
})

test('a Markdown cell stays one cell of plain text', () => {
  const property = fc.property(fc.oneof(fc.string(), fc.constantFrom(...AWKWARD)), (text) => {
    const row = markdownTable(reportTable([[text, 2]])).split('\n')[4]
    const cells = row.match(/(\\.|[^\\|])+/g)
    expect(cells.map((cell) => cell.replace(/\\(.)/g, '$1').trim())).toEqual([text.trim(), '2'])
    expect(cells[0].replace(/\\./g, '')).not.toMatch(/[<*_`[&$]/)
  })
  fc.assert(property, { seed: 1 })
})

test('a copied table has rounded numbers for Word, whole ones for a spreadsheet, and no formula', () => {
  const { html, text } = clipboardTable(reportTable(AWKWARD.map((name) => [name, -12345.6789])))
  expect(html).toMatch(/x:num="-12345.6789"[^>]*>-12346</)
  expect(html).toContain(`mso-number-format:'\\@'">=1+1<`)
  for (const name of AWKWARD) expect(textOf(html)).toContain(name)
  expect(text.split('\r\n')[1]).toBe(`"'=1+1"\t-12345.6789`)
})
