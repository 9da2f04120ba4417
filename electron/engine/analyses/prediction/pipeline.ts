import type { Coefficients } from '../../math/least-squares'
import { meanSquaredResiduals } from '../../math/residual-squares'
import { predictionWidth } from '../../models/class-scores'
import { linearScores } from '../../models/linear-fit'
import { FitFailure, type Fit, type Model, type Note, type Predictions } from '../../models/model'
import { screened } from '../../models/screened'
import { SharedWork, TrainingSet, type Problem } from '../../models/training-set'
import type { DesignSpec } from '../../preprocessing/design'
import { loneRows, unseenLevels } from '../../preprocessing/rare-levels'
import { sizeOf, type RowSet } from '../../schemes/prediction/row-set'

/** Anything that can be fitted to training rows. */
export interface Learner {
  candidates: number
  /** `stream` picks the random numbers of a learner that makes splits of its own. */
  fit(training: readonly RowSet[], stream: number): Fit
  /** Leave-one-out can come from the fit to all rows. */
  hasLeaveOneOut?: boolean
  /** Scores a linear fit from the cross-products of these rows, if they are at hand and accurate enough. */
  scoreBySums?(fit: Fit, tested: readonly RowSet[]): Summed | undefined
}

/** By candidate. Plain data, from which `predictSummed` gives the predictions on any thread. */
export interface Summed {
  squaredErrors: number[]
  coefficients: Coefficients[]
  degree: number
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
  private loneRows?: Set<number>

  constructor(
    private readonly problem: Problem,
    readonly model: Model,
    private readonly terms: Omit<DesignSpec, 'degree'>,
    private readonly keep = Infinity,
  ) {
    const { levels, gappy } = problem.frame
    this.categorical = terms.predictors.filter((predictor) => levels.has(predictor))
    this.imputes = terms.predictors.some((predictor) => gappy.has(predictor))
  }

  /** With one candidate for each of `values`. */
  learner(values: number[]): Learner {
    return {
      candidates: values.length,
      hasLeaveOneOut: this.sharesWork && this.model.hasLeaveOneOut,
      scoreBySums: (fit, tested) => this.scoreBySums(fit, tested),
      fit: (parts) =>
        orFailure(values.length, () => {
          if (sizeOf(parts) === 0) throw new FitFailure('no rows come before the tested ones; raise the initial size')
          const { training, predictors, notes } = this.prepare(parts)
          const fit = this.model.fit(training, values)
          const selected = fit.selected ?? (this.screens ? () => predictors : undefined)
          const leaveOneOut = fit.leaveOneOut && this.sparingLoneRows(fit.leaveOneOut)
          return { ...fit, selected, leaveOneOut, notes: [...notes, ...fit.notes] }
        }),
    }
  }

  prepare(parts: readonly RowSet[]): Prepared {
    const all = this.trainingSet(parts, this.terms.predictors)
    if (!this.screens) return all
    return this.trainingSet(parts, screened(all.training, this.keep))
  }

  predictSummed({ coefficients, degree }: Summed, candidate: number, rows: Int32Array): Predictions {
    const design = this.codedAsAllRows([]).design(degree)
    return linearScores(design, [coefficients[candidate]], { frame: this.problem.frame, rows })[0]
  }

  /** Without the only row of a level, the predictors are coded anew, so that row is refitted. */
  private sparingLoneRows(leaveOneOut: NonNullable<Fit['leaveOneOut']>): Fit['leaveOneOut'] {
    return (cases, actual) => {
      const predictions = leaveOneOut(cases, actual)
      const lone = (this.loneRows ??= loneRows(this.problem.frame, this.categorical))
      const width = predictionWidth(this.problem.classes.length)
      if (lone.size)
        cases.rows.forEach((row, i) => lone.has(row) && predictions[0].fill(NaN, i * width, (i + 1) * width))
      return predictions
    }
  }

  private scoreBySums({ linear }: Fit, tested: readonly RowSet[]): Summed | undefined {
    if (!linear || linear.used || !this.shared.sums.has(linear.design) || sizeOf(tested) < 2 * linear.design.width)
      return undefined
    const { design, coefficients } = linear
    const squaredErrors = meanSquaredResiduals(this.codedAsAllRows(tested).moments(design), coefficients)
    return squaredErrors && { squaredErrors, coefficients, degree: design.degree }
  }

  codedAsAllRows(parts: readonly RowSet[]): TrainingSet {
    return new TrainingSet(this.problem, parts, this.terms, this.shared)
  }

  private trainingSet(parts: readonly RowSet[], predictors: readonly number[]): Prepared {
    const isAll = predictors === this.terms.predictors
    const notes = (isAll ? this.categorical : predictors)
      .flatMap((predictor) => unseenLevels(this.problem.frame, predictor, parts))
      .map((subject): Note => ({ code: 'unseen-level', subject }))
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

  /** Its training sets have the same columns, but for those that lack a level. */
  get sharesWork(): boolean {
    return !this.screens && !this.imputes
  }

  private get screens(): boolean {
    return this.keep < this.terms.predictors.length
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
