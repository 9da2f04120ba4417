import fc from 'fast-check'
import { expect, it } from 'vitest'
import { blockAsText, cellsOfText } from '../../../../electron/service/sheet/clipboard-text'
import { block, open } from './helpers'

it('copies as a spreadsheet expects, with no text that it would run', async () => {
  const { sheet } = await open('x,=note,at\n-0.125,=1+1,2024-03-01 10:30\n,"a\nb",2024-03-02\n')
  expect(blockAsText(sheet.editor, { block: block(0, 0, 2, 3), withNames: true, decimalMark: ',' })).toBe(
    `x\t'=note\tat\r\n-0,125\t'=1+1\t2024-03-01 10:30:00\r\n\t"a\nb"\t2024-03-02\r\n`,
  )
})

it('takes bare quotes as Excel leaves them', () => {
  expect(cellsOfText('"big" one\t5"\r\nx\ty\r\n')).toEqual([
    ['"big" one', '5"'],
    ['x', 'y'],
  ])
})

it('pastes back exactly what it copied', () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)
  const word = fc.constantFrom('a b', '=SUM(A1)', '-x', 'say "hi"', 'é,ü', 'two\nlines', '007')
  const date = fc.integer({ min: 0, max: 2e9 }).map((seconds) => new Date(1000 * seconds).toISOString().slice(0, 19))
  const rows = fc.array(fc.tuple(...[number, word, date].map((cell) => fc.option(cell))), { minLength: 1 })
  return fc.assert(
    fc.asyncProperty(rows, async (rows) => {
      const { sheet, type, edit, cells } = await open('x,word,at\n1,a,2024-01-01\n')
      rows.forEach((row, at) => row.forEach((cell, column) => type(at + 1, column, String(cell ?? ''))))
      const before = cells()
      const size = before.x.length
      expect(before.x.slice(1)).toEqual(rows.slice(0, size - 1).map(([x]) => x))
      const text = blockAsText(sheet.editor, { block: block(0, 0, size, 3), withNames: false, decimalMark: '.' })
      edit({ kind: 'paste', block: block(size, 0), text })
      for (const name in before) expect(cells()[name]).toEqual([...before[name], ...before[name]])
    }),
    { seed: 5, numRuns: 60 },
  )
})
