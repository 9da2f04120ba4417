import { LIGHT_CHARTS } from '@shared/report/charts/theme'
import { paperHtml } from '@shared/report/export/html'
import { paperDocx } from '@shared/report/export/word'
import { chartsOf, tablesOf } from '@shared/report/report'
import { reportOf } from '@shared/report/report-of'
import { strFromU8, unzipSync } from 'fflate'
import { beforeAll, expect, test } from 'vitest'
import { AWKWARD, DATA, outcomeOf, textOf } from './helpers'

let paper
beforeAll(async () => {
  const [response, predictor, category, ...levels] = AWKWARD
  const data = { [response]: DATA.y, [predictor]: DATA.x, [category]: DATA.y.map((_, i) => levels[i % 2]) }
  const outcomes = await Promise.all([
    outcomeOf({ kind: 'prediction-error', response, model: [{ type: 'linear' }, { type: 'knn', k: [1, 3] }] }, data),
    outcomeOf({ kind: 'bootstrap', statistic: { type: 'mean', column: response }, by: category }, data),
  ])
  paper = { source: '</title><script>.csv', reports: outcomes.map(({ result }) => reportOf(result)) }
})

function expectEverything(text) {
  const sentences = paper.reports.flatMap(({ summary, warnings, sections }) => [
    ...summary,
    ...warnings.map(({ message }) => message),
    sections.at(-1).blocks[0].text,
  ])
  for (const words of [...AWKWARD, paper.source, ...sentences]) expect(text).toContain(words)
  expect(text.match(/Figure \d+\./g)).toHaveLength(paper.reports.flatMap(chartsOf).length)
  expect(text.match(/Table \d+\./g)).toHaveLength(paper.reports.flatMap(tablesOf).length)
}

test('the HTML report has everything, as text, and needs no other file', () => {
  const html = paperHtml(paper)
  expectEverything(textOf(html))
  expect(html).not.toMatch(/<(script|img|link)|<[^>]* (src|href)=|url\((?!#)/)
  const ids = html.match(/ id="[^"]*"/g)
  expect(new Set(ids).size).toBe(ids.length)
})

test('no tooltip is drawn as HTML', () => {
  const modes = paper.reports.flatMap(chartsOf).map((chart) => chart.option(LIGHT_CHARTS).tooltip.renderMode)
  expect([...new Set(modes)]).toEqual(['richText'])
})

test('the Word report has everything, as text', async () => {
  const files = unzipSync(await paperDocx(paper, async () => Uint8Array.of(1)))
  const body = strFromU8(files['word/document.xml'])
  expectEverything(textOf(body.replaceAll('&apos;', "'")))
  expect(body.match(/<w:drawing>/g)).toHaveLength(paper.reports.flatMap(chartsOf).length)
  // Without a rule, LibreOffice takes a line's height as exact and cuts the pictures down to it.
  expect(body + strFromU8(files['word/styles.xml'])).not.toMatch(/w:line="\d+"(?! w:lineRule="auto")/)
})
