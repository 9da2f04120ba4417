import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

const MOST_GROWTH = 2 ** 27

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc') as () => void
let settled = process.memoryUsage.rss()
let timer: NodeJS.Timeout | undefined

/** V8 does not count shared memory, so left to itself it would let the columns that edits replaced pile up. */
export function releaseMemorySoon(): void {
  timer ??= setTimeout(() => {
    timer = undefined
    const used = process.memoryUsage.rss()
    settled = Math.min(settled, used)
    if (used - settled < MOST_GROWTH) return
    collectGarbage()
    settled = process.memoryUsage.rss()
  }, 200)
}
