// npm run bench [-- WORKLOAD...]: times Bootfold beside its peers. docs/performance.md gives the method.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { resolve } from 'node:path'
import { simulate } from './simulate.mts'
import { WORKLOADS } from './workloads.mts'

const RUNS = 3
const folder = resolve('.cache/bench')
const peers = resolve('.cache/peers')
const python = resolve(peers, process.platform === 'win32' ? 'python.exe' : 'bin/python')
// Where these are set, they hold OpenBLAS to a slower kernel than it would choose.
const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined }
const json = (program, args) => JSON.parse(execFileSync(program, args, { encoding: 'utf8', env, maxBuffer: 2 ** 30 }))

if (!existsSync(python)) {
  execFileSync('micromamba', ['create', '-qy', '-p', peers, '-c', 'conda-forge', 'scikit-learn', 'scipy', 'pandas'], {
    stdio: 'inherit',
  })
}
mkdirSync(folder, { recursive: true })
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}, best of ${RUNS}\n`)
console.log(
  '| Workload | Bootfold | Fastest peer | Its time | Ratio | Answers |\n| --- | --- | --- | --- | --- | --- |',
)

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WORKLOADS)
const ratios = names.map((name) => {
  const { data, analysis, answer, within } = WORKLOADS[name]
  const [dataPath, analysisPath] = [`${data.join('-')}.csv`, `${name}.json`].map((file) => resolve(folder, file))
  writeFileSync(dataPath, simulate(...data))
  writeFileSync(analysisPath, JSON.stringify(analysis))
  const results = Array.from({ length: RUNS }, () =>
    json(process.execPath, ['out/main/cli.js', 'run', analysisPath, dataPath, '--json']),
  )
  const seconds = Math.min(...results.map(({ timing }) => timing.computeMs)) / 1000
  const peer = json(python, ['test/bench/peers.py', name, dataPath, String(RUNS)])
  const ours = answer(results[0])
  const agrees = Math.abs(ours / peer.answer - 1) <= within
  if (!agrees) process.exitCode = 1
  const answers = `${ours.toPrecision(4)} ${agrees ? '≈' : 'DIFFERS FROM'} ${peer.answer.toPrecision(4)}`
  const ratio = peer.seconds / seconds
  console.log(
    `| ${name} | ${seconds.toFixed(3)} s | ${peer.peer} | ${peer.seconds.toFixed(2)} s | ${ratio.toFixed(1)}× | ${answers} |`,
  )
  return ratio
})
const geometricMean = Math.exp(ratios.reduce((total, ratio) => total + Math.log(ratio), 0) / ratios.length)
console.log(`\nGeometric mean ${geometricMean.toFixed(1)}×, lowest ${Math.min(...ratios).toFixed(1)}×`)
