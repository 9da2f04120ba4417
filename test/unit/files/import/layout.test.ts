import { describe, expect, test } from 'vitest'
import { read } from './fixtures'

const CLEAN = { name: ['Ann', 'Bo', 'Cy'], x: [1.5, 2.5, 4], n: [10, 25, 30] }
const BODY = 'Ann,1.5,10\nBo,2.5,25\nCy,4,30\n'
const CSV = `name,x,n\n${BODY}`

describe('the same table as a clean file', () => {
  test.each([
    ['nothing odd', CSV, []],
    ['a sep= line', `sep=:\n${CSV.replaceAll(',', ':')}`, []],
    ['semicolons and decimal commas', 'name;x;n\nAnn;1,5;10\nBo;2,5;25\nCy;4;30', []],
    ['tabs and decimal commas', 'name\tx\tn\nAnn\t1,5\t10\nBo\t2,5\t25\nCy\t4\t30', []],
    ['mixed line ends', 'name,x,n\r\nAnn,1.5,10\rBo,2.5,25\r\r\nCy,4,30\n', []],
    ['spaces around values and quotes', 'name , x, n\n "Ann" , 1.5 ,10\nBo, "2.5", 25\nCy,4,30 \n', []],
    ['single spaces', CSV.replaceAll(',', ' '), []],
    ['aligned text', 'name    x    n\n----  ---  ---\nAnn   1.5   10\nBo    2.5   25\nCy      4   30\n', []],
    ['Markdown', '| name | x | n |\n|---|---|---|\n| Ann | 1.5 | 10 |\n| Bo | 2.5 | 25 |\n| Cy | 4 | 30 |\n', []],
    ['trailing separators', CSV.replaceAll('\n', ',\n'), []],
    ['trailing separators in the data alone', `name,x,n\n${BODY.replaceAll('\n', ',\n')}`, []],
    ['a start away from A1', `,,,\n${CSV.replace(/^(?=.)/gm, ',')}`, []],
    ['a title', `Results, spring 2024\n\n${CSV}`, ['skipped-title']],
    ['details above', `Source,Lab\nRows,3\nExported:,2024-01-02\n\n${CSV}`, ['skipped-title']],
    ['comments', `# made by hand, today, twice\n${CSV}`, ['skipped-title']],
    ['group names above', `,Measured,\n${CSV}`, ['skipped-title']],
    ['units below', `name,x,n\n,kg,(count)\n${BODY}`, ['skipped-units']],
    ['a blank row', CSV.replace('Bo', ',,\nBo'), ['blank-rows']],
    ['a repeated header', CSV.replace('Bo', 'name,x,n\nBo'), ['repeated-header']],
    ['totals', `${CSV}Total,8,65\n`, ['skipped-footer']],
    ['summaries', `${CSV}Min,1.5,10\nMax,4,30\n`, ['skipped-footer']],
    ['dashes for units', `name,x,n\n,-,-\n${BODY}`, ['skipped-units']],
    ['totals with no label', `${CSV},8,65\n`, ['skipped-footer']],
    ['notes below', `${CSV}\nSource: a, b, c, d and e\nn =,3\n`, ['skipped-footer']],
  ])('%s', async (_, text, codes) => expect(await read(text)).toEqual(expect.objectContaining({ cells: CLEAN, codes })))
})

test.each([
  ['write.table', '"x" "g"\n"a" 1.5 "u v"\n"b" 2 "w"\n', { row: ['a', 'b'], x: [1.5, 2], g: ['u v', 'w'] }],
  ['write.csv', '"","x"\n"1",5\n"3",7\n', { row: [1, 3], x: [5, 7] }],
  [
    'R’s print',
    '            mpg cyl\nMazda RX4  21.0   6\nValiant    18.1   8\n',
    { row: ['Mazda RX4', 'Valiant'], mpg: [21, 18.1], cyl: [6, 8] },
  ],
  ['pandas’s default names', ',0,1\n0,0.5,7\n1,0.25,3\n', { row: [0, 1], 0: [0.5, 0.25], 1: [7, 3] }],
  ['years as names', 'land,2019,2020\nPeru,5,6\nChad,7,3\n', { land: ['Peru', 'Chad'], 2019: [5, 7], 2020: [6, 3] }],
  ['no header', 'a,1,2\nb,3,5\n', { column_1: ['a', 'b'], column_2: [1, 3], column_3: [2, 5] }],
  ['repeated and empty names', 'x,x,,x_2\n1,2,3,4\n', { x: [1], x_3: [2], column_3: [3], x_2: [4] }],
  [
    'aligned text with spaces and gaps',
    'city       pop  age\nNew York   8.4\nRome             31\nOslo       0.7   40\n',
    { city: ['New York', 'Rome', 'Oslo'], pop: [8.4, null, 0.7], age: [null, 31, 40] },
  ],
  ['one column of decimal commas', 'x\n1,5\n2,25\n', { x: [1.5, 2.25] }],
  ['one column of phrases', 'city\nNew York\nSan Jose\n', { city: ['New York', 'San Jose'] }],
  ['one column with a gap', 'x\n1\n\n3\n', { x: [1, null, 3] }],
  ['only text', 'Survey\na,b\nu,v\nw,z\n', { a: ['u', 'w'], b: ['v', 'z'] }],
  [
    'missing values in the first and last rows',
    'name,x\nAl,\nBo,2\nCy,3\nDi,\n',
    { name: ['Al', 'Bo', 'Cy', 'Di'], x: [null, 2, 3, null] },
  ],
  [
    'a stray word in the first row',
    'name,x\nAl,ill\nBo,2\nCy,3\nDi,5\n',
    { name: ['Al', 'Bo', 'Cy', 'Di'], x: [null, 2, 3, 5] },
  ],
  [
    'a last row whose text is long',
    'say,x\nso it is,1\nno,2\nwe all came in late,\n',
    { say: ['so it is', 'no', 'we all came in late'], x: [1, 2, null] },
  ],
  ['Max as a name', 'name,x\nAl,1\nMax,2\n', { name: ['Al', 'Max'], x: [1, 2] }],
  ['a table far down', `${'\n'.repeat(500)}a,b\n1,2\n`, { a: [1], b: [2] }],
  ['Total as a category', 'g,x\nTotal,1\nPart,2\nTotal,7\n', { g: ['Total', 'Part', 'Total'], x: [1, 2, 7] }],
  ['a short row of whole numbers', 'a,b\n1,2\n3\n', { a: [1, 3], b: [2, null] }],
  [
    'a header in two rows',
    'id,Before,,After,\n,x,y,x,y\n1,2,7,4,5\n',
    { id: [1], 'Before x': [2], 'Before y': [7], 'After x': [4], 'After y': [5] },
  ],
  ['short rows', 'a,b,c\n1,2,3\n4,5\n6,7,8\n', { a: [1, 4, 6], b: [2, 5, 7], c: [3, null, 8] }],
  [
    'a sparse first row',
    'a,b,c,d\n1,,,\n4,5,6,7\n6,7,8,1\n',
    { a: [1, 4, 6], b: [null, 5, 7], c: [null, 6, 8], d: [null, 7, 1] },
  ],
  ['line breaks and quotes in a cell', 'a,b\n"x\n""y""",1\n5" disk,2\n', { a: ['x\n"y"', '5" disk'], b: [1, 2] }],
])('%s', async (_, text, cells) => expect((await read(text)).cells).toEqual(cells))

test('rows in the middle of a long file are read as those at its ends are', async () => {
  const block = `${BODY.replace('Bo,2.5', '"B,o","2.5"')},,\n"","",""\n \n"name","x","n"\nDi,7\nEd,8,9,""\n`
  const { cells } = await read(`name,x,n\n${block.repeat(15_000)}`)
  const repeated = (...values) => Array(15_000).fill(values).flat()
  expect(cells).toEqual({
    name: repeated('Ann', 'B,o', 'Cy', 'Di', 'Ed'),
    x: repeated(1.5, 2.5, 4, 7, 8),
    n: repeated(10, 25, 30, null, 9),
  })
})

test('a row with too many values is refused, unless it may be cut', async () => {
  const text = 'a,b\n1,2\n3,1,250\n4,5\n'
  await expect(read(text)).rejects.toThrow(/Row 3 has 3 values/)
  expect(await read(text, { trimRows: true })).toMatchObject({ cells: { b: [2, 1, 5] }, codes: ['long-rows'] })
})

test.each(['a,b\n1,"x\n2,y\n', 'a,b\n1,"x\n2,"y"\n3,"z"\n'])('an unclosed quote is refused: %j', (text) =>
  expect(read(text)).rejects.toThrow(/quote .* row 2/),
)

test('the options override the layout', async () => {
  expect((await read('1,5\n2,3\n', { headerRow: 1 })).cells).toEqual({ 1: [2], 5: [3] })
  expect((await read('a\nb\n', { headerRow: 0 })).cells).toEqual({ column_1: ['a', 'b'] })
  expect((await read('a;b,c\n1;2,3\n', { separator: 'comma' })).cells).toEqual({ 'a;b': ['1;2'], c: [3] })
  expect((await read(`${CSV}Total,8,65\n`, { keepFooter: true })).cells.x).toEqual([1.5, 2.5, 4, 8])
  expect((await read('Title\nname,Ann,Bo,Cy\nx,1.5,2.5,4\nn,10,25,30\n', { transpose: true })).cells).toEqual(CLEAN)
})

test.each([
  [
    'years as names, and a separator at each line’s end',
    '"Source","WDI",\n\n"Land","1960","1961",\n"A","","1.5",\n"B","2.5","3.5",\n"C","4.5","3.1",\n',
    { Land: ['A', 'B', 'C'], 1960: [null, 2.5, 4.5], 1961: [1.5, 3.5, 3.1] },
  ],
  [
    'a header of three rows from pandas',
    'Price,Close,High\nTicker,AB,AB\nDate,,\n2024-01-02,1,2\n2024-01-03,3,4\n2024-01-04,5,7\n',
    { Date: ['2024-01-02', '2024-01-03', '2024-01-04'], Close: [1, 3, 5], High: [2, 4, 7] },
  ],
  [
    'subtotals',
    'g,v\na,1\na,2\na Total,3\nb,4\nb,5\nb Total,9\nGrand Total,12\n',
    { g: ['a', 'a', 'b', 'b'], v: [1, 2, 4, 5] },
  ],
  [
    'a level that only sounds like a subtotal',
    'g,v\nHDL,1\nLDL,2\nTotal protein,7\nHDL,4\n',
    { g: ['HDL', 'LDL', 'Total protein', 'HDL'], v: [1, 2, 7, 4] },
  ],
  [
    'aligned numbers below comments',
    '# Monthly means from the mountain\n#\n# year  month avg\n  1958   3  315.7\n  1958   4  317.45\n',
    { year: [1958, 1958], month: [3, 4], avg: [315.7, 317.45] },
  ],
  ['a first row of values with marks', 'a,b\n<0.1,<0.5\n1,2\n3,4\n5,7\n', { a: [null, 1, 3, 5], b: [null, 2, 4, 7] }],
  [
    'a total above very many empty rows',
    `a,b\n1,2\n3,4\n5,7\nTotal,13\n${',\n'.repeat(300_000)}`,
    { a: [1, 3, 5], b: [2, 4, 7] },
  ],
  [
    'an aligned column named #',
    '# who x\n1 Ann 2.5\n2 Bob 4.5\n3 Cy 7\n',
    { '#': [1, 2, 3], who: ['Ann', 'Bob', 'Cy'], x: [2.5, 4.5, 7] },
  ],
  ['a comment among the rows', 'a,b\n1,2\n# pause\n3,4\n5,7\n', { a: [1, 3, 5], b: [2, 4, 7] }],
  ['each line in one cell', '"a,b"\n"1.5,""x, y"""\n"3,z"\n', { a: [1.5, 3], b: ['x, y', 'z'] }],
  ['one column with a comma in every cell', '"Weight, kg"\n"1,5"\n"2,5"\n', { 'Weight, kg': [1.5, 2.5] }],
])('reads %s', async (_, text, cells) => expect((await read(text)).cells).toEqual(cells))
