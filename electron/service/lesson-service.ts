import { setTimeout as sleep } from 'node:timers/promises'
import { sharedInts } from '@engine/math/arrays'
import type { Emit } from '@shared/contracts/ipc'
import type { LessonService } from '@shared/contracts/service'
import type { HostPool } from './hosts/host-pool'
import type { TableHolder } from './table-holder'

const LESSON = 'lesson'
/** How long a run may take to stop by itself. One on a user's large table has its thread ended after all. */
const PATIENCE_MS = 1000

/** A moving slider replaces runs many times a second. They are asked to stop, so that their thread stays warm. */
export function lessonService(holder: TableHolder, hosts: HostPool, emit: Emit): LessonService {
  let running: { stop: Int32Array; ended: Promise<unknown> } | undefined
  let turns = 0

  /** Whether the caller still has the last word once the run has stopped. */
  async function stop(): Promise<boolean> {
    const turn = ++turns
    const last = running
    if (!last) return true
    Atomics.store(last.stop, 0, 1)
    await Promise.race([last.ended, sleep(PATIENCE_MS)])
    if (running === last) hosts.cancel(LESSON)
    return turn === turns
  }

  return {
    async runLesson({ run, ...request }) {
      if (!(await stop())) return null
      // Only a lesson that names one of the user's columns is given their table.
      const ownTable = request.controls.response === undefined ? undefined : holder.current.table
      const input = { ...request, ownTable, stop: sharedInts(1) }
      const numbers = hosts.run(LESSON, 'runLesson', input, (numbers) => emit('lessonPreview', { run, numbers }))
      const own = { stop: input.stop, ended: numbers.catch(() => {}) }
      running = own
      return numbers.finally(() => running === own && (running = undefined))
    },
    stopLesson: async () => void (await stop()),
    lessonAnalysis: (request) => hosts.run(crypto.randomUUID(), 'lessonAnalysis', request),
  }
}
