import type { Fit } from './model'

/** Closer to 1 than this, a leverage leaves too few digits in residual / (1 − leverage). */
const FULL_LEVERAGE = 1 - 1e-7

/** In least squares, a row's leave-one-out residual is its residual / (1 − leverage). */
export function withLeverageFormula<Solved extends Required<Pick<Fit, 'predict' | 'leverages'>>>(
  fit: Solved,
): Solved & Pick<Fit, 'leaveOneOut'> {
  return {
    ...fit,
    leaveOneOut(cases, actual) {
      const fitted = fit.predict(cases)
      return fit.leverages(cases).map((leverages, c) => withoutOwnPull(fitted[c], actual, leverages))
    },
  }
}

function withoutOwnPull(fitted: Float64Array, actual: Float64Array, leverages: Float64Array): Float64Array {
  for (let i = 0; i < fitted.length; i++)
    fitted[i] = leverages[i] > FULL_LEVERAGE ? NaN : actual[i] - (actual[i] - fitted[i]) / (1 - leverages[i])
  return fitted
}
