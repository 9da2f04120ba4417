// npm run bench:files [-- PATTERN]: times files and edits beside pandas and R. docs/importing.md gives the method.
import { DAY_MS } from '@engine/table/table'
import { spawn } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { installPeers } from '../conda.mts'
import { csvOf, INPUTS } from './inputs.mts'
import { read, TASKS } from './tasks.mts'

/** Each side repeats a task this often, or for a second. */
const RUNS = 10
const wanted = new RegExp(process.argv[2] ?? '')
const { python, rscript } = installPeers('file-peers', ['pandas', 'openpyxl', 'r-readxl', 'r-writexl', 'r-jsonlite'])
const peers = { pandas: startPeer(python, 'peers.py'), R: startPeer(rscript, 'peers.R') }

function startPeer(program, script) {
  const child = spawn(program, [`test/bench/files/${script}`, String(RUNS)], { stdio: ['pipe', 'pipe', 'inherit'] })
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]()
  return {
    async time(...request) {
      child.stdin.write(`${JSON.stringify(request)}\n`)
      return JSON.parse((await answers.next()).value)
    },
    close: () => child.stdin.end(),
  }
}

/** Numbers count by their size, dates by their days since 1970, and texts by their length. */
function digest({ columns }) {
  let total = 0
  for (const { type, values, levels } of columns) {
    const sizeOf = { number: Math.abs, date: (time) => time / DAY_MS, category: (code) => levels[code].length }[type]
    for (const value of values) if (!Number.isNaN(value)) total += sizeOf(value)
  }
  return total
}

async function time({ prepare = (table) => table, run }, stem) {
  const table = await read(`${stem}.csv`)
  let [best, spent, result] = [Infinity, 0]
  for (let runs = 0; runs < RUNS && spent < 1; runs++) {
    const input = prepare(table)
    const start = performance.now()
    result = await run(input, stem)
    const seconds = (performance.now() - start) / 1000
    best = Math.min(best, seconds)
    spent += seconds
  }
  return { seconds: best, digest: digest(typeof result === 'function' ? await result() : result) }
}

const shown = (seconds) => `${Number((1000 * seconds).toPrecision(seconds < 0.1 ? 2 : 3))} ms`
mkdirSync('.cache/bench-files', { recursive: true })
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`)
console.log(`| Task | Input | Bootfold | Peer | Ratio | Answers |\n${'| --- '.repeat(6)}|`)
for (const [name, task] of Object.entries(TASKS)) {
  for (const input of task.inputs.filter((input) =>
    [name, task.feeds].some((one) => wanted.test(`${one}, ${input}`)),
  )) {
    const size = INPUTS[input].slice(0, 2)
    const stem = resolve('.cache/bench-files', [input, ...size].join('-'))
    if (!existsSync(`${stem}.csv`)) writeFileSync(`${stem}.csv`, csvOf(INPUTS[input]))
    const ours = await time(task, stem)
    const theirs = []
    for (const peer of task.peers) theirs.push({ peer, ...(await peers[peer].time(name, stem, input)) })
    const agrees = theirs.every(({ digest }) => Math.abs(ours.digest / digest - 1) < 1e-10)
    if (!agrees) process.exitCode = 1
    const cells = [
      name,
      `${input}, ${size.map((count) => count.toLocaleString('en')).join(' × ')}`,
      shown(ours.seconds),
      theirs.map(({ peer, seconds }) => `${peer} ${shown(seconds)}`).join(', '),
      `${(Math.min(...theirs.map(({ seconds }) => seconds)) / ours.seconds).toPrecision(2)}×`,
      agrees ? 'agree' : 'DIFFER',
    ]
    console.log(`| ${cells.join(' | ')} |`)
  }
}
for (const peer of Object.values(peers)) peer.close()
