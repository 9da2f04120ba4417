import { utils, write } from '@e965/xlsx'
import fc from 'fast-check'
import { gzipSync, zipSync } from 'fflate'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { importFile } from '../../../../electron/files/import/import-file'
import { MAX_COLUMNS, MAX_ROWS } from '../../../../electron/files/import/limits'
import { previewFile, previewText } from '../../../../electron/files/import/preview'
import { cellsOf, scratchFiles } from './fixtures'

const save = scratchFiles()
const ROWS = 60_000
const long = (line) => Array.from({ length: ROWS }, (_, row) => line(row)).join('\r\n')

/** It unpacks to 10 bytes, and its directory says `size`. */
function workbookClaiming(size) {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(10) }))
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24)
  return zip
}

function wholeWorkbook() {
  const book = utils.book_new(utils.aoa_to_sheet([['x'], [1], [2]]))
  return write(book, { type: 'buffer', bookType: 'xlsx' })
}

test.each([
  [/not found/, () => `${save('')}.absent`],
  [/is a folder/, () => dirname(save(''))],
  [/is empty/, () => save('')],
  [/is empty/, () => save(' \n,,\n')],
  [/no rows of data/, () => save('a,b\n')],
  [/binary/, () => save(Uint8Array.from({ length: 4000 }, (_, index) => (index * 37) % 256))],
  [/damaged/, () => save('PK\x03\x04 cut short')],
  [/damaged/, () => save(wholeWorkbook().subarray(0, -300))],
  [/JSON/, () => save('[{"a": 1}]')],
  [/unpacks to more than/, () => save(workbookClaiming(2e9))],
  [/damaged/, () => save(workbookClaiming(5))],
  [/damaged/, () => save(Buffer.from(wholeWorkbook().toString('latin1').replace('<v>2<', '<v>3<'), 'latin1'))],
  [/compressed/, () => save(gzipSync('x\n1\n'))],
  [/quote.*row 2/, () => save('a,b,c,d\n1,"Big" Joe,"k",3\n2,x,y,4\n')],
  [/more than 10,000,000 rows/, () => save(`x\n${'1\n'.repeat(MAX_ROWS + 2000)}`)],
  [/more than 120,000 columns/, () => save(`${'x,'.repeat(MAX_COLUMNS)}y\n${'1,'.repeat(MAX_COLUMNS)}2\n`)],
])('refuses plainly: %s', (message, path) =>
  expect(importFile(path())).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) }),
)

test('conventions that show only late still count', async () => {
  const late = ROWS - 20_000
  const lines = long((row) =>
    row === late ? '2,5;oops;é;007;01/13/2024;"a\r\nb"' : `${row};${row};e;${row % 9};01/02/2024;c`,
  )
  const { table, warnings } = await importFile(save(Buffer.from(`a;b;c;d;e;f\r\n${lines}\r\nTotal;1;;;;`, 'latin1')))
  const columns = Object.values(cellsOf(table))
  expect(table.rows).toBe(ROWS)
  expect(columns.map((cells) => cells[late])).toEqual([2.5, null, 'é', '007', '2024-01-13', 'a\nb'])
  expect(columns.map((cells) => cells[1])).toEqual([1, 1, 'e', '1', '2024-01-02', 'c'])
  expect(warnings[0].message).toContain(`“oops” (row ${late + 2})`)
})

test.each(['BMI', 'MZ', 'ID3', 'PK'])('a first column named %s is no signature of another format', async (name) => {
  for (const encoding of ['utf8', 'latin1'])
    expect(cellsOf((await importFile(save(Buffer.from(`${name},g\n1,é\n2,b\n`, encoding)))).table)).toEqual({
      [name]: [1, 2],
      g: ['é', 'b'],
    })
})

test('quoted line breaks and long characters survive the seams between blocks', async () => {
  const { table } = await importFile(save(`n,text\n${long((row) => `${row},"身高\n€"`)}`))
  expect([table.rows, table.columns[1].levels]).toEqual([ROWS, ['身高\n€']])
})

test('a wide table keeps every column', async () => {
  const line = (cell) => Array.from({ length: 5000 }, (_, column) => cell(column)).join(',')
  const path = save(
    [line((column) => `g${column}`), line((column) => (column * 7) % 11), line((column) => -column)].join('\n'),
  )
  expect(cellsOf((await importFile(path)).table).g4999).toEqual([(4999 * 7) % 11, -4999])
  expect((await previewFile(path)).columnCount).toBe(5000)
})

test('progress only grows, and throwing from it cancels', async () => {
  const path = save(`a,b,c\n${long((row) => `${row},${row / 7},${row / 3}`)}`)
  const fractions = []
  await importFile(path, {}, (fraction) => fractions.push(fraction))
  expect(fractions.length).toBeGreaterThan(3)
  expect(fractions).toEqual([...fractions.slice(0, -1).sort((a, b) => a - b), 1])
  const cancel = () => {
    throw new Error('Cancelled')
  }
  await expect(importFile(path, {}, cancel)).rejects.toThrow('Cancelled')
})

test('a preview has the first rows and the detected settings', async () => {
  const preview = await previewText(`Title\nx;day\n${long(() => '1,5;25/01/2024')}`)
  expect(preview.settings).toEqual({ separator: 'semicolon', decimal: 'comma', dateOrder: 'dmy', headerRow: 2 })
  expect(preview.rows).toEqual(Array(100).fill([1.5, '2024-01-25']))
})

test('meets any jumble of cells with a table of finite numbers or a plain error', async () => {
  const pieces = [...'1,;\t"\n\r -.e%é\0', '\n', '\n', 'NA', '1e999', '2024-02-30', '3/4/21', 'x']
  const property = fc.asyncProperty(fc.string({ unit: fc.constantFrom(...pieces), size: 'medium' }), async (text) => {
    const outcome = await importFile(save(text)).catch((error) => error)
    if (outcome instanceof Error) return void expect(outcome.name).toBe('InputError')
    for (const { values } of outcome.table.columns) {
      expect(values).toHaveLength(outcome.table.rows)
      expect(values.some((value) => Math.abs(value) === Infinity)).toBe(false)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
