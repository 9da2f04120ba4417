import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { NO_VALUES } from '@engine/editing/sheet'
import { expect, test } from 'vitest'
import { dispatch } from '../../../electron/cli/dispatch'
import { writeProject } from '../../../electron/files/project/write-project'
import { range, tableOf } from '../support'
import { scratchFiles } from '../files/import/fixtures'

const save = scratchFiles()
const data = save(['x', ...range(20, (i) => i + 1)].join('\n'))
const near = (name) => join(dirname(data), name)
const of = (type, column) => ({
  kind: 'bootstrap',
  statistic: { type, column },
  scheme: { type: 'rows', replicates: 50 },
})
const analysis = save(JSON.stringify(of('mean', 'x')), 'mean.json')
const run = (...args) => dispatch(['run', ...args, '--threads', '1'])

async function project(name, documents) {
  const { rows, columns } = tableOf({ x: range(20, (i) => i + 1) })
  const twice = { name: 'twice', type: 'number', levels: [], values: NO_VALUES, formula: '2 * x' }
  const sheet = { rows, columns: [...columns, twice], filter: 'x > 5' }
  const provenance = { name: 'data.csv', options: {}, warnings: [] }
  const analyses = documents.map((document) => ({ document }))
  await writeProject({ path: near(name), project: { sheet, version: 'v', edited: false, provenance, analyses } })
  return near(name)
}

test('reruns a project with its filter and computed columns, and reports it whole', async () => {
  const path = await project('study.bootfold', [of('mean', 'x'), of('median', 'twice')])
  const results = JSON.parse(await run(path, '--json', '--out', near('study')))
  expect(results.map(({ estimates }) => estimates[0].value)).toEqual([13, 26])
  expect(readFileSync(near('study/report.html'), 'utf8')).toMatch(
    /Of 20 rows, the filter “x &gt; 5” kept 15[^]*Median of twice/,
  )
  expect(existsSync(near('study/2-bootstrap/charts/histogram.svg'))).toBe(true)
})

test('names the analysis of a project that cannot run, and writes nothing', async () => {
  const path = await project('broken.bootfold', [of('mean', 'x'), of('mean', 'gone')])
  await expect(run(path, '--out', near('broken'))).rejects.toThrow(/Analysis 2 .*“gone”/)
  expect(existsSync(near('broken'))).toBe(false)
  await expect(run(path, data)).rejects.toThrow(/has its own data/)
  await expect(run(path, '--sheet', 'a')).rejects.toThrow(/Leave out --sheet/)
})

test('saves raw material, but only to a new file', async () => {
  await run(analysis, data, '--save', `replicates=${near('replicates.csv')}`)
  expect(readFileSync(near('replicates.csv'), 'utf8').trim().split('\n')).toHaveLength(51)
  await expect(run(analysis, data, '--save', `replicates=${data}`)).rejects.toThrow(/exists already/)
})

test.each([
  [[analysis], /DATA is missing/],
  [[data, analysis], /not valid JSON.*comes before the data/],
  [[analysis, data, '--out', data], /could not be saved/],
  [[analysis, data, '--save', 'folds=a.csv'], /tables are replicates/],
])('refuses %j', (args, message) => expect(run(...args)).rejects.toThrow(message))

test('reads the file to predict as it read the training file', async () => {
  // y is the day of the year, and 100 more for NA and 10 more for yes.
  const rows = range(24, (i) => {
    const [day, region, member] = [i + 1, ['EU', 'NA', 'SA'][i % 3], i % 4 ? 'No' : 'Yes']
    return [
      `01/${String(day).padStart(2, '0')}/2024`,
      region,
      member,
      i % 5,
      day + (i % 3 === 1 ? 100 : 0) + (i % 4 ? 0 : 10),
    ]
  })
  const training = save(['day,region,member,x,y', ...rows].join('\n'), 'training.csv')
  const other = save('day,region,member,x\n02/01/2024,NA,yes,1\n02/03/2024,NA,no,-999\n', 'other.csv')
  const document = {
    kind: 'prediction-error',
    response: 'y',
    predictors: ['day', 'region', 'member', 'x'],
    model: { type: 'linear' },
  }
  const args = [
    save(JSON.stringify(document), 'line.json'),
    training,
    '--missing',
    '-999',
    '--predict',
    other,
    '--json',
  ]
  const { predicted, preview } = JSON.parse(await run(...args)).chosen.newData
  expect(predicted).toBe(1)
  expect(preview[0][0]).toBeCloseTo(32 + 100 + 10, 6)
})
