import { line, plot } from '@shared/report/charts/frame'
import { drawChart, figureOf } from '@shared/report/export/chart-svg'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { AWKWARD, textOf } from './helpers'

const labelled = (text, categories = [text, 'b']) => ({
  kind: 'chart',
  id: 'c',
  title: text,
  option: (theme) =>
    plot(theme, {
      x: { title: text },
      y: { title: text, categories },
      legend: [text],
      series: [
        line(
          text,
          [
            [1, 0],
            [2, 1],
          ],
          'red',
        ),
      ],
    }),
})
const letters = (text) => text.replace(/\s/g, '')
const timesIn = (svg, text) => letters(textOf(svg.replace(/<title>.*<\/title>/, ''))).split(letters(text)).length - 1

test.each([...AWKWARD, 'A long question '.repeat(12) + 'ends here?', `${'W'.repeat(150)}!`])(
  'the title, both axes, the legend and a tick each show all of %s',
  (text) => {
    const { svg } = drawChart(labelled(text))
    expect(timesIn(svg, text)).toBe(5)
    expect(svg).not.toMatch(/<(img|script|style)/)
  },
)

test('labels can be replaced or left out', () => {
  const chart = labelled('old')
  const { svg } = drawChart(chart, figureOf(chart, { title: '', x: 'new', y: '' }))
  expect([timesIn(svg, 'old'), timesIn(svg, 'new')]).toEqual([2, 1])
})

test('at any size the drawing has that size and shape, and names every row', () => {
  const names = Array.from({ length: 20 }, (_, i) => `term ${i}.`)
  const chart = labelled('Estimate', names)
  const cm = fc.integer({ min: 3, max: 100 })
  const property = fc.property(cm, cm, (width, height) => {
    const { svg } = drawChart(chart, figureOf(chart, { width, height }))
    expect(svg).toContain(`width="${width}cm" height="${height}cm"`)
    const [across, down] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg).slice(1).map(Number)
    expect(across / down / (width / height)).toBeCloseTo(1, 2)
    expect(down).toBeGreaterThan(12 * names.length)
    expect(names.filter((name) => !svg.includes(name))).toEqual([])
  })
  fc.assert(property, { seed: 1, numRuns: 15 })
})

test('control characters, which XML forbids, do not reach the file', () => {
  expect(drawChart(labelled('a\x00b\x1bc')).svg).not.toMatch(/[^\P{Cc}\n]/u)
})
