import { readFile, stat } from 'node:fs/promises'
import type { Analysis } from '@shared/contracts/analysis'
import { InputError } from '@shared/contracts/input-error'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { quoted } from '@shared/contracts/wording'
import { oneLine } from '@shared/report/export/text'
import { reading } from './reading'

/** Room for the names of 100,000 predictors. */
const MOST_BYTES = 20_000_000

/** `remedy` says what to do if the file is something else. */
export async function readAnalysis(path: string, remedy: string): Promise<Analysis> {
  const text = await reading(path, async () => {
    const { size } = await stat(path)
    if (size > MOST_BYTES) throw new InputError(`${quoted(path)} is too large to be an analysis. ${remedy}`)
    return new TextDecoder().decode(await readFile(path))
  })
  let document: unknown
  try {
    document = JSON.parse(text)
  } catch (error) {
    throw new InputError(
      `The analysis ${quoted(path)} is not valid JSON: ${oneLine((error as Error).message)}. ${remedy}`,
    )
  }
  return parseAnalysis(document)
}
