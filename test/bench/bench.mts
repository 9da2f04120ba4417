// npm run bench [-- wide | WORKLOAD...]: times Bootfold beside its peers. docs/performance.md gives the method.
import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { resolve } from 'node:path'
import { importFile } from '../../electron/files/import/import-file.ts'
import { writeProject } from '../../electron/files/project/write-project.ts'
import { installPeers } from './conda.mts'
import { simulate } from './simulate.mts'
import { WIDE_WORKLOADS } from './wide-workloads.mts'
import { WORKLOADS } from './workloads.mts'

const RUNS = 3
const WARM_UPS = 3
const folder = resolve('.cache/bench')
// Where these are set, they hold OpenBLAS to a slower kernel than it would choose.
const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined }
const json = (program, args) => JSON.parse(execFileSync(program, args, { encoding: 'utf8', env, maxBuffer: 2 ** 30 }))

mkdirSync(folder, { recursive: true })
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}, best of ${RUNS}\n`)
console.log('| Workload | Fastest peer | Its time | Warm | Ratio | Cold | Ratio | Answers |')
console.log(`${'| --- '.repeat(8)}|`)

const bootfold = (...operands) => json(process.execPath, ['out/main/cli.js', 'run', ...operands, '--json'])
const fastest = (results) => Math.min(...results.map(({ timing }) => timing.computeMs)) / 1000

/** A project runs its analyses in one process, so after the first few its threads are warm, as they are in the window. */
async function warmRuns(analysis, dataPath) {
  const path = resolve(folder, 'warm.bootfold')
  const analyses = Array.from({ length: WARM_UPS + RUNS }, (_, run) => ({ document: { ...analysis, seed: run + 1 } }))
  const { table: sheet } = await importFile(dataPath)
  const provenance = { name: 'bench', options: {}, warnings: [] }
  await writeProject({ path, project: { sheet, version: 'bench', edited: false, provenance, analyses } })
  return bootfold(path).slice(WARM_UPS)
}

function timePeer(name, dataPath) {
  if (name in WORKLOADS) {
    const { python } = installPeers('peers', ['scikit-learn', 'scipy', 'pandas'])
    return json(python, ['test/bench/peers.py', name, dataPath, String(RUNS)])
  }
  const packages = ['base', 'boot', 'class', 'data.table', 'glmnet', 'leaps', 'mass'].map((name) => `r-${name}`)
  return json(installPeers('r-peers', packages).rscript, ['test/bench/peers.R', name, dataPath])
}

const asked = process.argv.slice(2).flatMap((name) => (name === 'wide' ? Object.keys(WIDE_WORKLOADS) : name))
const ratios = { warm: [], cold: [] }
for (const name of asked.length ? asked : Object.keys(WORKLOADS)) {
  const { data, analysis, answer, within } = WORKLOADS[name] ?? WIDE_WORKLOADS[name]
  const [dataPath, analysisPath] = [`${data.join('-')}.csv`, `${name}.json`].map((file) => resolve(folder, file))
  writeFileSync(dataPath, simulate(...data))
  writeFileSync(analysisPath, JSON.stringify(analysis))
  const runs = {
    warm: await warmRuns(analysis, dataPath),
    cold: Array.from({ length: RUNS }, () => bootfold(analysisPath, dataPath)),
  }
  const peer = timePeer(name, dataPath)
  const ours = answer(runs.cold[0])
  const agrees = Math.abs(ours / peer.answer - 1) <= within
  if (!agrees) process.exitCode = 1
  const timings = Object.entries(runs).flatMap(([start, results]) => {
    const ratio = peer.seconds / fastest(results)
    ratios[start].push(ratio)
    return [`${fastest(results).toFixed(3)} s`, `${ratio.toFixed(1)}×`]
  })
  const answers = `${ours.toPrecision(4)} ${agrees ? '≈' : 'DIFFERS FROM'} ${peer.answer.toPrecision(4)}`
  console.log(`| ${[name, peer.peer, `${peer.seconds.toFixed(2)} s`, ...timings, answers].join(' | ')} |`)
}
for (const [start, all] of Object.entries(ratios)) {
  const geometricMean = Math.exp(all.reduce((total, ratio) => total + Math.log(ratio), 0) / all.length)
  console.log(`\n${start}: geometric mean ${geometricMean.toFixed(1)}×, lowest ${Math.min(...all).toFixed(1)}×`)
}
