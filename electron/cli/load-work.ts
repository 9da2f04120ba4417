import { basename } from 'node:path'
import { filterOf } from '@engine/editing/sheet'
import { viewOf } from '@engine/editing/sheet-view'
import type { Table } from '@engine/table/table'
import type { Analysis } from '@shared/contracts/analysis'
import type { ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import type { RowFilter } from '@shared/contracts/result-fields'
import type { Warning } from '@shared/contracts/warning'
import { quoted } from '@shared/contracts/wording'
import { readAnalysis } from '../files/analysis-file'
import type { Origin } from '../files/export/write-folder'
import { isProjectFile } from '../files/project/read-project'
import type { FlagValues } from './command'
import { loadData, loadProject } from './load-data'

/** What `run` is to run, and on what. */
export interface Work extends Origin {
  table: Table
  filter?: RowFilter
  /** About reading the data. */
  warnings: Warning[]
  conventions?: ImportOptions
  analyses: Analysis[]
  isProject: boolean
}

export async function loadWork(path: string, dataPath: string | undefined, flags: FlagValues): Promise<Work> {
  const isProject = await isProjectFile(path)
  if (isProject) {
    if (dataPath === undefined) return projectWork(path, flags)
    throw new InputError(`${quoted(path)} is a project, which has its own data. Leave out ${quoted(dataPath)}.`)
  }
  if (dataPath === undefined)
    throw new InputError('DATA is missing. Give the data file after the analysis, or a .bootfold project alone.')
  const analysis = await readAnalysis(path, 'Correct it, or check that it comes before the data file.')
  const data = await loadData(dataPath, flags)
  return { ...data, analyses: [analysis], isProject, source: basename(dataPath), inputs: [path, dataPath] }
}

async function projectWork(path: string, flags: FlagValues): Promise<Work> {
  const { sheet, provenance, analyses } = await loadProject(path, flags)
  if (analyses.length === 0)
    throw new InputError(`${quoted(path)} has no analyses. Add one in the window, and save it.`)
  return {
    table: viewOf(sheet).table,
    filter: filterOf(sheet),
    warnings: [],
    conventions: provenance.conventions,
    analyses: await eachInProject(analyses, ({ document }) => parseAnalysis(document)),
    isProject: true,
    source: provenance.name,
    inputs: provenance.path === undefined ? [path] : [path, provenance.path],
  }
}

/** One after another. A fault says which of several analyses it is in. */
export async function eachInProject<Item, Value>(
  items: Item[],
  work: (item: Item) => Value | Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = []
  try {
    for (const item of items) values.push(await work(item))
  } catch (error) {
    if (!(error instanceof InputError) || items.length === 1) throw error
    throw new InputError(`Analysis ${values.length + 1} of the project cannot run. ${error.message}`)
  }
  return values
}
