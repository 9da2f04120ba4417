import { appendFileSync, chmodSync, closeSync, constants, openSync, rmSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { importFile } from '../../../../electron/files/import/import-file'
import { reading } from '../../../../electron/files/reading'
import { scratchFiles } from './fixtures'

const save = scratchFiles()
const onWindows = process.platform === 'win32'
/** Has Windows refuse the file to everyone else, as Excel does. */
const UV_FS_O_EXLOCK = 0x1000_0000
const NOBODY = 65534
const LONG = `x,y\n${'1.25,2.5\n'.repeat(100_000)}`

const refusal = (message) => ({ name: 'InputError', message: expect.stringMatching(message) })

test.runIf(onWindows)('a file that is locked is refused by name, and opens once it is closed', async () => {
  const path = save('x\n1\n2\n')
  const holder = openSync(path, constants.O_RDWR | UV_FS_O_EXLOCK)
  const error = await importFile(path).catch((error) => error)
  closeSync(holder)
  expect(error).toMatchObject(refusal(/data.csv” is locked by another program. Close it/))
  expect((await importFile(path)).table.rows).toBe(2)
})

// No other system lets one program keep a file from another.
test('the fault that Windows gives for a locked file is put into words', async () => {
  const busy = () => Promise.reject(Object.assign(new Error(), { code: 'EBUSY', syscall: 'open' }))
  await expect(reading('a.xlsx', busy)).rejects.toMatchObject(refusal(/“a.xlsx” is locked by another program/))
})

test.skipIf(onWindows)('a file that may not be read is refused by name', async () => {
  const path = save('x\n1\n2\n', 'private.csv')
  chmodSync(path, 0)
  // Root may read anything.
  if (process.geteuid() === 0) {
    process.seteuid(NOBODY)
    onTestFinished(() => process.seteuid(0))
  }
  await expect(importFile(path)).rejects.toMatchObject(refusal(/private.csv” cannot be read: permission is denied/))
})

test('a file that goes while it is read is said to be gone', async () => {
  const path = save(LONG, 'going.csv')
  await expect(importFile(path, {}, () => rmSync(path, { force: true }))).rejects.toMatchObject(refusal(/not found/))
})

test('a file that another program is still writing is refused', async () => {
  const path = save(LONG)
  await expect(importFile(path, {}, () => appendFileSync(path, '1'))).rejects.toMatchObject(refusal(/file changed/))
})
