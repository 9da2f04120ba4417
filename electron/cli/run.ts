import { runAnalysis } from '@engine/analyses/run-analysis'
import { InputError } from '@shared/contracts/input-error'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { listed, quoted } from '@shared/contracts/wording'
import type { Report } from '@shared/report/report'
import { reportOf } from '@shared/report/report-of'
import { readFile, writeFile } from 'node:fs/promises'
import { tableToCsv } from '../files/export/csv'
import { unreadable } from '../files/unreadable'
import { ThreadPool } from '../workers/thread-pool'
import { JSON_FLAG, type Command, type FlagValues } from './command'
import { loadData } from './load-data'
import { withProgress } from './progress'
import { printable, textTable, warningLines } from './text-table'

const MAX_THREADS = 256

export const run: Command = {
  summary: 'Run an analysis document on a data file.',
  operands: ['ANALYSIS', 'DATA'],
  flags: {
    ...JSON_FLAG,
    threads: { value: 'N', help: 'How many threads to use; one for each core by default. The result is the same.' },
    predict: { value: 'FILE', help: 'Predict this file’s rows with the chosen model.' },
    save: {
      value: 'TABLE=FILE',
      multiple: true,
      help: 'Save a table that the result lists as attached, as a new CSV file.',
    },
  },
  async run([analysisPath, dataPath], flags) {
    const analysis = parseAnalysis(await readJson(analysisPath))
    const pool = new ThreadPool(threadsOf(flags))
    const data = await loadData(dataPath, flags)
    const other = typeof flags.predict === 'string' ? await loadData(flags.predict, {}) : undefined
    if (other && analysis.kind !== 'prediction-error')
      throw new InputError('--predict needs an analysis of kind prediction-error.')
    const { result, attachments } = await withProgress('Running', (report) =>
      runAnalysis(data.table, analysis, {
        run: pool.runner({ onProgress: ({ fraction }) => report(fraction) }),
        newData: other?.table,
      }),
    ).finally(() => pool.close())
    result.warnings.unshift(...data.warnings, ...(other?.warnings ?? []))

    for (const request of [flags.save ?? []].flat().map(String)) {
      const [id, path] = request.split(/=(.*)/s)
      if (!path || !Object.hasOwn(attachments, id)) {
        throw new InputError(
          `--save takes TABLE=FILE, and this result’s tables are ${listed(Object.keys(attachments)) || 'none'}.`,
        )
      }
      // Never over an existing file, which might be the data.
      await writeFile(path, tableToCsv(attachments[id]), { flag: 'wx' }).catch((error: Error) => {
        throw new InputError(`Could not save ${quoted(path)}: ${error.message}`)
      })
    }
    return flags.json ? JSON.stringify(result, null, 2) : textReport(reportOf(result))
  },
}

async function readJson(path: string): Promise<unknown> {
  const bytes = await readFile(path).catch((error: Error) => {
    throw unreadable(path, error)
  })
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch (error) {
    throw new InputError(
      `The analysis ${quoted(path)} is not valid JSON: ${printable((error as Error).message)}. It comes before the data file.`,
    )
  }
}

function threadsOf({ threads }: FlagValues): number | undefined {
  if (threads === undefined) return undefined
  const count = Number(threads)
  if (Number.isInteger(count) && count >= 1 && count <= MAX_THREADS) return count
  throw new InputError(`--threads takes a whole number from 1 to ${MAX_THREADS}, not ${quoted(String(threads))}.`)
}

/** The sentences and tables; charts need a window. */
function textReport({ title, summary, method, warnings, sections }: Report): string {
  const bodies = sections
    .filter(({ blocks }) => blocks.some(({ kind }) => kind === 'table'))
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) =>
      block.kind === 'chart' ? [] : block.kind === 'table' ? textTable(block) : printable(block.text),
    )
  return [...[title, summary.join(' '), method].map(printable), ...warningLines(warnings), ...bodies].join('\n\n')
}
