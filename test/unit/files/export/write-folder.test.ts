import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { writeFolder } from '../../../../electron/files/export/write-folder'
import { outcomeOf, predicting } from '../../report/export/helpers'
import { scratchFiles } from '../import/fixtures'

const data = scratchFiles()('x,y\n1,2\n')
const origin = { source: 'data.csv', inputs: [data] }
const folder = (name) => join(dirname(data), name)

test('writes the report, charts, tables at full precision, and raw material', async () => {
  const outcome = await outcomeOf(predicting())
  expect(await writeFolder(folder('one'), [outcome], origin)).toEqual([])
  const files = [
    'report.html',
    'tables.xlsx',
    'tables.tex',
    'tables.md',
    'charts/models.svg',
    'raw/fold-assignments.csv',
  ]
  expect(files.filter((name) => !existsSync(folder(`one/${name}`)))).toEqual([])
  const tables = readdirSync(folder('one/tables')).map((name) => readFileSync(folder(`one/tables/${name}`), 'utf8'))
  expect(tables.join()).toContain(`,${outcome.result.candidates[0].error},`)
})

test('writes nothing if one of its files is the data under another name', async () => {
  mkdirSync(folder('linked/raw'), { recursive: true })
  symlinkSync(data, folder('linked/raw/held-out-predictions.csv'))
  await expect(writeFolder(folder('linked'), [await outcomeOf(predicting())], origin)).rejects.toThrow(/holds data/)
  expect([readFileSync(data, 'utf8'), readdirSync(folder('linked'))]).toEqual(['x,y\n1,2\n', ['raw']])
})

test('notes fold assignments that are too many, and writes the rest', async () => {
  const outcome = await outcomeOf(predicting())
  outcome.folds.draws.scheme = { type: 'bootstrap', replicates: 1_000_000 }
  expect(await writeFolder(folder('large'), [outcome], origin)).toEqual([expect.stringMatching(/29,000,000 cells/)])
  expect(readdirSync(folder('large/raw'))).toEqual(['held-out-predictions.csv'])
})
