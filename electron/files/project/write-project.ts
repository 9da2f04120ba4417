import { stat } from 'node:fs/promises'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { writeAtomically } from '../write-atomically'
import { bytesOf, checksumOf, FORMAT_VERSION, SIGNATURE, type Manifest, type Project } from './format'
import { startsAsProject } from './read-project'

export async function writeProject({ path, project }: { path: string; project: Project }): Promise<void> {
  const { sheet, ...rest } = project
  await refuseToReplaceData(path)
  const values = joined(sheet.columns.map((column) => column.values)).map(bytesOf)
  const manifest: Manifest = {
    ...rest,
    rows: sheet.rows,
    columns: sheet.columns.map((column) => ({ ...column, values: undefined })),
    filter: sheet.filter,
    valuesChecksum: checksumOf(values),
  }
  const json = Buffer.from(`${JSON.stringify(manifest)}\n`)
  await writeAtomically(path, [
    `${SIGNATURE} ${FORMAT_VERSION} ${json.length} ${checksumOf([json])}\n`,
    json,
    ...values,
  ])
}

/** Columns that lie end to end in memory become one array, since a wide table would take 100,000 writes. */
function joined(columns: Float64Array[]): Float64Array[] {
  const runs: { buffer: ArrayBufferLike; start: number; end: number }[] = []
  for (const { buffer, byteOffset: start, byteLength } of columns) {
    const last = runs.at(-1)
    if (last?.buffer === buffer && last.end === start) last.end += byteLength
    else if (byteLength) runs.push({ buffer, start, end: start + byteLength })
  }
  return runs.map(({ buffer, start, end }) => new Float64Array(buffer, start, (end - start) / 8))
}

/** Goes by content, so that no link or odd name can lead a save onto a spreadsheet. */
async function refuseToReplaceData(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined)
  if (existing?.size && !(await startsAsProject(path))) {
    throw new InputError(`${quoted(path)} is not a Bootfold project, so it was not replaced. Save under another name.`)
  }
}
