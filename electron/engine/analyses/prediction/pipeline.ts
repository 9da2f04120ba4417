import { quoted } from '@shared/contracts/wording'
import { FitFailure, type Fit, type Model, type Note } from '../../models/model'
import { SharedWork, TrainingSet, type Problem } from '../../models/training-set'
import type { DesignSpec } from '../../preprocessing/design'
import { screen } from '../../preprocessing/screening'
import { rowsOf, sizeOf, type RowSet } from '../../schemes/prediction/row-set'

/** Anything that can be fitted to training rows. */
export interface Learner {
  candidates: number
  /** `stream` picks the random numbers of a learner that makes splits of its own. */
  fit(training: readonly RowSet[], stream: number): Fit
  /** Leave-one-out can come from the fit to all rows. */
  hasLeverageFormula?: boolean
}

/** Screening, coding, imputing and the model: everything that is learned, learned from training rows only. */
export class Pipeline {
  private readonly shared = new SharedWork()

  constructor(
    private readonly problem: Problem,
    readonly model: Omit<Model, 'parameter'>,
    private readonly terms: Omit<DesignSpec, 'degree'>,
    private readonly keep = Infinity,
  ) {}

  /** With one candidate for each of `values`. */
  learner(values: number[]): Learner {
    const { frame, classes } = this.problem
    const isFixed = !this.screens && classes.length === 0 && !this.terms.predictors.some((p) => frame.gappy.has(p))
    return {
      candidates: values.length,
      hasLeverageFormula: isFixed && this.model.hasLeverageFormula,
      fit: (parts) =>
        orFailure(values.length, () => {
          if (sizeOf(parts) === 0) throw new FitFailure('no rows come before the tested ones; raise the initial size')
          const { training, predictors, notes } = this.prepare(parts)
          const fit = this.model.fit(training, values)
          const selected = fit.selected ?? (this.screens ? () => predictors : undefined)
          return { ...fit, selected, notes: [...notes, ...fit.notes] }
        }),
    }
  }

  prepare(parts: readonly RowSet[]): { training: TrainingSet; predictors: readonly number[]; notes: Note[] } {
    const { frame, response, classes } = this.problem
    const predictors = this.screens
      ? screen({ frame, rows: rowsOf(parts) }, this.terms.predictors, response, classes.length, this.keep)
      : this.terms.predictors
    const notes = predictors.flatMap((predictor) => this.unseenLevels(predictor, parts))
    const codedAsAllRows = !this.screens && notes.length === 0 && !predictors.some((p) => frame.gappy.has(p))
    const training = new TrainingSet(
      this.problem,
      parts,
      { ...this.terms, predictors },
      codedAsAllRows ? this.shared : undefined,
    )
    return { training, predictors, notes }
  }

  private get screens(): boolean {
    return this.keep < this.terms.predictors.length
  }

  private unseenLevels(predictor: number, parts: readonly RowSet[]): Note[] {
    const { frame } = this.problem
    const levels = frame.levels.get(predictor)
    if (!levels) return []
    const unseen = new Set(levels.keys())
    for (const { rows } of parts) {
      for (let i = 0; i < rows.length && unseen.size > 0; i++)
        unseen.delete(frame.values[predictor * frame.rows + rows[i]])
    }
    const name = quoted(frame.names[predictor])
    return [...unseen].map((code) => ({ code: 'unseen-level', subject: `${quoted(levels[code])} of ${name}` }))
  }
}

/** Turns a `FitFailure` into a fit whose every candidate has failed for that reason. */
export function orFailure(candidates: number, fit: () => Fit): Fit {
  try {
    return fit()
  } catch (error) {
    if (!(error instanceof FitFailure)) throw error
    return { predict: () => [], notes: [], failures: Array.from({ length: candidates }, () => error.message) }
  }
}
