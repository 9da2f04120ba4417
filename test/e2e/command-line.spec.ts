import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'

const ROWS = Array.from({ length: 600 }, (_, i) => {
  const [x, z, noise] = [1, 2, 3].map((j) => Math.sin(i * i * Math.sqrt(j)))
  return [x, z, x + noise, x + noise > 0 ? 'yes' : 'no', i % 40].join()
})

function run(analysis, ...flags) {
  const [analysisPath, dataPath] = ['analysis.json', 'data.csv'].map((name) => test.info().outputPath(name))
  writeFileSync(analysisPath, typeof analysis === 'string' ? analysis : JSON.stringify(analysis))
  writeFileSync(dataPath, ['x,z,y,event,site', ...ROWS].join('\n'))
  return spawnSync(process.execPath, ['out/main/cli.js', 'run', analysisPath, dataPath, ...flags], { encoding: 'utf8' })
}

const line = { response: 'y', predictors: ['x', 'z'], model: { type: 'linear' } }
const classes = { ...line, response: 'event', model: { type: 'logistic' } }
const predict = (fields) => ({ kind: 'prediction-error', ...fields })

test('a job long enough to start the workers gives the same result on one thread and four', () => {
  const analysis = predict({ ...classes, scheme: { type: 'bootstrap', replicates: 2000 } })
  const [one, four] = ['1', '4'].map((threads) => {
    const { stdout, stderr } = run(analysis, '--json', '--threads', threads)
    expect(stderr).toBe('')
    return { ...JSON.parse(stdout), timing: undefined }
  })
  expect(four).toEqual(one)
})

test('bad input gets a plain message, a failing status and no output', () => {
  for (const [{ status, stdout, stderr }, cause] of [
    [run('{ "kind": '), /JSON/],
    [run(predict({ ...line, folds: 5 })), /no field named “folds”/],
    [run(predict({ ...line, response: 'Y' })), /no column named “Y”/],
    [run(predict(line), '--threads', '0'), /--threads takes a whole number/],
  ]) {
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
    expect(stderr).toMatch(cause)
    expect(stderr).not.toMatch(/\n\s+at /)
  }
})
