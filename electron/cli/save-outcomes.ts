import { existsSync } from 'node:fs'
import type { Outcome } from '@engine/analyses/outcome'
import type { Table } from '@engine/table/table'
import { InputError } from '@shared/contracts/input-error'
import type { Result } from '@shared/contracts/result'
import { listed, quoted } from '@shared/contracts/wording'
import type { Origin } from '../files/export/write-folder'
import type { Flags, FlagValues } from './command'

export const SAVE_FLAGS: Flags = {
  out: { value: 'FOLDER', help: 'Write the HTML report, SVG charts, tables and raw material into this folder.' },
  'r-script': { value: 'FILE', help: 'Write an R script that recomputes the result, with its data and resamples.' },
  save: {
    value: 'TABLE=FILE',
    multiple: true,
    help: 'Save one table that the result lists as attached, as a new .csv or .xlsx file.',
  },
}

/** Writes what the flags ask for. The code that writes is loaded only then, as most runs only print. */
export async function saveOutcomes(outcomes: Outcome[], { out, save = [] }: FlagValues, origin: Origin): Promise<void> {
  for (const request of [save].flat()) await saveAttachment(outcomes, String(request))
  if (typeof out !== 'string') return
  if (out === '') throw new InputError('--out needs the name of a folder. The current one is a full stop.')
  const { writeFolder } = await import('../files/export/write-folder')
  for (const note of await writeFolder(out, outcomes, origin)) process.stderr.write(`Note: ${note}\n`)
}

/** Several analyses get a numbered script each. */
export async function saveRScripts(
  table: Table,
  results: Result[],
  flags: FlagValues,
  inputs: string[],
): Promise<void> {
  const path = flags['r-script']
  if (typeof path !== 'string') return
  if (!/\.r$/i.test(path)) throw new InputError('--r-script needs the name of a file that ends in .R.')
  const { refuseSources } = await import('../files/export/write-export')
  const { writeRScript } = await import('../files/export/r-script/r-script')
  const paths = results.map((_, i) => (results.length > 1 ? path.replace(/\.r$/i, `-${i + 1}$&`) : path))
  await refuseSources(paths, inputs)
  for (const [i, result] of results.entries()) {
    for (const note of await writeRScript({ path: paths[i], table, result })) process.stderr.write(`Note: ${note}\n`)
  }
}

async function saveAttachment([outcome, ...others]: Outcome[], request: string): Promise<void> {
  if (others.length) throw new InputError('--save is for one analysis. Use --out to save the tables of several.')
  const [id, path] = request.split(/=(.*)/s)
  const ids = outcome.result.attachments.map((attachment) => attachment.id)
  if (!path || !ids.includes(id)) {
    throw new InputError(`--save takes TABLE=FILE, and this result’s tables are ${listed(ids) || 'none'}.`)
  }
  if (existsSync(path)) throw new InputError(`${quoted(path)} exists already. Give --save the name of a new file.`)
  const { writeAttachment } = await import('../files/export/write-tables')
  await writeAttachment({ path, format: /\.xlsx$/i.test(path) ? 'xlsx' : 'csv', outcome, id })
}
