import { QR_TOLERANCE } from '../math/least-squares'
import { addScaled, columnsOf, dot } from '../math/matrix'
import type { Standardised } from './standardised'
import type { TrainingSet } from './training-set'

/** A least-squares fit that grows by a term's columns at a time. */
interface GrowingFit {
  /** How much they would lower the mean squared residual. NaN if too few digits are left to tell. */
  gainOf(columns: number[]): number
  add(columns: number[]): void
}

/** Correlations are too coarse for a column once less than this share of its variance is unexplained. */
const LEAST_UNEXPLAINED = 1e-6

/** The terms in the order in which they most lower the residual sum of squares. Stops when none adds anything. */
export function selectTerms(training: TrainingSet, data: Standardised, most: number): number[] {
  const { terms } = data.design
  const negligible = 1e-24 * dot(data.covariances, data.covariances)
  const chosen = new Set<number>()
  let fit = fromCorrelations(data)
  while (chosen.size < most) {
    let [best, bestGain] = [-1, negligible]
    for (let term = 0; term < terms.length; term++) {
      if (chosen.has(term)) continue
      let gain = fit.gainOf(terms[term].columns)
      if (Number.isNaN(gain)) {
        fit = fromRows(data, training.response())
        for (const earlier of chosen) fit.add(terms[earlier].columns)
        gain = fit.gainOf(terms[term].columns)
      }
      // The margin gives a tie to the earlier term, whatever the rounding.
      if (gain > bestGain * (1 + 1e-10)) [best, bestGain] = [term, gain]
    }
    if (best < 0) break
    chosen.add(best)
    fit.add(terms[best].columns)
  }
  return [...chosen]
}

/** The quick way, with no pass over the rows. */
function fromCorrelations({ scaling, covariances, correlationsOf }: Standardised): GrowingFit {
  // Each chosen column, made orthogonal to the earlier ones, as its covariances with all columns.
  const directions: Float64Array[] = []
  const unexplained = scaling.factors.map((factor) => Number(factor > 0))
  const withResidual = covariances.slice()
  const current = { directions, unexplained, withResidual }
  const gainIn = (state: typeof current, j: number): number =>
    scaling.factors[j] === 0
      ? 0
      : state.unexplained[j] > LEAST_UNEXPLAINED
        ? state.withResidual[j] ** 2 / state.unexplained[j]
        : NaN
  const absorb = (state: typeof current, j: number): number => {
    const gain = gainIn(state, j)
    if (scaling.factors[j] === 0 || Number.isNaN(gain)) return gain
    const direction = correlationsOf(j).slice()
    for (const earlier of state.directions) addScaled(direction, -earlier[j], earlier)
    const scale = 1 / Math.sqrt(state.unexplained[j])
    const effect = state.withResidual[j] * scale
    direction.forEach((value, i) => (state.unexplained[i] -= (direction[i] = value * scale) ** 2))
    addScaled(state.withResidual, -effect, direction)
    state.directions.push(direction)
    return gain
  }
  return {
    gainOf(columns) {
      if (columns.length === 1) return gainIn(current, columns[0])
      const trial = {
        directions: [...directions],
        unexplained: unexplained.slice(),
        withResidual: withResidual.slice(),
      }
      return columns.reduce((gain, j) => gain + absorb(trial, j), 0)
    },
    add: (columns) => columns.forEach((j) => absorb(current, j)),
  }
}

/** The accurate way: modified Gram-Schmidt, which calls a column collinear only where least squares does. */
function fromRows({ x, responseMean }: Standardised, response: Float64Array): GrowingFit {
  const remainders = columnsOf(x())
  const residuals = response.map((value) => value - responseMean)
  const basisOf = (columns: number[]): Float64Array[] => {
    const basis: Float64Array[] = []
    for (const j of columns) {
      const column = remainders[j].slice()
      for (const unit of basis) addScaled(column, -dot(unit, column), unit)
      const length = Math.sqrt(dot(column, column))
      if (length > QR_TOLERANCE * Math.sqrt(column.length)) basis.push(column.map((value) => value / length))
    }
    return basis
  }
  return {
    gainOf: (columns) => basisOf(columns).reduce((gain, unit) => gain + dot(unit, residuals) ** 2, 0) / response.length,
    add(columns) {
      for (const unit of basisOf(columns))
        for (const column of [...remainders, residuals]) addScaled(column, -dot(unit, column), unit)
    },
  }
}
