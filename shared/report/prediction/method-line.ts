import type { PredictionAnalysis } from '../../contracts/prediction/analysis'
import { describeModel } from '../../contracts/prediction/models'
import type { PredictionResult } from '../../contracts/prediction/result'
import type { SchemeOf, SchemeType } from '../../contracts/prediction/schemes'
import { counted, grouped, quoted } from '../../contracts/wording'
import { formatPercent } from '../format'
import { joined, rowsPhrase, seedPhrase } from '../phrases'

const repeated = (repeats: number): string =>
  repeats > 1 ? `, repeated ${repeats === 2 ? 'twice' : `${grouped(repeats)} times`}` : ''
const together = (group?: string): string => (group === undefined ? '' : `, with each ${quoted(group)} kept together`)

const SCHEME_PHRASES: { [Type in SchemeType]: (scheme: SchemeOf<Type>) => string } = {
  'k-fold': ({ folds, repeats, group, stratify }) =>
    `${stratify ? 'stratified ' : ''}${folds}-fold cross-validation${together(group)}${repeated(repeats)}`,
  holdout: ({ fraction, repeats, group, stratify }) =>
    `a ${stratify ? 'stratified ' : ''}holdout that trains on ${group === undefined ? '' : 'about '}${formatPercent(fraction)} of the rows${together(group)}${repeated(repeats)}`,
  'leave-one-out': ({ group }) =>
    group === undefined
      ? 'leave-one-out cross-validation'
      : `cross-validation that leaves out each ${quoted(group)} in turn`,
  column: ({ column }) => `cross-validation on the folds in ${quoted(column)}`,
  'rolling-origin': ({ initial, horizon, gap, window, orderBy }) =>
    joined(
      [
        `rolling origin${orderBy === undefined ? '' : ` by ${quoted(orderBy)}`} from the first ${initial ? counted(initial, 'row') : 'half of the rows'}`,
        `testing ${horizon ? grouped(horizon) : 'a tenth of the rest'} at a time`,
        gap && `after a gap of ${grouped(gap)}`,
        window && `training on the latest ${grouped(window)}`,
      ],
      ', ',
    ),
  bootstrap: ({ replicates, group }) => `${counted(replicates, 'bootstrap resample')}${together(group)}`,
}

export function schemePhrase<Type extends SchemeType>(scheme: SchemeOf<Type> & { type: Type }): string {
  return SCHEME_PHRASES[scheme.type](scheme)
}

/** Whether the seed matters. */
export function isRandom({
  scheme,
  nested,
  interval,
}: Pick<PredictionAnalysis, 'scheme' | 'nested' | 'interval'>): boolean {
  if (scheme.type === 'rolling-origin') return false
  return 'repeats' in scheme || 'replicates' in scheme || Boolean(nested ?? interval)
}

export function hasProbabilities({ model }: Pick<PredictionAnalysis, 'model'>): boolean {
  return [model].flat().some((spec) => !describeModel(spec).lacksProbabilities)
}

export function methodLine(result: PredictionResult): string {
  const { analysis, classes, positive = '' } = result
  const { scheme, screen, impute, threshold } = analysis
  const cutoff = hasProbabilities(analysis) ? `, threshold ${threshold}` : ''
  const parts = [
    rowsPhrase(result),
    schemePhrase(scheme),
    screen && `screened to at most ${counted(screen.keep, 'predictor')} in each training set`,
    impute && 'missing predictors filled in from each training set',
    classes?.length === 2 && `positive class ${quoted(positive)}${cutoff}`,
    isRandom(analysis) && seedPhrase(result),
  ]
  return joined(parts, ' · ')
}
