import { stat } from 'node:fs/promises'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { writeAtomically } from '../write-atomically'
import { bytesOf, checksumOf, FORMAT_VERSION, SIGNATURE, type Manifest, type Project } from './format'
import { startsAsProject } from './read-project'

export async function writeProject({ path, project }: { path: string; project: Project }): Promise<void> {
  const { sheet, ...rest } = project
  await refuseToReplaceData(path)
  const values = sheet.columns.map((column) => bytesOf(column.values)).filter(({ length }) => length > 0)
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

/** Goes by content, so that no link or odd name can lead a save onto a spreadsheet. */
async function refuseToReplaceData(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined)
  if (existing?.size && !(await startsAsProject(path))) {
    throw new InputError(`${quoted(path)} is not a Bootfold project, so it was not replaced. Save under another name.`)
  }
}
