import { InputError } from '@shared/contracts/input-error'
import { counted, grouped } from '@shared/contracts/wording'
import { sharedFloats } from '../../math/arrays'
import { leastSquaresByQr, leastSquaresFromMoments } from '../../math/least-squares'
import { columnOf } from '../../math/matrix'
import { momentsOf } from '../../math/moments'
import type { Design } from '../../preprocessing/design'
import type { Cases } from '../../preprocessing/frame'
import type { RegressionRecipe } from './recipe'

const MOST_COEFFICIENTS = 500

export interface BuiltRegression {
  recipe: RegressionRecipe
  /** Of the coefficients: the intercept, then each predictor with its raw powers. */
  names: string[]
  /** The constant and collinear ones among them. */
  leftOut: string[]
}

export function buildRecipe(
  kind: RegressionRecipe['kind'],
  design: Design,
  cases: Cases,
  y: Float64Array,
): BuiltRegression {
  const rows = y.length
  requireRoom(design.width + 1, rows)
  const encoded = design.encode(cases, y)
  const moments = momentsOf(encoded)
  const { means, factor } = leastSquaresFromMoments(moments) ?? leastSquaresByQr(encoded)
  const { kept } = factor
  if (kept.length === 0) throw new InputError('Every predictor is constant in these rows. Choose one that varies.')
  const data = { rows, columns: kept.length + 1, values: sharedFloats(rows * (kept.length + 1)) }
  kept.forEach((column, j) => {
    const [from, to, centre] = [encoded.toMatrix([column]).values, columnOf(data, j), means[column]]
    for (let row = 0; row < rows; row++) to[row] = from[row] - centre
  })
  columnOf(data, kept.length).set(y)

  // What one unit of each centred column's slope adds to the raw coefficients.
  const units = kept.map((column) =>
    design.toRawPowers({
      intercept: -means[column],
      slopes: new Float64Array(design.width).fill(1, column, column + 1),
    }),
  )
  const listed = design.listingOrder()
  const contrasts = [
    Float64Array.of(...units.map(({ intercept }) => intercept), 1),
    ...listed.map((column) =>
      Float64Array.of(...units.map(({ slopes }) => slopes[column]), kept.includes(column) ? 0 : NaN),
    ),
  ]
  const spreads = Float64Array.from(kept, (column) => Math.sqrt(moments.scatter[column * (encoded.columns + 1)] / rows))
  const indicators = kept.map((column) =>
    encoded.toMatrix([column]).values.every((value) => value === 0 || value === 1),
  )
  return {
    recipe: { kind, data, spreads, indicators, contrasts },
    names: ['Intercept', ...listed.map((column) => design.names[column])],
    leftOut: listed.filter((column) => !kept.includes(column)).map((column) => design.names[column]),
  }
}

function requireRoom(coefficients: number, rows: number): void {
  if (coefficients < rows && coefficients <= MOST_COEFFICIENTS) return
  const fault =
    coefficients < rows ? `the limit is ${grouped(MOST_COEFFICIENTS)}` : `${counted(rows, 'row')} are too few for them`
  throw new InputError(
    `The model has ${counted(coefficients, 'coefficient')}, and ${fault}. ` +
      'Use fewer predictors, a lower degree, or predictors with fewer levels.',
  )
}
