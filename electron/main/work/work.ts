import { basename, dirname, join, parse } from 'node:path'
import type { TableState } from '@shared/contracts/ipc/table'
import { PROJECT_EXTENSION, type SavedAnalysis } from '@shared/contracts/project'
import type { Journal } from './journal'

/** One open table with its analyses, and how they stand to the project's file. */
export class Work {
  private saved?: { version: string; analyses: SavedAnalysis[] }

  constructor(
    public journal: Journal,
    public table: TableState,
    public analyses: SavedAnalysis[],
    public projectPath?: string,
  ) {}

  get name(): string {
    return this.projectPath ? basename(this.projectPath) : this.table.name
  }

  get suggestedPath(): string {
    const { path, name } = this.table
    return this.projectPath ?? join(path ? dirname(path) : '', parse(name).name + PROJECT_EXTENSION)
  }

  get isUnsaved(): boolean {
    const { saved } = this
    return saved?.version !== this.table.version || this.outline(saved.analyses) !== this.outline(this.analyses)
  }

  markSaved(version = this.table.version, analyses = this.analyses): void {
    this.saved = { version, analyses }
  }

  /** An example that has merely run is nothing to ask about, so results count only in a project. */
  private outline(analyses: SavedAnalysis[]): string {
    return JSON.stringify(
      analyses.map(({ document, finished }) => [document, this.projectPath && { ...finished, result: undefined }]),
    )
  }
}
