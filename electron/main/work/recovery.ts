import { rmSync } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { writeFile } from 'atomically'
import { app } from 'electron'
import * as z from 'zod'
import { loggedEditSchema } from '@shared/contracts/edit'
import type { Recoverable } from '@shared/contracts/ipc/project'
import { savedAnalysisSchema } from '@shared/contracts/project'

const autosaveSchema = z.object({
  name: z.string(),
  time: z.number(),
  projectPath: z.string().optional(),
  edits: z.array(loggedEditSchema),
  analyses: z.array(savedAnalysisSchema),
})
export type Autosave = z.infer<typeof autosaveSchema>

const root = (): string => join(app.getPath('userData'), 'recovery')

/** Holds a table as it was before its first edit, and a small file with all that has happened since. */
export class RecoveryFolder {
  readonly basePath: string
  private readonly path: string
  private readonly autosavePath: string

  constructor(readonly id: string = crypto.randomUUID()) {
    this.path = join(root(), id)
    this.basePath = join(this.path, 'base.bootfold')
    this.autosavePath = join(this.path, 'autosave.json')
  }

  async read(): Promise<Autosave> {
    return autosaveSchema.parse(JSON.parse(await readFile(this.autosavePath, 'utf8')))
  }

  write(autosave: Autosave): Promise<void> {
    // As a stream, or a write that a full disk cut short would pass for a complete one.
    return writeFile(this.autosavePath, Readable.from([JSON.stringify(autosave)]), { timeout: 1000 })
  }

  /** Once the work is saved there is nothing to recover, but a restarted service still needs the base. */
  withdraw(): Promise<void> {
    return rm(this.autosavePath, { force: true })
  }

  /** At once, since the app may be about to quit. What cannot be removed now goes after a later launch. */
  remove(): void {
    try {
      rmSync(this.autosavePath, { force: true })
      rmSync(this.path, { recursive: true, force: true })
    } catch {
      // See above.
    }
  }
}

/** What earlier runs left behind, newest first. Folders with nothing to recover are cleared away. */
export async function listRecoverable(isInUse: (id: string) => boolean): Promise<Recoverable[]> {
  const found: Recoverable[] = []
  for (const id of await readdir(root()).catch(() => [])) {
    if (isInUse(id) || !z.uuid().safeParse(id).success) continue
    const folder = new RecoveryFolder(id)
    await folder.read().then(
      ({ name, time }) => found.push({ id, name, time }),
      ({ code }: NodeJS.ErrnoException) => code === 'ENOENT' && folder.remove(),
    )
  }
  return found.sort((a, b) => b.time - a.time)
}
