import { addLanes, addTo, bandOf, PANEL_BYTES, rowAt, ROWS, VALUES, WEIGHTS } from './block.as'

/** Adds Σ w (x − centres) to `sums` and, unless it is 0, Σ w (x − centres)² to `squares`. */
export function addSums(count: usize, centres: usize, panels: usize, sums: usize, squares: usize): void {
  for (let first: usize = 0, band = bandOf(panels); first < count; first += band) {
    const last = min(first + band, count)
    if (squares) inline.always(addBand(first, last, centres, panels, sums, squares, true))
    else inline.always(addBand(first, last, centres, panels, sums, squares, false))
  }
}

function addBand(
  first: usize,
  last: usize,
  centres: usize,
  panels: usize,
  sums: usize,
  squares: usize,
  withSquares: bool,
): void {
  for (let at: usize = 0; at < panels * PANEL_BYTES; at += PANEL_BYTES) {
    const centreLeft = v128.load(centres + at)
    const centreRight = v128.load(centres + at, 16)
    let sumLeft = f64x2.splat(0)
    let sumRight = sumLeft
    let squareLeft = sumLeft
    let squareRight = sumLeft
    for (let i = first << 2; i < last << 2; i += 4) {
      const row = load<usize>(i, ROWS) + at
      const weight = v128.load64_splat(2 * i, WEIGHTS)
      const left = f64x2.sub(v128.load(row), centreLeft)
      const right = f64x2.sub(v128.load(row, 16), centreRight)
      const weightedLeft = f64x2.mul(left, weight)
      const weightedRight = f64x2.mul(right, weight)
      sumLeft = f64x2.add(sumLeft, weightedLeft)
      sumRight = f64x2.add(sumRight, weightedRight)
      if (!withSquares) continue
      squareLeft = f64x2.add(squareLeft, f64x2.mul(weightedLeft, left))
      squareRight = f64x2.add(squareRight, f64x2.mul(weightedRight, right))
    }
    addTo(sums + at, sumLeft)
    addTo(sums + at + 16, sumRight)
    if (!withSquares) continue
    addTo(squares + at, squareLeft)
    addTo(squares + at + 16, squareRight)
  }
}

/** Writes each row's inner product with `vector` to VALUES, two rows at a time. */
export function dotRows(count: usize, vector: usize, panels: usize): void {
  for (let i: usize = 0; i < count; i += 2) {
    const a = rowAt(i, count)
    const b = rowAt(i + 1, count)
    let aLeft = f64x2.splat(0)
    let aRight = aLeft
    let bLeft = aLeft
    let bRight = aLeft
    for (let at: usize = 0; at < panels * PANEL_BYTES; at += PANEL_BYTES) {
      const left = v128.load(vector + at)
      const right = v128.load(vector + at, 16)
      aLeft = f64x2.add(aLeft, f64x2.mul(v128.load(a + at), left))
      aRight = f64x2.add(aRight, f64x2.mul(v128.load(a + at, 16), right))
      bLeft = f64x2.add(bLeft, f64x2.mul(v128.load(b + at), left))
      bRight = f64x2.add(bRight, f64x2.mul(v128.load(b + at, 16), right))
    }
    const ofA = f64x2.add(aLeft, aRight)
    const ofB = f64x2.add(bLeft, bRight)
    v128.store(i << 3, f64x2.add(f64x2.shuffle(ofA, ofB, 0, 2), f64x2.shuffle(ofA, ofB, 1, 3)), VALUES)
  }
}

/** Writes to VALUES a row's inner product with counts that take a byte each, and that of a `second` row unless it is 0. */
export function dotCounts(first: usize, second: usize, counts: usize, panels: usize): void {
  if (second) inline.always(dotCountsOf(first, second, counts, panels, true))
  else inline.always(dotCountsOf(first, second, counts, panels, false))
}

function dotCountsOf(a: usize, b: usize, counts: usize, panels: usize, both: bool): void {
  let aLeft = f64x2.splat(0)
  let aRight = aLeft
  let bLeft = aLeft
  let bRight = aLeft
  for (const end = counts + 4 * panels; counts < end; counts += 4, a += PANEL_BYTES, b += PANEL_BYTES) {
    const four = i32x4.extend_low_i16x8_u(v128.load8x8_u(counts))
    const left = f64x2.convert_low_i32x4_s(four)
    const right = f64x2.convert_low_i32x4_s(i64x2.shuffle(four, four, 1, 1))
    aLeft = f64x2.add(aLeft, f64x2.mul(v128.load(a), left))
    aRight = f64x2.add(aRight, f64x2.mul(v128.load(a, 16), right))
    if (!both) continue
    bLeft = f64x2.add(bLeft, f64x2.mul(v128.load(b), left))
    bRight = f64x2.add(bRight, f64x2.mul(v128.load(b, 16), right))
  }
  store<f64>(VALUES, addLanes(f64x2.add(aLeft, aRight)))
  store<f64>(VALUES, addLanes(f64x2.add(bLeft, bRight)), 8)
}

/** Writes to `out` the sums over `count` runs of rows, from their running totals. A run may wrap past the last row. */
export function sumRuns(totals: usize, rows: usize, panels: usize, runs: usize, count: usize, out: usize): void {
  const rowBytes = panels * PANEL_BYTES
  for (let at: usize = 0; at < rowBytes; at += PANEL_BYTES) {
    let left = f64x2.splat(0)
    let right = left
    for (let run = runs, end = runs + (count << 3); run < end; run += 8) {
      let last = load<usize>(run, 4)
      if (last > rows) {
        left = f64x2.add(left, v128.load(totals + at + (last - rows) * rowBytes))
        right = f64x2.add(right, v128.load(totals + at + (last - rows) * rowBytes, 16))
        last = rows
      }
      const from = totals + at + load<usize>(run) * rowBytes
      const to = totals + at + last * rowBytes
      left = f64x2.add(left, f64x2.sub(v128.load(to), v128.load(from)))
      right = f64x2.add(right, f64x2.sub(v128.load(to, 16), v128.load(from, 16)))
    }
    v128.store(out + at, left)
    v128.store(out + at, right, 16)
  }
}
