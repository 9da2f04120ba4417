import { messageOf } from '@shared/contracts/input-error'
import { expect, test, vi } from 'vitest'
import { HostPool } from '../../../../electron/service/hosts/host-pool'

// Real threads with a small heap, which a greedy job fills.
vi.mock('node:worker_threads', async (original) => {
  const { Worker } = await original()
  const host = `
    const { parentPort } = require('node:worker_threads')
    parentPort.on('message', ({ input }) => {
      for (const kept = []; input === 'greedy'; ) kept.push({ at: [kept.length] })
      parentPort.postMessage({ value: input })
    })`
  return {
    Worker: class extends Worker {
      constructor() {
        super(host, { eval: true, resourceLimits: { maxOldGenerationSizeMb: 16 } })
      }
    },
  }
})

test('says that a thread ran out of memory, and runs the next job', async () => {
  const pool = new HostPool()
  expect(await pool.run('a', 'analyse', 'greedy').catch(messageOf)).toMatch(/not enough memory.*Use fewer/)
  expect(await pool.run('a', 'analyse', 'modest')).toBe('modest')
})

test('gives nothing for a job that a newer one replaced', async () => {
  const pool = new HostPool()
  expect(await Promise.all(['old', 'new'].map((input) => pool.run('a', 'analyse', input)))).toEqual([null, 'new'])
})
