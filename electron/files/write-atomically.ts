import { Readable } from 'node:stream'
import { writeFile } from 'atomically'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'

const FULL = 'the disk is full. Make room, or save to another disk.'
const FORBIDDEN = 'the folder is read-only, or another program has the file open. Close it, or save to another folder.'
const FAULTS: Record<string, string | undefined> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: FORBIDDEN,
  EBUSY: FORBIDDEN,
}

/** Either the whole file is written, or the one that was there stays. */
export async function writeAtomically(path: string, parts: Iterable<string | Uint8Array>): Promise<void> {
  // As a stream: given bytes, the library takes a write that a full disk cut short for a complete one.
  await writeFile(path, Readable.from(parts), { timeout: 1000 }).catch(({ code = '' }: NodeJS.ErrnoException) => {
    const fault = FAULTS[code] ?? `the system refused (${code}). Save to another folder.`
    throw new InputError(`${quoted(path)} could not be saved: ${fault}`)
  })
}
