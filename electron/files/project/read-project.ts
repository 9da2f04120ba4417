import { open, stat, type FileHandle } from 'node:fs/promises'
import { NO_VALUES } from '@engine/editing/sheet'
import { sharedFloats } from '@engine/math/arrays'
import { InputError } from '@shared/contracts/input-error'
import { hasProjectExtension } from '@shared/contracts/project'
import { quoted } from '@shared/contracts/wording'
import { checkSize } from '../import/limits'
import { reading } from '../reading'
import { bytesOf, checksumOf, FORMAT_VERSION, manifestSchema, SIGNATURE, type Manifest, type Project } from './format'

const FIRST_LINE = new RegExp(`^${SIGNATURE} (\\d+)(?: (\\d+) ([0-9a-f]{64})\\n)?`)
const FIRST_LINE_BYTES = 128

export async function isProjectFile(path: string): Promise<boolean> {
  return hasProjectExtension(path) || startsAsProject(path)
}

export async function startsAsProject(path: string): Promise<boolean> {
  return withFile(path, async (file) => (await startOf(file)).startsWith(SIGNATURE)).catch(() => false)
}

export function readProject(path: string): Promise<Project> {
  const damaged = (sign: string): InputError =>
    new InputError(`${quoted(path)} is damaged: ${sign}. Open a backup or an earlier copy of it.`)

  return withFile(path, async (file, size) => {
    const [line, version, length, checksum] = FIRST_LINE.exec(await startOf(file)) ?? []
    if (!line) throw damaged('it does not start as a Bootfold project does')
    if (Number(version) > FORMAT_VERSION) {
      throw new InputError(
        `${quoted(path)} was saved by a newer Bootfold, in format ${version}. This one reads up to format ` +
          `${FORMAT_VERSION}. Update Bootfold to open it.`,
      )
    }
    const valuesStart = line.length + Number(length)
    if (Number(version) < 1 || !checksum || valuesStart > size) throw damaged('part of it is missing')
    const json = await fill(file, Buffer.alloc(Number(length)), line.length)
    const manifest = checksumOf([json]) === checksum ? parseManifest(json) : undefined
    if (!manifest) throw damaged('its settings and results are not as they were saved')

    const { rows, columns, filter, valuesChecksum, ...rest } = manifest
    const stored = columns.filter(({ formula }) => formula === undefined).length
    checkSize(rows, columns.length)
    if (valuesStart + 8 * rows * stored !== size) throw damaged('its data are cut short or too long')
    const store = sharedFloats(rows * stored)
    const values = await fill(file, bytesOf(store), valuesStart)
    if (checksumOf([values]) !== valuesChecksum) throw damaged('its data are not as they were saved')

    let used = 0
    // The spread comes last, or V8 gives every column a shape of its own, and wide tables crawl.
    const filled = columns.map((column) => ({
      values: column.formula === undefined ? store.subarray(used, (used += rows)) : NO_VALUES,
      ...column,
    }))
    return { ...rest, sheet: { rows, columns: filled, filter } }
  })
}

function parseManifest(json: Buffer): Manifest | undefined {
  try {
    return manifestSchema.parse(JSON.parse(json.toString()))
  } catch {
    return undefined
  }
}

function withFile<Value>(path: string, use: (file: FileHandle, size: number) => Promise<Value>): Promise<Value> {
  return reading(path, async () => {
    const status = await stat(path)
    // Opening a pipe would wait for ever.
    if (!status.isFile()) throw new InputError(`${quoted(path)} is not a file. Choose a project file.`)
    const file = await open(path)
    return use(file, status.size).finally(() => file.close())
  })
}

async function startOf(file: FileHandle): Promise<string> {
  return (await fill(file, Buffer.alloc(FIRST_LINE_BYTES), 0)).toString('latin1')
}

async function fill(file: FileHandle, bytes: Buffer, position: number): Promise<Buffer> {
  for (let done = 0; done < bytes.length;) {
    const { bytesRead } = await file.read(bytes, done, bytes.length - done, position + done)
    if (bytesRead === 0) break
    done += bytesRead
  }
  return bytes
}
