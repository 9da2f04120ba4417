import { gather, indices } from '../../math/arrays'
import { tallyAt, tallyPredictions, type Scorer, type Tallies } from '../../metrics/tallies'
import { predictionWidth } from '../../models/class-scores'
import type { Fit, Note, Predictions } from '../../models/model'
import type { Problem } from '../../models/training-set'
import type { RowSet } from '../../schemes/prediction/row-set'
import type { SplitRun } from '../../schemes/prediction/split-run'
import { emptyLog, logNotes, logSplit, type FitLog } from './fit-log'
import type { Learner, Summed } from './pipeline'

/** What some splits predicted for the rows that they held out. */
export interface HeldOutRun extends Pick<SplitRun, 'rows' | 'edges'> {
  actual: Float64Array
  /** One for each candidate of each learner, in order. NaN where a fit failed. */
  predictions: Predictions[]
  /** The fits that were scored without predicting. Their predictions are NaN too. */
  summed: SummedSplit[]
  log: FitLog
}

export interface SummedSplit extends Summed {
  /** Among the run's own. */
  split: number
  /** Of the learner's first candidate. */
  column: number
  failures: Fit['failures']
}

export interface Shortcuts {
  /** By learner, under leave-one-out: its fit to all rows, where that gives every split's prediction. */
  wholeFits?: readonly (Fit | undefined)[]
  /** Only the mean squared error of each split is wanted. */
  bySums?: boolean
}

/**
 * Where scheme, preprocessing and model meet: a learner is fitted to a split's training rows, and then given the
 * predictors of its held-out rows.
 */
export function holdOut(
  problem: Problem,
  learners: readonly Learner[],
  { rows, edges, at }: SplitRun,
  firstStream: number,
  { wholeFits = [], bySums }: Shortcuts = {},
): HeldOutRun {
  const { frame, response, classes } = problem
  const width = predictionWidth(classes.length)
  const actual = gather(response, rows)
  const count = edges.length - 1

  const unknown = new Float64Array(rows.length * width).fill(NaN)
  const predictions: Predictions[] = []
  const tracks = learners.map((learner, l) => {
    const known = wholeFits[l]?.leaveOneOut?.({ frame, rows }, actual)
    const own = known ?? Array.from({ length: learner.candidates }, () => unknown)
    return { learner, known, whole: wholeFits[l], column: predictions.push(...own) - own.length }
  })

  const log = emptyLog()
  const summed: SummedSplit[] = []
  const notesOf = (some: typeof tracks): Note[] => some.flatMap(({ whole }) => whole?.notes ?? [])
  const shortcutNotes = notesOf(tracks)
  const run = { rows, edges, actual, predictions, summed, log }
  if (tracks.every(({ known }) => known?.every((column) => !column.includes(NaN)))) {
    logNotes(log, shortcutNotes, count)
    return run
  }
  indices(count).forEach((s) => {
    if (edges[s] === edges[s + 1]) return
    const pending = tracks.filter(({ known }) => !known || known.some((column) => Number.isNaN(column[s * width])))
    if (pending.length === 0) return logNotes(log, shortcutNotes)
    const split = at(s)
    const training: RowSet[] = split.train()
    const fits = pending.map(({ learner, known, column }) => {
      const fit = learner.fit(training, firstStream + s)
      for (const column of known ?? []) column.fill(NaN, s * width, (s + 1) * width)
      const sums = bySums && split.folds && learner.scoreBySums?.(fit, split.folds.tested())
      if (sums) summed.push({ ...sums, split: s, column, failures: fit.failures })
      else
        fit.predict({ frame, rows: split.test }).forEach((predicted, c) => {
          if (fit.failures?.[c]) return
          // A lone split's predictions are the whole of them, and need no copy.
          if (count === 1) predictions[column + c] = predicted
          else {
            if (predictions[column + c] === unknown) predictions[column + c] = unknown.slice()
            predictions[column + c].set(predicted, edges[s] * width)
          }
        })
      return { fit, column, candidates: learner.candidates }
    })
    const refitted: Note[] = pending.some(({ whole }) => whole?.leverages) ? [{ code: 'leverage-one' }] : []
    logSplit(log, fits, [...notesOf(tracks.filter((track) => !pending.includes(track))), ...refitted])
  })
  return run
}

export function tallyHeldOut({ predictions, actual, edges, summed }: HeldOutRun, scorer: Scorer): Tallies {
  const tallies = tallyPredictions(predictions, actual, edges, scorer)
  for (const { squaredErrors, failures, split, column } of summed) {
    // The spread within a fold is unknown, and is not needed where there are several folds.
    squaredErrors.forEach((error, c) => {
      if (!failures?.[c])
        tallies.losses.set([edges[split + 1] - edges[split], error, NaN], tallyAt(tallies, column + c, split))
    })
  }
  return tallies
}
