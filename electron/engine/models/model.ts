import type { Coefficients } from '../math/least-squares'
import type { Design } from '../preprocessing/design'
import type { Cases } from '../preprocessing/frame'
import type { TrainingSet } from './training-set'

/**
 * One value a row: the predicted number, or with two classes the probability of the second. With more classes, each
 * row's probabilities side by side.
 */
export type Predictions = Float64Array

/** Something that a user should hear about a fit. The same note from many splits becomes one warning. */
export interface Note {
  code: 'left-out' | 'too-many-predictors' | 'separation' | 'unseen-level' | 'leverage-one' | 'not-converged'
  subject?: string
}

/** A fit that is linear in its design. */
export interface Linear {
  design: Design
  /** By candidate. Slopes that are missing at the end are zero. */
  coefficients: Coefficients[]
  /** The columns that the slopes are for, where those are a few of many. */
  used?: readonly number[]
  /** Those that a candidate estimates. */
  columns(candidate: number): readonly number[]
}

/** A model fitted for all its candidates at once. */
export interface Fit {
  predict(cases: Cases): Predictions[]
  notes: Note[]
  /** For a fit that tuned itself: the candidate that it settled on. */
  choice?: string
  /** By candidate: why it could not be fitted. Its predictions are then ignored. */
  failures?: (string | undefined)[]
  /** For a model that selects: the predictors that a candidate uses. */
  selected?(candidate: number): readonly number[]
  linear?: Linear
  /** For least squares: each row's leverage under each candidate, or under just one. */
  leverages?(cases: Cases, only?: number): Float64Array[]
  /** For a fit to all rows: what the fit without each row would predict for it. NaN where only a refit can tell. */
  leaveOneOut?(cases: Cases, actual: Float64Array): Predictions[]
}

/** What a model sweeps. Its entry in the contract has the name, the range and the help. */
export interface Parameter {
  /** The sweep when the document gives none. */
  defaults?(training: TrainingSet): number[]
  simplest: 'lowest' | 'highest'
  /** "degree 2", "k = 5". */
  label(value: number): string
  logScale?: boolean
  /** A value that goes without saying when it is the only one. */
  unremarkable?: number
}

export interface FitSize {
  rows: number
  columns: number
  candidates: number
  classifies: boolean
}

export interface Model {
  parameter?: Parameter
  /** `values` are the parameter's, one for each candidate. Throws `FitFailure` when no candidate can be fitted. */
  fit(training: TrainingSet, values: number[]): Fit
  /** Its fits have `leaveOneOut`. */
  hasLeaveOneOut?: boolean
  /** On tall data it starts from cross-products, which a repeat's splits share. */
  fitsFromSums?: boolean
  /** Roughly how many nanoseconds a fit takes, those cross-products apart. By default, a pass or one factorisation. */
  cost?(size: FitSize): number
  /** The same for predicting a row. By default, that of a linear model. */
  costPerTested?(size: FitSize): number
}

/** These training rows cannot be fitted. The split is counted with this reason, and the run goes on. */
export class FitFailure extends Error {}

/** Notes for the columns of a design that a fit does not keep. */
export function leftOutNotes(design: Design, kept: readonly number[], rows: number): Note[] {
  if (kept.length === design.width) return []
  if (design.width >= rows && kept.length < rows) return [{ code: 'too-many-predictors' }]
  const isKept = new Set(kept)
  return design.names.flatMap((subject, j) => (isKept.has(j) ? [] : [{ code: 'left-out' as const, subject }]))
}

/** 1, 2, … `last`. */
export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, i) => i + 1)
}
