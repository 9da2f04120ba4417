import type { PredictionAnalysis } from '@shared/contracts/prediction/analysis'
import type { Warning } from '@shared/contracts/warning'
import { counted, quoted } from '@shared/contracts/wording'
import { distinctCount, isRepeatedSubject, namesClusters, straddles } from '../../table/subjects'
import type { Column, Table } from '../../table/table'
import { asClock, isCalendar, looksLikeTime, movesBothWays } from '../../time/times'
import { schemeColumns } from './plan-splits'

/** With fewer distinct times, a sorted column is more likely a description of the rows than their order. */
const LEAST_TIMES = 20

/** Random splits flatter a model when rows share a subject or follow each other in time. Each comes with its remedy. */
export function proposeScheme(table: Table, analysis: PredictionAnalysis, leastTimes = LEAST_TIMES): Warning[] {
  const { scheme } = analysis
  if (analysis.independentRows || scheme.type === 'rolling-origin' || schemeColumns(scheme).group !== undefined)
    return []
  const others = table.columns.filter(({ name }) => name !== analysis.response)
  const decline = { label: 'The rows are independent', change: { independentRows: true } }
  const proposals: Warning[] = []

  const subject = others.find(isRepeatedSubject)
  if (subject) {
    const subjects = distinctCount(subject)
    const folds = scheme.type === 'k-fold' ? { folds: Math.min(scheme.folds, subjects) } : {}
    proposals.push({
      code: 'repeated-subjects',
      message:
        `${quoted(subject.name)} looks like a subject’s identifier: ${counted(subjects, 'value')} recur across the rows. Random ` +
        'splits would test on subjects that the model has already seen, which flatters it. Use grouped folds.',
      fixes: [
        {
          label: `Keep each ${subject.name} together`,
          change: { scheme: { ...scheme, ...folds, group: subject.name } },
        },
        decline,
      ],
    })
  }
  const time = others
    .filter(looksLikeTime)
    .map(asClock)
    .find((column) => isTimeOrder(column, Math.min(leastTimes, Math.max(3, table.rows / 2))))
  if (time) {
    proposals.push({
      code: 'time-order',
      message:
        `${quoted(time.name)} puts the rows in time order. Random splits train on the future to predict the past, which ` +
        'flatters a forecast. Use rolling origin if the model is to predict later rows.',
      fixes: [
        { label: 'Use rolling origin', change: { scheme: { type: 'rolling-origin', orderBy: time.name } } },
        decline,
      ],
    })
  }
  return proposals
}

/** The user's own folds or groups, such as one for each visit, may put a subject on both sides. */
export function straddlingSubjects(
  { columns }: Table,
  { scheme, response, independentRows }: PredictionAnalysis,
): Warning[] {
  const folds = columns.find(({ name }) => name === schemeColumns(scheme).group)
  if (!folds || independentRows) return []
  const subject = columns.find(
    (column) => column.name !== response && namesClusters(column) && straddles(column, folds),
  )
  if (!subject) return []
  const message =
    `${quoted(subject.name)} looks like a subject’s identifier, and ${quoted(folds.name)} puts a subject’s rows in ` +
    'different folds. That flatters a model which is meant for new subjects.'
  const change = { scheme: { type: 'k-fold', group: subject.name } }
  return [{ code: 'repeated-subjects', message, fixes: [{ label: `Keep each ${subject.name} together`, change }] }]
}

/** Dates put rows in time order however they lie. Numbers such as years do so only if the rows are sorted by them. */
function isTimeOrder(clock: Column, leastTimes: number): boolean {
  const isOrdered = clock.type === 'date' ? isCalendar(clock) : !movesBothWays(clock)
  return isOrdered && distinctCount(clock) >= leastTimes
}
