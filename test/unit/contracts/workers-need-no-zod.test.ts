import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

/** The files and packages that loading a file loads. */
function loadedBy(file, loaded = new Set()) {
  for (const [, name] of readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?!type )[^'=(]*?from '(.+)'/gm)) {
    const path = name.startsWith('.')
      ? join(dirname(file), name)
      : name.replace(/^@shared/, 'shared').replace(/^@engine/, 'electron/engine')
    if (loaded.has(path)) continue
    loaded.add(path)
    if (path !== name && !path.includes('.')) loadedBy(`${path}.ts`, loaded)
  }
  return loaded
}

test('a worker loads no zod, which would slow the start of every thread', () => {
  expect(loadedBy('electron/engine/analyses/run-analysis.ts')).toContain('zod')
  expect(loadedBy('electron/workers/task-worker.ts')).not.toContain('zod')
})
