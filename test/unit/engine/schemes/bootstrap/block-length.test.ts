import { autocorrelations, optimalBlockLength } from '@engine/schemes/bootstrap/block-length'
import { it } from 'vitest'
import { autoregressive, expectNear, range } from '../../../support'

it.each([
  [200, 0.5, [6.54429056, 7.49134262]],
  [1000, 0.8, [26.10452382, 29.88222021]],
  [5000, 0.3, [10.77101108, 12.32972979]],
  [500, -0.6, [12.10011739, 13.85117671]],
  [300, 0, [0.67569056, 0.77347261]],
  [100, 0.95, [13.11478746, 15.012684]],
])('agrees with arch’s optimal_block_length for n = %d and φ = %d', (rows, phi, expected) => {
  const at = autocorrelations(Float64Array.from(autoregressive(rows, phi)), Float64Array.from(range(rows)), 100)
  expectNear(
    [true, false].map((stationary) => optimalBlockLength(at, rows, stationary)),
    expected,
    1e-7,
  )
})
