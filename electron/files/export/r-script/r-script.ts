import type { Table } from '@engine/table/table'
import type { Result } from '@shared/contracts/result'
import { listed } from '@shared/contracts/wording'
import { methodsOf } from '@shared/report/methods/methods'
import { writeExport } from '../write-export'
import { bootstrapScript } from './bootstrap/bootstrap-script'
import { permutationScript } from './permutation-script'
import { predictionScript } from './prediction/prediction-script'
import { rAssign, rComment } from './r-text'
import { inOrder, type Script } from './script'

const CHECK = `print(result, row.names = FALSE)
agreement <- all.equal(lapply(result[names(reported)], as.numeric), lapply(reported, as.numeric), tolerance = 1e-4)
writeLines(if (isTRUE(agreement)) "R agrees with Bootfold." else c("R differs from Bootfold:", agreement))`

/** One file that recomputes a result of this table. `notes` say what it leaves out, as its heading does too. */
export function rScriptOf(table: Table, result: Result): { text: string; notes: string[] } {
  const { subject, method, run, reported, omitted } = scriptOf(table, result)
  const notes = omitted.length ? [`The R script does not recompute ${listed(omitted, Infinity)}.`] : []
  const heading = [methodsOf(result), `This script recomputes ${subject}. It needs R 4.0 or later.`, ...notes]
  const columns = Object.entries(reported).map(([name, values]) => rAssign(`reported$${name}`, values))
  const sections = [
    heading.map(rComment).join('\n#\n'),
    '# Method ----',
    ...inOrder(method),
    ...run,
    '# Result, and a check against the numbers that Bootfold reported ----',
    ['reported <- list()', ...columns].join('\n'),
    CHECK,
  ]
  return { text: `${sections.join('\n\n')}\n`, notes }
}

export async function writeRScript(request: { path: string; table: Table; result: Result }): Promise<string[]> {
  const { text, notes } = rScriptOf(request.table, request.result)
  await writeExport(request.path, text)
  return notes
}

function scriptOf(table: Table, result: Result): Script {
  if (result.kind === 'prediction-error') return predictionScript(table, result)
  return result.kind === 'bootstrap' ? bootstrapScript(table, result) : permutationScript(table, result)
}
