import { expect, test } from 'vitest'
import { dispatch } from '../../../electron/cli/dispatch'
import { textTable } from '../../../electron/cli/text-table'
import { scratchFiles } from '../files/import/fixtures'

const path = scratchFiles()('x;day;my code\n1;02/01/2024;01\n-999;03/01/2024;02\n3;04/01/2024;03\n')
const inspect = async (...flags) => JSON.parse(await dispatch(['inspect', path, '--json', ...flags]))

test('a question names the flags that answer it', async () => {
  const [dates, codes] = (await inspect()).warnings
  expect(dates.message).toContain('--date-order mdy')
  expect(codes.message).toContain("--type 'my code=number'")
})

test('flags override the reading', async () => {
  expect(
    await inspect('--date-order=mdy', '--missing', '-999', '--separator', ';', '--type', 'my code=number'),
  ).toMatchObject({
    rows: 3,
    columns: [{ mean: 2, missing: 1 }, { max: '2024-04-01' }, { mean: 2 }],
  })
})

test.each([
  [['fit'], /no command “fit”/],
  [['inspect'], /DATA is missing/],
  [['inspect', path, 'more'], /too many/],
  [['inspect', path, '--shet', 'a'], /--shet is not an option/],
  [['inspect', path, '--sheet'], /needs a value/],
  [['inspect', path, '--decimal', 'dot'], /one of point, comma/],
  [['inspect', path, '--type', 'z=number'], /no column named “z”/],
])('refuses %j', (args, message) => expect(dispatch(args)).rejects.toThrow(message))

test('help lists the commands and their options', async () => {
  expect(await dispatch([])).toContain('bootfold inspect DATA')
  expect(await dispatch(['inspect', '--help'])).toContain('--header-row N')
})

test('a text table aligns numbers, and keeps control codes from the terminal', () => {
  const table = {
    title: 'T',
    columns: [{ title: 'name' }, { title: 'n' }],
    rows: [
      ['a\x1bb', 5],
      ['身高', 120],
    ],
    highlighted: [1],
  }
  expect(textTable(table).split('\n')).toEqual(['T', 'name    n', '────  ───', 'a b     5', '身高  120  *'])
})
