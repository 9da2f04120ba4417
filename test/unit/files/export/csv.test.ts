import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tableToCsv, toCsv } from '../../../../electron/files/export/csv'
import { importText } from '../../../../electron/files/import/import-file'
import { read } from '../import/fixtures'

test('text that a spreadsheet would run is escaped, and negative numbers are not', () => {
  const csv = toCsv(
    ['=a', 'b'],
    [
      ['@SUM(1)', -1.5],
      ['-1+2', '-3'],
      ['x,"y"', null],
    ],
  )
  expect(csv).toBe('\ufeff"\'=a",b\r\n"\'@SUM(1)",-1.5\r\n"\'-1+2",-3\r\n"x,""y""",\r\n')
})

test('a table is written as it was read', async () => {
  const csv = '\ufeffx,day,g\r\n0.1,2024-01-02,é\r\n,2024-01-03T10:30:00,b\r\n'
  expect([...tableToCsv((await importText(csv)).table)].join('')).toBe(csv)
})

test('numbers come back to the bit', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.double({ noNaN: true, noDefaultInfinity: true })), async (drawn) => {
      const x = [0.5, ...drawn.map((value) => value + 0)]
      expect(
        (
          await read(
            toCsv(
              ['x'],
              x.map((value) => [value]),
            ),
          )
        ).cells,
      ).toEqual({ x })
    }),
    { seed: 1 },
  ))
