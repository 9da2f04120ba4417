import { messageOf } from '@shared/contracts/input-error'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { Worker } from 'node:worker_threads'
import { afterAll, expect, test } from 'vitest'
import { readProject } from '../../../../electron/files/project/read-project'
import { HostPool } from '../../../../electron/service/hosts/host-pool'
import { cellsOf } from '../../files/import/fixtures'

// The job host of the last build, with a small heap.
const threads = []
const pool = new HostPool(() => {
  threads.push(new Worker(resolve('out/main/job-host.js'), { resourceLimits: { maxOldGenerationSizeMb: 48 } }))
  return threads.at(-1)
})
const folder = mkdtempSync(join(tmpdir(), 'bootfold-'))
afterAll(async () => {
  await Promise.all(threads.map((thread) => thread.terminate()))
  rmSync(folder, { recursive: true })
})

const paste = (text) => pool.run('reading', 'readSource', { source: { kind: 'text', text }, options: {} })

test('says that a thread ran out of memory, and can still save the table that was open', async () => {
  const { project } = await paste('x\n1\n2\n')
  const distinctTexts = Array.from({ length: 500_000 }, (_, row) => `a${row},b${row}`).join('\n')
  expect(await paste(distinctTexts).catch(messageOf)).toMatch(/not enough memory.*Use fewer/)

  const path = join(folder, 'work.bootfold')
  await pool.run('saving', 'writeProject', { path, project })
  expect(cellsOf((await readProject(path)).sheet)).toEqual({ x: [1, 2] })
})

test('gives nothing for a job that a newer one replaced', async () => {
  const [old, latest] = await Promise.all(['x\n1\n', 'y\n2\n'].map(paste))
  expect([old, cellsOf(latest.project.sheet)]).toEqual([null, { y: [2] }])
})
