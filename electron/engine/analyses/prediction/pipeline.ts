import { quoted } from '@shared/contracts/wording'
import { FitFailure, type Fit, type Model, type Note } from '../../models/model'
import { SharedWork, TrainingSet, type Problem } from '../../models/training-set'
import type { DesignSpec } from '../../preprocessing/design'
import { screen } from '../../preprocessing/screening'
import { sizeOf, type RowSet } from '../../schemes/prediction/row-set'

/** Anything that can be fitted to training rows. */
export interface Learner {
  candidates: number
  /** `stream` picks the random numbers of a learner that makes splits of its own. */
  fit(training: readonly RowSet[], stream: number): Fit
  /** Leave-one-out can come from the fit to all rows. */
  hasLeverageFormula?: boolean
}

interface Prepared {
  training: TrainingSet
  predictors: readonly number[]
  notes: Note[]
}

/** Screening, coding, imputing and the model: everything that is learned, learned from training rows only. */
export class Pipeline {
  private readonly shared = new SharedWork()
  private readonly categorical: number[]
  private readonly imputes: boolean

  constructor(
    private readonly problem: Problem,
    readonly model: Omit<Model, 'parameter'>,
    private readonly terms: Omit<DesignSpec, 'degree'>,
    private readonly keep = Infinity,
  ) {
    const { levels, gappy } = problem.frame
    this.categorical = terms.predictors.filter((predictor) => levels.has(predictor))
    this.imputes = terms.predictors.some((predictor) => gappy.has(predictor))
  }

  /** With one candidate for each of `values`. */
  learner(values: number[]): Learner {
    const isFixed = !this.screens && !this.imputes && this.problem.classes.length === 0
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

  prepare(parts: readonly RowSet[]): Prepared {
    const all = this.trainingSet(parts, this.terms.predictors)
    if (!this.screens) return all
    const { training } = all
    const design = training.design()
    const kept = screen(
      design,
      training.predictors(design),
      training.response(),
      this.problem.classes.length,
      this.keep,
    )
    return this.trainingSet(parts, kept)
  }

  private trainingSet(parts: readonly RowSet[], predictors: readonly number[]): Prepared {
    const isAll = predictors === this.terms.predictors
    const notes = (isAll ? this.categorical : predictors).flatMap((predictor) => this.unseenLevels(predictor, parts))
    // Interactions take no part in screening.
    const interactions = isAll && this.screens ? [] : this.terms.interactions
    const isCodedAsAllRows = isAll && notes.length === 0 && !this.imputes
    const training = new TrainingSet(
      this.problem,
      parts,
      { predictors, interactions },
      isCodedAsAllRows ? this.shared : undefined,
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
