import { utils, write } from '@e965/xlsx'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { importFile } from '../../../../electron/files/import/import-file'
import { cellsOf, scratchFiles } from './fixtures'

const save = scratchFiles()
const pad = (value) => String(value).padStart(2, '0')
const orMissing = (value) => fc.option(value, { freq: 6 })
const record = fc.record({
  größe: orMissing(fc.integer({ min: -1e9, max: 1e9 }).map((cents) => cents / 100)),
  'the count': fc.integer({ min: 0, max: 999 }),
  group: orMissing(fc.constantFrom('año', 'b; c', 'd, e', 'say "hi"', 'a|b', '€ plan')),
  day: orMissing(
    fc.integer({ min: 0, max: 20_000 }).map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10)),
  ),
})
// The last row shows the conventions, so that nothing is ambiguous.
const records = fc
  .array(record, { minLength: 1, maxLength: 20 })
  .map((rows) => [...rows, { größe: 1234.5, 'the count': 7, group: 'año', day: '2024-01-25' }])
const columnsOf = (rows) => Object.fromEntries(Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]))

const dialect = fc.record({
  separator: fc.constantFrom(',', ';', '\t', '|'),
  locale: fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH'),
  useGrouping: fc.boolean(),
  date: fc.constantFrom('Y-M-D', 'D/M/Y', 'M/D/Y', 'D.M.Y', 'Y/M/D'),
  missing: fc.constantFrom('', 'NA', '#N/A', '.'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  quoteAll: fc.boolean(),
  above: fc.constantFrom([], ['Field notes'], ['Field notes, 2024', '']),
  below: fc.constantFrom([], ['', 'Source: the lab']),
  encoding: fc.constantFrom('utf8', 'utf8 with a mark', 'utf16le', 'utf16be', 'windows-1252'),
})

function textOf(rows, { separator, locale, useGrouping, date, missing, lineEnd, quoteAll, above, below }) {
  const numbers = new Intl.NumberFormat(locale, { useGrouping })
  const written = (value, column) => {
    if (value === null) return missing
    if (typeof value === 'number') return numbers.format(value).replaceAll('\u202f', '\u00a0')
    return column === 3 ? date.replace(/[YMD]/g, (part) => pad(value.split('-')['YMD'.indexOf(part)])) : value
  }
  const quote = (cell) =>
    quoteAll || cell.includes(separator) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(written))].map((cells) =>
    cells.map(quote).join(separator),
  )
  return [...above, ...lines, ...below].join(lineEnd)
}

const ENCODE = {
  utf8: (text) => Buffer.from(text),
  'utf8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'windows-1252': (text) => Buffer.from(text.replaceAll('€', '\x80').replaceAll('’', '\x92'), 'latin1'),
}

test('a table survives every dialect of text', () =>
  fc.assert(
    fc.asyncProperty(records, dialect, async (rows, style) => {
      const { table } = await importFile(save(ENCODE[style.encoding](textOf(rows, style))))
      expect(cellsOf(table)).toEqual(columnsOf(rows))
    }),
    { seed: 1, numRuns: 300 },
  ))

function workbook(sheets, bookType = 'xlsx', date1904 = false) {
  const book = utils.book_new()
  book.Workbook = { WBProps: { date1904 } }
  for (const [name, sheet] of Object.entries(sheets)) utils.book_append_sheet(book, sheet, name)
  return save(write(book, { type: 'buffer', bookType }), `data.${bookType}`)
}

test.each([
  ['xlsx', false],
  ['xlsx', true],
  ['xls', false],
  ['xls', true],
  ['ods', false],
])('a table survives %s (1904 dates: %s)', (format, date1904) =>
  fc.assert(
    fc.asyncProperty(records, fc.constantFrom('A1', 'C4'), async (rows, origin) => {
      const serial = (day) =>
        day && { t: 'n', z: 'yyyy/mm/dd', v: Date.parse(day) / 86_400_000 + (date1904 ? 24_107 : 25_569) }
      const cells = [Object.keys(rows[0]), ...rows.map((row) => Object.values({ ...row, day: serial(row.day) }))]
      const { table } = await importFile(
        workbook({ data: utils.sheet_add_aoa({}, cells, { origin }) }, format, date1904),
      )
      expect(cellsOf(table)).toEqual(columnsOf(rows))
    }),
    { seed: 1, numRuns: 15 },
  ),
)

test('error cells, text numbers, padded codes, percents and merged labels', async () => {
  const code = (v) => ({ t: 'n', v, z: '00000' })
  const sheet = utils.aoa_to_sheet([
    ['Title'],
    ['site', 'x', 'zip', 'ok'],
    ['a', { t: 'e', v: 7 }, code(501), true],
    [null, '2.5', code(90210), false],
    ['b', { t: 'n', v: 0.1, z: '0%' }, code(2134), true],
  ])
  sheet['!merges'] = ['A1:D1', 'A3:A4'].map(utils.decode_range)
  expect(cellsOf((await importFile(workbook({ sheet }))).table)).toEqual({
    site: ['a', 'a', 'b'],
    x: [null, 2.5, 0.1],
    zip: ['00501', '90210', '02134'],
    ok: ['TRUE', 'FALSE', 'TRUE'],
  })
})

test('a formula that was never calculated is reported as missing', async () => {
  const parts = unzipSync(readFileSync(workbook({ sheet: utils.aoa_to_sheet([['x'], [1], [2], [3]]) })))
  const name = 'xl/worksheets/sheet1.xml'
  parts[name] = strToU8(strFromU8(parts[name]).replace('<v>2</v>', '<f>A2</f><v></v>'))
  const { table, warnings } = await importFile(save(zipSync(parts)))
  expect([cellsOf(table), warnings[0].message]).toEqual([{ x: [1, null, 3] }, expect.stringContaining('UNCALCULATED')])
})

test('HTML that is saved as xls, and an xls file of 1995, keep their Western letters', async () => {
  const cells = [['größe'], ['1,5 €'], ['2 €']]
  const html = `<table>${cells.map((cell) => `<tr><td>${cell}</td></tr>`).join('')}</table>`
  const ascii = readFileSync(
    workbook({ sheet: utils.aoa_to_sheet([['grXXe'], ['1,5 X'], ['2 X']]) }, 'biff5'),
    'latin1',
  )
  const old = Buffer.from(ascii.replace('grXXe', 'größe').replace(/(?<=[25] )X/g, '\x80'), 'latin1')
  for (const bytes of [ENCODE['windows-1252'](html), ENCODE.utf16le(html), old])
    expect(cellsOf((await importFile(save(bytes))).table)).toEqual({ größe: [1.5, 2] })
})

test('formatting below a sheet’s data adds no rows', async () => {
  const sheet = utils.aoa_to_sheet([['x'], [1], [2]])
  const parts = unzipSync(readFileSync(workbook({ sheet })))
  const name = 'xl/worksheets/sheet1.xml'
  parts[name] = strToU8(
    strFromU8(parts[name]).replace('</sheetData>', '<row r="200000"><c r="A200000" s="0"/></row>$&'),
  )
  expect(cellsOf((await importFile(save(zipSync(parts)))).table)).toEqual({ x: [1, 2] })
})

test('says when a spreadsheet has converted only the dates that it could misread', async () => {
  const stored = (v) => ({ t: 'n', z: 'm/d/yy', v })
  const codes = async (serial) => {
    const sheet = utils.aoa_to_sheet([['day'], [stored(serial)], ['13/01/2024'], ['14/01/2024']])
    return (await importFile(workbook({ sheet }))).warnings.map(({ code }) => code)
  }
  expect([await codes(45_323), await codes(45_343)]).toEqual([['swapped-dates'], []])
})

test('the first sheet with data is read, unless another is named', async () => {
  const sheet = (...column) => utils.aoa_to_sheet(column.map((cell) => [cell]))
  const path = workbook({ Notes: sheet('Read me'), First: sheet('a', 1, 2), Second: sheet('b', 3, 4) })
  const { table, warnings } = await importFile(path)
  expect([cellsOf(table), warnings[0].code]).toEqual([{ a: [1, 2] }, 'other-sheets'])
  expect(cellsOf((await importFile(path, { sheet: 'second' })).table)).toEqual({ b: [3, 4] })
  await expect(importFile(path, { sheet: 'Third' })).rejects.toThrow(/no sheet named “Third”.*“Second”/)
})
