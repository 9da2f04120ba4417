import { readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { writeFileSync } from 'atomically'
import { app } from 'electron'
import * as z from 'zod'
import type { RecentFile } from '@shared/contracts/ipc/project'
import { admit } from '../admitted-files'

const MOST = 8

/** The projects and data files that were opened or saved last, newest first. */
export class RecentFiles {
  private readonly store = join(app.getPath('userData'), 'recent.json')
  private paths = this.read()

  constructor(private readonly onChange: (files: RecentFile[]) => void) {}

  list(): RecentFile[] {
    return this.paths.map((path) => ({ path: admit(path), name: basename(path), folder: dirname(path) }))
  }

  add(path: string): void {
    this.set([path, ...this.paths.filter((other) => other !== path)].slice(0, MOST))
  }

  clear(): void {
    this.set([])
  }

  private set(paths: string[]): void {
    this.paths = paths
    this.onChange(this.list())
    try {
      // At once, since a save can be the last thing before the app quits.
      writeFileSync(this.store, JSON.stringify(paths), { fsync: false })
    } catch {
      // A profile that cannot be written to must not fail an open or a save.
    }
  }

  /** Empty on a first launch, or if the file is damaged. */
  private read(): string[] {
    try {
      return z.array(z.string()).parse(JSON.parse(readFileSync(this.store, 'utf8')))
    } catch {
      return []
    }
  }
}
