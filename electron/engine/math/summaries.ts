export function sum(values: ArrayLike<number>): number {
  let total = 0
  for (let i = 0; i < values.length; i++) total += values[i]
  return total
}

/** Measured from the first value, so that equal values have exactly that mean and a large offset costs no digits. */
export function mean(values: ArrayLike<number>): number {
  const origin = values[0]
  let total = 0
  for (let i = 0; i < values.length; i++) total += values[i] - origin
  return origin + total / values.length
}

export function sumOfSquares(values: ArrayLike<number>, centre = mean(values)): number {
  let total = 0
  for (let i = 0; i < values.length; i++) total += (values[i] - centre) * (values[i] - centre)
  return total
}

/** With divisor n − 1. */
export function standardDeviation(values: ArrayLike<number>): number {
  return Math.sqrt(sumOfSquares(values) / (values.length - 1))
}

/** R's type 7, on values that are sorted upwards. */
export function quantileOfSorted(sorted: ArrayLike<number>, probability: number): number {
  const position = (sorted.length - 1) * probability
  const below = sorted[Math.floor(position)]
  return below + (position % 1) * (sorted[Math.ceil(position)] - below)
}

/** Results hold null, never NaN or an infinity. */
export function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null
}

/** The lowest and the highest of the values that are finite. */
export function finiteExtent(values: Float64Array): Float64Array {
  const extent = Float64Array.of(Infinity, -Infinity)
  for (let i = 0; i < values.length; i++) {
    if (values[i] < extent[0] && values[i] > -Infinity) extent[0] = values[i]
    if (values[i] > extent[1] && values[i] < Infinity) extent[1] = values[i]
  }
  return extent
}
