import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { writeFile } from 'atomically'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'

export type Content = string | Uint8Array

/** Either the whole file is written, or the one that was there stays. Missing folders are made. */
export async function writeExport(path: string, content: Content): Promise<void> {
  await writeFile(path, content, { timeout: 1000 }).catch(({ code }: NodeJS.ErrnoException) => {
    const remedy = 'Check that the folder can be written to and has room, and that no other program has the file open.'
    throw new InputError(`${quoted(path)} could not be saved (${code}). ${remedy}`)
  })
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
