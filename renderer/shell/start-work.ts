import type { Opened } from '@shared/contracts/ipc/opening'
import { useAnalyses } from '../analysis/analyses-store'
import { useOpening } from '../data/opening-store'
import { useTable } from '../data/table-store'

/** Called when another table has been opened, with the analyses that come with it. */
export function startWork({ table, analyses }: Opened): void {
  const data = useTable()
  data.table = table
  data.openings++
  useOpening().source = table.path === undefined ? undefined : { kind: 'file', path: table.path }
  useAnalyses().load(analyses)
}
