import { execFileSync } from 'node:child_process'
import { chmodSync, copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'

const EARLIER = join(import.meta.dirname, 'version-1.bootfold')
const SAVER = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'save-large.ts')]

/** Saves over an earlier project, in a shell that first runs `setUp`. */
function saveOver(setUp: string, folderMode: number, as = '') {
  const folder = mkdtempSync(join(tmpdir(), 'bootfold-'))
  const path = join(folder, 'work.bootfold')
  copyFileSync(EARLIER, path)
  chmodSync(folder, folderMode)
  onTestFinished(() => {
    chmodSync(folder, 0o700)
    rmSync(folder, { recursive: true })
  })
  const said = execFileSync('sh', ['-c', `${setUp}; exec "$@"`, 'sh', ...SAVER, path, as], { encoding: 'utf8' })
  return { said, files: readdirSync(folder), intact: readFileSync(path).equals(readFileSync(EARLIER)) }
}

describe.skipIf(process.platform === 'win32')('a save over an earlier project', { timeout: 30_000 }, () => {
  const files = ['work.bootfold']

  it('replaces it when all goes well', () => {
    expect(saveOver('true', 0o700)).toEqual({ said: 'saved\n', files, intact: false })
  })

  // A limit on file size cuts a write short and fails the next, as a full disk does.
  it('leaves it whole when the disk fills part of the way', () => {
    const said = expect.stringMatching(/^InputError: .*the disk is full/)
    expect(saveOver('ulimit -f 4000', 0o700)).toEqual({ said, files, intact: true })
  })

  it('leaves it whole in a read-only folder', () => {
    const said = expect.stringMatching(/^InputError: .*read-only/)
    expect(saveOver('true', 0o555, 'user')).toEqual({ said, files, intact: true })
  })
})
