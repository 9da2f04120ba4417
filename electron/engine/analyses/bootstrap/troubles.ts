import { quotedList } from '@shared/contracts/wording'
import { Trouble } from '../../statistics/estimator'

export interface TroubleText {
  code: string
  /** Follows "because". */
  reason: string
  remedy: string
}

/** The troubles that make an estimate invalid. */
const FAILURES: [number, TroubleText][] = [
  [
    Trouble.noRows,
    {
      code: 'too-few-values',
      reason: 'a column was constant, or a group had too few rows',
      remedy: 'The statistic needs values that vary.',
    },
  ],
  [
    Trouble.arithmetic,
    {
      code: 'undefined-arithmetic',
      reason: 'a denominator was zero, or a logarithm or root was undefined',
      remedy: 'Check the formula and its columns.',
    },
  ],
  [
    Trouble.collinear,
    {
      code: 'coefficient-lost',
      reason: 'a rare level was absent, or a predictor was constant or collinear',
      remedy: 'Merge rare levels, or use fewer predictors.',
    },
  ],
  [
    Trouble.separation,
    {
      code: 'separation',
      reason: 'the predictors separated the classes perfectly, and under separation coefficients are infinite',
      remedy: 'Use fewer predictors, or merge rare levels.',
    },
  ],
]

function failuresIn(trouble: number): TroubleText[] {
  return FAILURES.filter(([bit]) => trouble & bit).map(([, text]) => text)
}

export function undefinedReason(names: string[], trouble: number): string {
  const failures = failuresIn(trouble)
  const because = failures.map(({ reason }) => reason).join('; or ')
  return `${quotedList(names)} cannot be estimated from these rows, because ${because}. ${failures[0].remedy}`
}

/** How many replicates each trouble spoilt. */
export function countFailures(troubles: Uint8Array): (TroubleText & { count: number })[] {
  return FAILURES.map(([bit, text]) => ({ ...text, count: countTrouble(troubles, bit) })).filter(({ count }) => count)
}

export function countTrouble(troubles: Uint8Array, bit: number): number {
  let count = 0
  for (let i = 0; i < troubles.length; i++) if (troubles[i] & bit) count++
  return count
}
