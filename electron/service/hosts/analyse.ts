import type { Outcome } from '@engine/analyses/outcome'
import { proposalsFor, runAnalysis } from '@engine/analyses/run-analysis'
import type { Table } from '@engine/table/table'
import type { Analysis } from '@shared/contracts/analysis'
import type { ImportOptions } from '@shared/contracts/import'
import type { Result } from '@shared/contracts/result'
import type { Progress, RowFilter } from '@shared/contracts/result-fields'
import type { Warning } from '@shared/contracts/warning'
import { importFileToPredict } from '../../files/import/file-to-predict'
import { ThreadPool } from '../../workers/thread-pool'

interface Request {
  table: Table
  analysis: Analysis
  earlier?: Outcome
  newData?: string
  conventions?: ImportOptions
  filter?: RowFilter
}

/** Its workers stay warm from job to job, and end with this thread. */
const pool = new ThreadPool()

export async function analyse(
  { table, analysis, earlier, newData, conventions, filter }: Request,
  report: (news: { progress: Progress } | { preview: Result }) => void,
): Promise<Outcome | { proposals: Warning[] }> {
  const proposals = proposalsFor(table, analysis)
  if (proposals.length) return { proposals }
  const context = pool.context({
    onProgress: (progress) => report({ progress }),
    onPreview: (preview) => report({ preview }),
  })
  const second = newData === undefined ? undefined : await importFileToPredict(newData, conventions)
  const outcome = await runAnalysis(table, analysis, { ...context, earlier, filter, newData: second?.table })
  outcome.result.warnings.push(...(second?.warnings ?? []))
  return outcome
}
