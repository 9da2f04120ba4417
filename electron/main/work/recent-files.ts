import { basename, dirname } from 'node:path'
import * as z from 'zod'
import type { RecentFile } from '@shared/contracts/ipc/project'
import { admit } from '../admitted-files'
import { ProfileFile } from '../profile-file'

const MOST = 8

/** The projects and data files that were opened or saved last, newest first. */
export class RecentFiles {
  private readonly store = new ProfileFile('recent.json', z.array(z.string()))
  private paths = this.store.read() ?? []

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
    this.store.write(paths)
  }
}
