import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chromium, expect } from '@playwright/test'
import { unpackedIn } from '../../../build/unpacked.mts'

/** Packages the last build as it is released, with every fuse set. */
export function packageInto(output: string) {
  execSync(`npx tsx build/with-electron.mts package --dir "-c.directories.output=${output}"`)
  return unpackedIn(output)
}

/** The fuses keep Playwright from launching it, so it is driven as a browser. */
export async function startRelease(executable: string, profile: string, args: string[] = [], env = process.env) {
  const flags = [`--user-data-dir=${profile}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
  const child = spawn(executable, [...flags, ...args, '--remote-debugging-port=0'], { env })
  const exited = once(child, 'exit')
  const stop = () => (child.kill('SIGKILL'), exited)
  let log = ''
  child.stderr.on('data', (text) => (log += text))
  try {
    await expect.poll(() => log).toMatch(/DevTools listening on \S+\s/)
    const [context] = (await chromium.connectOverCDP(/DevTools listening on (\S+)/.exec(log)[1])).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    return { page, flags, log: () => log, stop }
  } catch (error) {
    await stop()
    throw error
  }
}
