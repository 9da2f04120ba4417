import { runAnalysis } from '@engine/analyses/run-analysis'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import type { Report } from '@shared/report/report'
import { reportOf } from '@shared/report/report-of'
import { ThreadPool } from '../workers/thread-pool'
import { JSON_FLAG, type Command, type FlagValues } from './command'
import { loadDataToPredict } from './load-data'
import { eachInProject, loadWork } from './load-work'
import { withProgress } from './progress'
import { SAVE_FLAGS, saveOutcomes, saveRScripts } from './save-outcomes'
import { printable, textTable, warningLines } from './text-table'

const MAX_THREADS = 256

export const run: Command = {
  summary: 'Run an analysis document on a data file, or rerun a .bootfold project.',
  operands: ['ANALYSIS|PROJECT', '[DATA]'],
  flags: {
    ...JSON_FLAG,
    threads: { value: 'N', help: 'How many threads to use; one for each core by default. The result is the same.' },
    predict: { value: 'FILE', help: 'Predict this file’s rows with the chosen model.' },
    ...SAVE_FLAGS,
  },
  async run(operands, flags) {
    const pool = new ThreadPool(threadsOf(flags))
    const { table, filter, warnings, conventions, analyses, isProject, ...origin } = await loadWork(
      operands[0],
      operands.at(1),
      flags,
    )
    const predicted = typeof flags.predict === 'string' ? [flags.predict] : []
    if (predicted.length && analyses.every(({ kind }) => kind !== 'prediction-error')) {
      throw new InputError('--predict needs an analysis of kind prediction-error.')
    }
    const other = predicted.length ? await loadDataToPredict(predicted[0], conventions) : undefined
    const outcomes = await eachInProject(analyses, (analysis) =>
      withProgress('Running', (report) => {
        const context = pool.context({ onProgress: ({ fraction, secondsLeft }) => report(fraction, secondsLeft) })
        return runAnalysis(table, analysis, { ...context, filter, newData: other?.table })
      }),
    ).finally(() => pool.close())
    const results = outcomes.map(({ result }) => result)
    for (const result of results) result.warnings.unshift(...warnings, ...(other?.warnings ?? []))

    const inputs = [...origin.inputs, ...predicted]
    await saveOutcomes(outcomes, flags, { ...origin, inputs })
    await saveRScripts(table, results, flags, inputs)
    if (flags.json) return JSON.stringify(isProject ? results : results[0], null, 2)
    return results.map((result) => textReport(reportOf(result))).join(`\n\n${'═'.repeat(60)}\n\n`)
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
