// npm run bench:scaling: how the time of `bootfold run` goes with the threads and with the rows.
import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { simulate } from './simulate.mts'
import { WORKLOADS } from './workloads.mts'

/** So many times the replicates or repeats make a job of about four seconds on one thread. */
const LONGER = { mean: 60, coefficients: 20, block: 80, logistic: 30, lda: 80, knn: 20, lasso: 40 }
const [analysisPath, dataPath] = ['json', 'csv'].map((ending) => `.cache/bench/scaling.${ending}`)

function seconds(analysis, threads) {
  writeFileSync(analysisPath, JSON.stringify(analysis))
  const args = ['out/main/cli.js', 'run', analysisPath, dataPath, '--json', '--threads', threads]
  return JSON.parse(execFileSync(process.execPath, args, { maxBuffer: 2 ** 30 })).timing.computeMs / 1000
}

mkdirSync('.cache/bench', { recursive: true })
console.log(`| Workload | A long job | On two threads | Ten times the rows |\n${'| --- '.repeat(4)}|`)
for (const [name, factor] of Object.entries(LONGER)) {
  const { data, analysis } = WORKLOADS[name]
  const count = 'repeats' in analysis.scheme ? 'repeats' : 'replicates'
  const long = { ...analysis, scheme: { ...analysis.scheme, [count]: factor * analysis.scheme[count] } }
  writeFileSync(dataPath, simulate(...data))
  const [one, two, usual] = [seconds(long, '1'), seconds(long, '2'), seconds(analysis, '1')]
  writeFileSync(dataPath, simulate(10 * data[0], ...data.slice(1)))
  const growth = seconds(analysis, '1') / usual
  console.log(`| ${name} | ${one.toFixed(1)} s | ${(one / two).toFixed(2)}× as fast | ${growth.toFixed(1)}× as long |`)
}
