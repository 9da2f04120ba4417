import type { Outcome } from '@engine/analyses/outcome'
import { filterOf } from '@engine/editing/sheet'
import type { Emit } from '@shared/contracts/ipc'
import type { JobService } from '@shared/contracts/service'
import type { HostPool } from './hosts/host-pool'
import type { TableHolder } from './table-holder'

/** The last outcome of each analysis, by its id. */
export type Outcomes = Map<string, { outcome: Outcome; run: string; version: string }>

export function jobService(holder: TableHolder, hosts: HostPool, outcomes: Outcomes, emit: Emit): JobService {
  const known = new Set<string>()

  function forgetAnalysis(id: string): void {
    hosts.cancel(id)
    outcomes.delete(id)
    known.delete(id)
  }

  return {
    async runJob({ id, run, analysis, newData }) {
      known.add(id)
      const { table, version } = holder.current
      const filter = filterOf(holder.sheet.editor.revision.sheet)
      const { conventions } = holder.sheet.provenance
      const last = outcomes.get(id)
      const earlier = last?.version === version ? last.outcome : undefined
      const end = await hosts.run(id, 'analyse', { table, analysis, earlier, newData, conventions, filter }, (news) =>
        'progress' in news ? emit('jobProgress', { id, run, ...news }) : emit('jobPreview', { id, run, ...news }),
      )
      if (!end) return { state: 'cancelled' }
      if ('proposals' in end) return { state: 'asking', proposals: end.proposals }
      outcomes.set(id, { outcome: end, run, version })
      return { state: 'finished', result: end.result, version }
    },
    cancelJob: (id) => hosts.cancel(id),
    holdsOutcome: ({ id, run }) => outcomes.get(id)?.run === run,
    forgetAnalysis,
    forgetAllAnalyses: () => known.forEach(forgetAnalysis),
  }
}
