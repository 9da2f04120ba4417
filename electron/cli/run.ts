import { runAnalysis } from '@engine/analyses/run-analysis'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import type { Report } from '@shared/report/report'
import { reportOf } from '@shared/report/report-of'
import { basename } from 'node:path'
import { readAnalysis } from '../files/analysis-file'
import { ThreadPool } from '../workers/thread-pool'
import { JSON_FLAG, type Command, type FlagValues } from './command'
import { loadData } from './load-data'
import { withProgress } from './progress'
import { SAVE_FLAGS, saveOutcomes } from './save-outcomes'
import { printable, textTable, warningLines } from './text-table'

const MAX_THREADS = 256

export const run: Command = {
  summary: 'Run an analysis document on a data file.',
  operands: ['ANALYSIS', 'DATA'],
  flags: {
    ...JSON_FLAG,
    threads: { value: 'N', help: 'How many threads to use; one for each core by default. The result is the same.' },
    predict: { value: 'FILE', help: 'Predict this file’s rows with the chosen model.' },
    ...SAVE_FLAGS,
  },
  async run([analysisPath, dataPath], flags) {
    const analysis = await readAnalysis(analysisPath, 'It comes before the data file.')
    const pool = new ThreadPool(threadsOf(flags))
    const data = await loadData(dataPath, flags)
    const other = typeof flags.predict === 'string' ? await loadData(flags.predict, {}) : undefined
    if (other && analysis.kind !== 'prediction-error')
      throw new InputError('--predict needs an analysis of kind prediction-error.')
    const outcome = await withProgress('Running', (report) =>
      runAnalysis(data.table, analysis, {
        run: pool.runner({ onProgress: ({ fraction }) => report(fraction) }),
        newData: other?.table,
      }),
    ).finally(() => pool.close())
    const { result } = outcome
    result.warnings.unshift(...data.warnings, ...(other?.warnings ?? []))

    const inputs = [analysisPath, dataPath, flags.predict].filter((path) => typeof path === 'string')
    await saveOutcomes([outcome], flags, { source: basename(dataPath), inputs })
    return flags.json ? JSON.stringify(result, null, 2) : textReport(reportOf(result))
  },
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
