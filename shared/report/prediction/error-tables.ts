import { METRICS } from '../../contracts/prediction/metrics'
import type { Candidate, PredictionResult } from '../../contracts/prediction/result'
import { grouped } from '../../contracts/wording'
import { alignedFormat, formatFixed, formatLevel } from '../format'
import { joined } from '../phrases'
import type { Cell, ReportTable, TableColumn } from '../report'
import { estimateName } from './naming'

type Row = Pick<
  Candidate,
  'label' | 'error' | 'se' | 'foldSpread' | 'failed' | 'trainingError' | 'bootstrap' | 'criteria'
> & { note?: string }
type Field = TableColumn & { of(row: Row): Cell | undefined }

/** A sweep longer than this is summarised in the first table, and listed whole in the details. */
export const MOST_CANDIDATES_SHOWN = 25

export function errorFormat({ candidates, best, predicts, analysis }: PredictionResult): (value: number) => string {
  // The bootstrap's table is wide, and its later digits are Monte Carlo noise.
  const digits = analysis.scheme.type === 'bootstrap' ? 4 : 6
  return predicts === 'classes' ? (value) => formatFixed(value, 4) : alignedFormat([candidates[best].error], digits)
}

export function errorTable(
  result: PredictionResult,
  every = result.candidates.length <= MOST_CANDIDATES_SHOWN,
): ReportTable {
  const { candidates, best, oneSe, baseline, nested, models, metric, analysis } = result
  const several = candidates.length > 1
  const noteOn = (c: number): string | undefined =>
    several ? [...(c === best ? ['Best'] : []), ...(c === oneSe ? ['1-SE'] : [])].join(', ') : undefined
  const shown = [...candidates.keys()].filter((c) => every || c === oneSe || models[candidates[c].model].best === c)
  const rows: Row[] = [
    ...shown.map((c) => ({ ...candidates[c], note: noteOn(c) })),
    ...(nested ? [{ ...nested, label: 'Tune, then fit', trainingError: null, note: '' }] : []),
    { ...baseline, label: 'No predictors', note: several ? '' : undefined },
  ]
  const format = errorFormat(result)
  const name = estimateName(result)
  const oneDecimal = (value: number): string => formatFixed(value, 1)
  const isBootstrap = analysis.scheme.type === 'bootstrap'
  const fields: Field[] = [
    { title: 'Model', of: (row) => row.label },
    { title: name, format, of: (row) => row.error },
    { title: 'SE', format, of: (row) => row.se },
    { title: 'Fold SD', format, of: (row) => row.foldSpread },
    { title: 'Training', format, of: (row) => row.trainingError },
    { title: 'Naive', format, of: (row) => row.bootstrap?.naive },
    { title: '.632', format, of: (row) => row.bootstrap?.e632 },
    { title: '.632+', format, of: (row) => row.bootstrap?.e632plus },
    { title: 'Optimism-corrected', format, of: (row) => row.bootstrap?.optimismCorrected },
    { title: 'K-fold', format, of: (row) => row.bootstrap?.kFold },
    {
      title: 'Cp',
      format: alignedFormat([candidates[best].criteria?.cp ?? null]),
      of: (row) => (isBootstrap ? null : row.criteria?.cp),
    },
    { title: 'AIC', format: oneDecimal, of: (row) => (isBootstrap ? null : row.criteria?.aic) },
    { title: 'BIC', format: oneDecimal, of: (row) => (isBootstrap ? null : row.criteria?.bic) },
    { title: 'Failed fits', format: grouped, of: (row) => row.failed || null },
    { title: 'Choice', of: (row) => row.note },
  ]
  const filled = fields.filter((field) => rows.some((row) => (field.of(row) ?? null) !== null))
  const has = (title: string): boolean => filled.some((field) => field.title === title)
  return {
    kind: 'table',
    id: every ? 'errors' : 'best-errors',
    title: METRICS[metric].title,
    columns: filled.map(({ title, format }) => ({ title, format })),
    rows: rows.map((row) => filled.map((field) => field.of(row) ?? null)),
    highlighted: several ? [nested ? shown.length : shown.indexOf(best)] : [],
    caption:
      joined([
        several && '1-SE marks the simplest candidate within one standard error of the best.',
        has('Fold SD') &&
          'Fold SD is the spread of the folds’ errors, and SE is that divided by the square root of the number of folds.',
        has('Cp') && 'Cp is on the scale of the mean squared error; AIC and BIC are as in R.',
        isBootstrap &&
          'Training and naive errors flatter a model, and out-of-bag error is a little harsh. .632+ balances them.',
      ]) || undefined,
  }
}

export function intervalTable(result: PredictionResult): ReportTable | undefined {
  const { interval, analysis } = result
  if (!interval || !analysis.interval) return undefined
  const format = errorFormat(result)
  return {
    kind: 'table',
    id: 'interval',
    title: `${formatLevel(analysis.interval.level)} confidence interval: ${interval.label}`,
    columns: [{ title: 'Method' }, { title: 'From', format }, { title: 'To', format }],
    rows: [
      ['Nested (Bates, Hastie and Tibshirani)', ...interval.nested],
      ['Naive', ...interval.naive],
    ],
    highlighted: [0],
    caption:
      'For the error of this model, fitted to these rows, on new ones. The naive interval is too narrow, and is shown only for comparison.',
  }
}

export function tuningTable({ nested }: PredictionResult): ReportTable | undefined {
  return (
    nested && {
      kind: 'table',
      id: 'tuning',
      title: 'What tuning chose in each outer split',
      columns: [{ title: 'Candidate' }, { title: 'Splits', format: grouped }],
      rows: nested.chosen.map(({ label, count }) => [label, count]),
    }
  )
}
