import { addLanes, RESPONSES, VALUES, WEIGHTS } from './block.as'
import { addSums, dotRows } from './sums.as'

// Constants are loaded, since V8 would build each anew in every turn of a loop.
const CONSTANTS = memory.data<f64>([
  // 1 / k! up to k = 13.
  1,
  1,
  1.0 / 2,
  1.0 / 6,
  1.0 / 24,
  1.0 / 120,
  1.0 / 720,
  1.0 / 5040,
  1.0 / 40320,
  1.0 / 362880,
  1.0 / 3628800,
  1.0 / 39916800,
  1.0 / 479001600,
  1.0 / 6227020800.0,
  // The range of the exponent, 1 / ln 2, and ln 2 in two parts.
  -708,
  710,
  1.4426950408889634,
  0.6931471803691238,
  1.9082149292705877e-10,
  // Adding this rounds to a whole number, and leaves that number's power of two in the last bits.
  6755399441055744.0 + 1023,
])

function constant(index: usize): v128 {
  return v128.load64_splat(CONSTANTS + (index << 3))
}

/** a + b × x. */
function plus(a: v128, b: v128, x: v128): v128 {
  return f64x2.add(a, f64x2.mul(b, x))
}

/** The terms k and k + 1 of the series for eʳ, over rᵏ. */
function terms(k: usize, r: v128): v128 {
  return plus(constant(k), constant(k + 1), r)
}

/** Replaces each x with 1 / (1 + e^−(x + shift)), to sixteen digits. It writes an even number of them. */
export function sigmoids(values: usize, count: usize, shift: f64): void {
  const opposite = f64x2.splat(-shift)
  for (const end = values + (count << 3); values < end; values += 16) {
    const x = f64x2.pmin(f64x2.pmax(f64x2.sub(opposite, v128.load(values)), constant(14)), constant(15))
    // eˣ = 2ⁿ eʳ, with r so small that the series is short.
    const rounded = plus(constant(19), x, constant(16))
    const minusN = f64x2.sub(constant(19), rounded)
    const r = plus(plus(x, minusN, constant(17)), minusN, constant(18))
    const r2 = f64x2.mul(r, r)
    const r4 = f64x2.mul(r2, r2)
    const high = plus(plus(terms(8, r), terms(10, r), r2), terms(12, r), r4)
    const middle = plus(plus(terms(4, r), terms(6, r), r2), high, r4)
    const series = plus(terms(0, r), plus(terms(2, r), middle, r2), r2)
    v128.store(values, f64x2.div(constant(0), plus(constant(0), series, i64x2.shl(rounded, 52))))
  }
}

/** Adds Σ w (y − p)(x − centres) to `sums` and returns Σ w (y − p), where p is the logistic model's probability. */
export function addScore(count: usize, slopes: usize, intercept: f64, centres: usize, panels: usize, sums: usize): f64 {
  dotRows(count, slopes, panels)
  sigmoids(VALUES, count, intercept)
  let total = f64x2.splat(0)
  store<f64>(count << 3, 0, RESPONSES)
  for (let at: usize = 0; at < count << 3; at += 16) {
    const residuals = f64x2.mul(v128.load(at, WEIGHTS), f64x2.sub(v128.load(at, RESPONSES), v128.load(at, VALUES)))
    v128.store(at, residuals, WEIGHTS)
    total = f64x2.add(total, residuals)
  }
  addSums(count, centres, panels, sums, 0)
  return addLanes(total)
}
