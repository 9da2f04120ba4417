import { read, utils } from '@e965/xlsx'
import fc from 'fast-check'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { tableToXlsx, toXlsx } from '../../../../electron/files/export/xlsx'
import { AWKWARD } from '../../report/export/helpers'

test('numbers keep every bit, and text is never a formula', () => {
  const cell = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
    fc.constantFrom(...AWKWARD, '007', null),
  )
  const property = fc.property(fc.array(cell), (cells) => {
    const rows = cells.map((value, i) => [i, value])
    const bytes = toXlsx([{ title: 'T', header: ['i', '=A1'], rows }])
    expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])).not.toContain('<f>')
    expect(utils.sheet_to_json(read(bytes).Sheets.T, { header: 1, defval: null })).toEqual([['i', '=A1'], ...rows])
  })
  fc.assert(property, { seed: 1, numRuns: 25 })
})

test('sheets get names that Excel takes', () => {
  const titles = ['a/b: [c]?', 'x'.repeat(40), 'X'.repeat(35), '***', 'history']
  expect(read(toXlsx(titles.map((title) => ({ title, header: ['a'], rows: [] })))).SheetNames).toEqual([
    'a b c',
    'x'.repeat(31),
    `${'X'.repeat(29)} 2`,
    'Table',
    'history 2',
  ])
})

test('more rows than Excel has are refused', () => {
  expect(() => tableToXlsx('T', { rows: 1_048_576, columns: [{ name: 'a' }] })).toThrow(/Save it as CSV/)
})
