import type { BootstrapResult } from '../../contracts/bootstrap/result'
import { grouped } from '../../contracts/wording'
import { formatFixed, formatPercent } from '../format'
import type { ReportTable } from '../report'
import { labelOf, rowNaming } from './naming'
import { digits } from './number-formats'

export function failureTable({ samples, replicates }: BootstrapResult): ReportTable {
  return {
    kind: 'table',
    id: 'failed-replicates',
    title: 'Failed replicates',
    columns: [
      { title: 'Reason' },
      { title: 'Replicates', format: grouped },
      { title: 'Share', format: (share) => formatPercent(share, 2) },
    ],
    rows: samples.flatMap(({ group, failures }) =>
      failures.map(({ reason, count }) => [
        labelOf({ group, name: reason[0].toUpperCase() + reason.slice(1) }),
        count,
        count / replicates,
      ]),
    ),
  }
}

export function jackknifeTables({ estimates, samples }: BootstrapResult): ReportTable[] {
  const unit = samples[0].clusters === undefined ? 'row' : 'cluster'
  const { heading, label } = rowNaming(estimates)
  const known = estimates.flatMap((one) =>
    one.jackknife ? [{ ...one.jackknife, name: label(one), bootstrapSe: one.se }] : [],
  )
  const approximate = known.some(({ exact }) => !exact)
    ? ` With this many ${unit}s, a derivative stands in for each refit.`
    : ''
  return [
    {
      kind: 'table',
      id: 'jackknife',
      title: 'Jackknife standard errors',
      caption: `From leaving out each ${unit} in turn. It is a poor guide for medians and other quantiles.${approximate}`,
      columns: [
        { title: heading },
        { title: 'Jackknife SE', format: digits(3) },
        { title: 'Bootstrap SE', format: digits(3) },
      ],
      rows: known.map(({ name, se, bootstrapSe }) => [name, se, bootstrapSe]),
    },
    {
      kind: 'table',
      id: 'influence',
      title: `Most influential ${unit}s`,
      columns: [
        { title: heading },
        { title: 'Left out' },
        { title: 'Change in the estimate', format: digits(3) },
        { title: 'In standard errors', format: (change) => formatFixed(change, 2) },
      ],
      rows: known.flatMap(({ name, influential, bootstrapSe }) =>
        influential
          .slice(0, known.length > 2 ? 1 : 5)
          .map((left) => [name, left.label, left.change, bootstrapSe ? left.change / bootstrapSe : null]),
      ),
    },
  ]
}
