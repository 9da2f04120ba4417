import { importOptionsSchema } from '@shared/contracts/import'
import type { Warning } from '@shared/contracts/warning'
import { importFile, type Imported } from '../files/import/import-file'
import type { FlagValues } from './command'
import { flagsFor, importOptionsOf } from './data-flags'
import { withProgress } from './progress'

/** Reads a command's data file as its flags say. */
export async function loadData(path: string, flags: FlagValues): Promise<Imported> {
  const options = importOptionsOf(flags)
  const { table, warnings } = await withProgress('Reading', (report) => importFile(path, options, report))
  return { table, warnings: warnings.map(withFlags) }
}

/** Where the window shows buttons, the terminal names flags. */
function withFlags(warning: Warning): Warning {
  const remedies = (warning.fixes ?? []).map(
    ({ label, change }) => `${label}: ${flagsFor(importOptionsSchema.parse(change))}.`,
  )
  return { ...warning, message: [warning.message, ...remedies].join(' ') }
}
