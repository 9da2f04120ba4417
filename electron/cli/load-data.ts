import { viewOf } from '@engine/editing/sheet-view'
import { importOptionsSchema, type ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { counted, grouped, quoted } from '@shared/contracts/wording'
import { importFileToPredict } from '../files/import/file-to-predict'
import { importFile, type Imported } from '../files/import/import-file'
import type { Project } from '../files/project/format'
import { isProjectFile, readProject } from '../files/project/read-project'
import type { FlagValues } from './command'
import { DATA_FLAGS, flagsFor, importOptionsOf } from './data-flags'
import { withProgress } from './progress'

/** Reads a command's data file as its flags say. */
export async function loadData(path: string, flags: FlagValues): Promise<Imported> {
  if (await isProjectFile(path)) return projectTable(await loadProject(path, flags))
  const options = importOptionsOf(flags)
  const imported = await withProgress('Reading', (report) => importFile(path, options, report))
  return { ...imported, warnings: imported.warnings.map(withFlags) }
}

export async function loadDataToPredict(path: string, conventions?: ImportOptions): Promise<Imported> {
  return (await isProjectFile(path)) ? loadData(path, {}) : importFileToPredict(path, conventions)
}

export async function loadProject(path: string, flags: FlagValues): Promise<Project> {
  const flag = Object.keys(DATA_FLAGS).find((name) => name in flags)
  if (flag)
    throw new InputError(`${quoted(path)} is a project, whose data have been read already. Leave out --${flag}.`)
  return readProject(path)
}

/** The table as the project's own analyses see it: edited, computed and filtered. */
function projectTable({ sheet, provenance: { conventions } }: Project): Imported {
  const { table } = viewOf(sheet)
  const message = `The project’s filter, ${sheet.filter}, keeps ${grouped(table.rows)} of ${counted(sheet.rows, 'row')}.`
  return { table, conventions, warnings: sheet.filter ? [{ code: 'filtered', message }] : [] }
}

/** Where the window shows buttons, the terminal names flags. */
function withFlags(warning: Warning): Warning {
  const remedies = (warning.fixes ?? []).map(
    ({ label, change }) => `${label}: ${flagsFor(importOptionsSchema.parse(change))}.`,
  )
  return { ...warning, message: [warning.message, ...remedies].join(' ') }
}
