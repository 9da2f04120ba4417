import { METRICS } from '../../contracts/prediction/metrics'
import type { PredictionResult } from '../../contracts/prediction/result'
import { grouped } from '../../contracts/wording'
import { formatFixed, formatPValue } from '../format'
import { joined } from '../phrases'
import type { ReportTable } from '../report'
import { errorFormat } from './error-tables'

export function comparisonTable(result: PredictionResult): ReportTable {
  const { comparisons, candidates, models, analysis } = result
  const format = errorFormat(result)
  const notes = [
    `The corrected resampled t-test of Nadeau and Bengio, on the same ${analysis.scheme.type === 'bootstrap' ? 'K-fold ' : ''}splits.`,
    comparisons.every(({ df }) => df === 0) && 'One split gives no test: repeat it.',
    candidates.length > models.length && 'A sweep enters with its best candidate, which favours it a little.',
  ]
  return {
    kind: 'table',
    id: 'comparisons',
    title: `Paired differences in ${METRICS[result.metric].noun}`,
    columns: [
      { title: 'Model' },
      { title: 'Minus' },
      ...['Difference', 'SE', '95% from', '95% to'].map((title) => ({ title, format })),
      { title: 't', format: (t) => formatFixed(t, 2) },
      { title: 'df', format: grouped },
      { title: 'p', format: formatPValue },
    ],
    rows: comparisons.map(({ label, against, difference, se, interval, t, df, pValue }) => [
      label,
      against,
      difference,
      se,
      ...(interval ?? [null, null]),
      t,
      df,
      pValue,
    ]),
    caption: joined(notes),
  }
}
