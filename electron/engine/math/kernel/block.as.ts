// A matrix is stored row by row, padded to whole panels of four columns. The routines work on a block of its rows.

export const PANEL_BYTES: usize = 32

/** For each of a block's rows, of which there are fewer than 256: its address, and three numbers. */
export const ROWS = memory.data(1024, 16)
export const WEIGHTS = memory.data(2048, 16)
export const RESPONSES = memory.data(2048, 16)
export const VALUES = memory.data(2048, 16)

/** Turns row numbers into addresses, and drops the rows whose weight is zero. Returns how many are left. */
export function locate(matrix: usize, rowBytes: usize, count: usize): usize {
  let kept: usize = 0
  for (let i: usize = 0; i < count; i++) {
    const weight = load<f64>(i << 3, WEIGHTS)
    store<usize>(kept << 2, matrix + load<usize>(i << 2, ROWS) * rowBytes, ROWS)
    store<f64>(kept << 3, weight, WEIGHTS)
    store<f64>(kept << 3, load<f64>(i << 3, RESPONSES), RESPONSES)
    // No branch: which rows a resample lacks cannot be predicted.
    kept += usize(reinterpret<u64>(weight) << 1 !== 0)
  }
  // Weights are read in pairs.
  store<f64>(kept << 3, 0, WEIGHTS)
  return kept
}

/** The address of row i, or of the last row where a group of rows runs past the end. */
export function rowAt(i: usize, count: usize): usize {
  return load<usize>(min(i, count - 1) << 2, ROWS)
}

/** How many rows to take at a time, so that memory is read nearly in order however wide they are. */
export function bandOf(panels: usize): usize {
  return max<usize>(8, 512 / (panels + 1))
}

export function addLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1)
}

export function addTo(at: usize, pair: v128): void {
  v128.store(at, f64x2.add(v128.load(at), pair))
}
