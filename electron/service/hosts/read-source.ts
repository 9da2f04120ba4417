import { basename } from 'node:path'
import { emptyColumns } from '@engine/editing/sheet'
import { EXAMPLES } from '@shared/contracts/examples'
import type { ImportPreview } from '@shared/contracts/import'
import type { ReadRequest } from '@shared/contracts/ipc/opening'
import { importFile, importText, type Imported } from '../../files/import/import-file'
import { previewFile, previewText } from '../../files/import/preview'
import type { Project } from '../../files/project/format'
import { isProjectFile, readProject } from '../../files/project/read-project'
import { loadLessons } from './lesson-jobs'
import { readExample } from './read-example'

interface SourceRead {
  project: Project
  /** Whether it was one already. */
  isProject: boolean
}

export async function previewSource({ source, options }: ReadRequest): Promise<ImportPreview | null> {
  if (source.kind === 'text') return previewText(source.text, options)
  return source.kind === 'file' && !(await isProjectFile(source.path)) ? previewFile(source.path, options) : null
}

/** The same source gives the same version, so results stay current when a restarted service reads it again. */
export async function readSource(
  { source, options }: ReadRequest,
  report: (fraction: number) => void,
): Promise<SourceRead> {
  const fresh = (
    name: string,
    { table, warnings, conventions }: Imported,
    more: Partial<Project> = {},
    path?: string,
  ): SourceRead => {
    const provenance = { name, path, options, conventions, warnings }
    return {
      project: { sheet: table, version: name, edited: false, provenance, analyses: [], ...more },
      isProject: false,
    }
  }
  switch (source.kind) {
    case 'blank':
      return fresh('Untitled', { table: { rows: 0, columns: emptyColumns({ rows: 0, columns: [] }, 2) }, warnings: [] })
    case 'text':
      return fresh('Pasted data', await importText(source.text, options, report))
    case 'example': {
      const { title, analysis } = EXAMPLES[source.id]
      return fresh(`${title}.csv`, await readExample(source.id), { analyses: [{ document: analysis }] })
    }
    case 'lesson': {
      const { name, table, analysis } = await (await loadLessons()).lessonData(source)
      return fresh(
        name,
        { table, warnings: [] },
        { version: JSON.stringify(source), analyses: [{ document: analysis }] },
      )
    }
    case 'file': {
      const { path } = source
      if (await isProjectFile(path)) return { project: await readProject(path), isProject: true }
      const imported = await importFile(path, options, report)
      return fresh(basename(path), imported, { version: imported.version }, path)
    }
  }
}
