import { BYTES, kernel, scratch } from './kernel/kernel'

const AT_ONCE = 2048

/** Replaces each x with 1 / (1 + e^−x). */
export function sigmoids(values: Float64Array): Float64Array {
  const { floats, at } = scratch(AT_ONCE)
  for (let first = 0; first < values.length; first += AT_ONCE) {
    const some = values.subarray(first, first + AT_ONCE)
    floats.set(some, at)
    kernel.sigmoids(at * BYTES, some.length, 0)
    some.set(floats.subarray(at, at + some.length))
  }
  return values
}
