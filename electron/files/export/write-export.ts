import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { writeAtomically } from '../write-atomically'

export type Content = string | Uint8Array | Generator<string>

/** Either the whole file is written, or the one that was there stays. Missing folders are made. */
export function writeExport(path: string, content: Content): Promise<void> {
  return writeAtomically(path, typeof content === 'string' || ArrayBuffer.isView(content) ? [content] : content)
}

/** Compares the files themselves, since a link or another case of letters gives one file two names. */
export async function refuseSources(paths: string[], sources: string[]): Promise<void> {
  const guarded = new Set(await Promise.all(sources.map(identityOf)))
  for (const path of paths) {
    const identity = await identityOf(path)
    if (identity && guarded.has(identity)) {
      throw new InputError(`${quoted(basename(path))} holds data that you opened. Save under another name.`)
    }
  }
}

async function identityOf(path: string): Promise<string | undefined> {
  const found = await stat(path, { bigint: true }).catch(() => undefined)
  return found && `${found.dev}:${found.ino}`
}
