import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'

const NOT_FOUND = 'was not found: there is no such file. Check its name and folder.'
const FORBIDDEN = 'cannot be read: permission is denied. Check the file’s permissions, or open a copy.'
const FAULTS: Record<string, string> = {
  ENOENT: NOT_FOUND,
  ENOTDIR: NOT_FOUND,
  EISDIR: 'is a folder. Choose a file inside it.',
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EBUSY: 'is locked by another program. Close it there, or open a copy.',
}

/** Puts the system's refusal to read a file into plain words, at whatever stage it comes. */
export async function reading<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work()
  } catch (error) {
    const { syscall, code = '', message } = error as NodeJS.ErrnoException
    if (!syscall) throw error
    throw new InputError(`${quoted(path)} ${FAULTS[code] ?? `cannot be read (${message}). Try a copy of it.`}`)
  }
}
