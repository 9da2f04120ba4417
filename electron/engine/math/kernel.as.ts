// AssemblyScript, compiled to WebAssembly by build/assemblyscript-plugin.mts. rows.ts is its only caller.
//
// A matrix is stored row by row, padded to whole panels of four columns. Each routine reads `count` of its rows, whose
// addresses are listed at `rows`. All addresses are in bytes.

const PANEL_BYTES: usize = 32
/** Rows are taken this many at a time, so that memory is read nearly in order however wide they are. */
const BAND: usize = 8

/** Turns row numbers into addresses, and drops the rows whose weight is zero. Returns how many are left. */
export function locate(matrix: usize, rowBytes: usize, rows: usize, weights: usize, count: usize): usize {
  let kept: usize = 0
  for (let i: usize = 0; i < count; i++) {
    const weight = load<f64>(weights + (i << 3))
    store<usize>(rows + (kept << 2), matrix + load<usize>(rows + (i << 2)) * rowBytes)
    store<f64>(weights + (kept << 3), weight)
    // No branch: which rows a resample lacks cannot be predicted.
    kept += usize(weight !== 0)
  }
  return kept
}

/** Adds Σ w (x − centres) to `sums` and Σ w (x − centres)² to `squares`. */
export function addSums(
  rows: usize,
  weights: usize,
  count: usize,
  centres: usize,
  panels: usize,
  sums: usize,
  squares: usize,
): void {
  for (let first: usize = 0; first < count; first += BAND) {
    addBand(rows + (first << 2), weights + (first << 3), min(BAND, count - first), centres, panels, sums, squares)
  }
}

function addBand(
  rows: usize,
  weights: usize,
  count: usize,
  centres: usize,
  panels: usize,
  sums: usize,
  squares: usize,
): void {
  for (let at: usize = 0; at < panels * PANEL_BYTES; at += PANEL_BYTES) {
    const centreLeft = v128.load(centres + at)
    const centreRight = v128.load(centres + at, 16)
    let sumLeft = v128.load(sums + at)
    let sumRight = v128.load(sums + at, 16)
    let squareLeft = v128.load(squares + at)
    let squareRight = v128.load(squares + at, 16)
    for (let i: usize = 0; i < count; i++) {
      const row = load<usize>(rows + (i << 2)) + at
      const weight = v128.load64_splat(weights + (i << 3))
      const left = f64x2.sub(v128.load(row), centreLeft)
      const right = f64x2.sub(v128.load(row, 16), centreRight)
      const weightedLeft = f64x2.mul(left, weight)
      const weightedRight = f64x2.mul(right, weight)
      sumLeft = f64x2.add(sumLeft, weightedLeft)
      sumRight = f64x2.add(sumRight, weightedRight)
      squareLeft = f64x2.add(squareLeft, f64x2.mul(weightedLeft, left))
      squareRight = f64x2.add(squareRight, f64x2.mul(weightedRight, right))
    }
    v128.store(sums + at, sumLeft)
    v128.store(sums + at, sumRight, 16)
    v128.store(squares + at, squareLeft)
    v128.store(squares + at, squareRight, 16)
  }
}

/** The address of row i, or of the last row where a group of rows runs past the end. */
function rowAt(rows: usize, i: usize, count: usize): usize {
  return load<usize>(rows + (min(i, count - 1) << 2))
}

/** Writes each row's inner product with `vector` to `out`, two rows at a time. */
export function dotRows(rows: usize, count: usize, vector: usize, panels: usize, out: usize): void {
  for (let i: usize = 0; i < count; i += 2) {
    const a = rowAt(rows, i, count)
    const b = rowAt(rows, i + 1, count)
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
    v128.store(out + (i << 3), f64x2.add(f64x2.shuffle(ofA, ofB, 0, 2), f64x2.shuffle(ofA, ofB, 1, 3)))
  }
}

/** Packs √w (x − centres) for `multiply`: panel after panel, each holding its four columns of every row. */
export function packColumns(
  rows: usize,
  weights: usize,
  count: usize,
  centres: usize,
  panels: usize,
  out: usize,
): void {
  for (let at = weights; at < weights + (count << 3); at += 16) v128.store(at, f64x2.sqrt(v128.load(at)))
  for (let first: usize = 0; first < count; first += BAND) {
    const last = min(first + BAND, count)
    for (let at: usize = 0; at < panels * PANEL_BYTES; at += PANEL_BYTES) {
      const left = v128.load(centres + at)
      const right = v128.load(centres + at, 16)
      for (let i = first, to = out + at * count + first * PANEL_BYTES; i < last; i++, to += PANEL_BYTES) {
        const row = load<usize>(rows + (i << 2)) + at
        const root = v128.load64_splat(weights + (i << 3))
        v128.store(to, f64x2.mul(f64x2.sub(v128.load(row), left), root))
        v128.store(to, f64x2.mul(f64x2.sub(v128.load(row, 16), right), root), 16)
      }
    }
  }
}

/** Packs the transpose: each panel holds four rows, column after column. */
export function packRows(rows: usize, count: usize, columns: usize, out: usize): void {
  for (let i: usize = 0; i < count; i += 4) {
    const a = rowAt(rows, i, count)
    const b = rowAt(rows, i + 1, count)
    const c = rowAt(rows, i + 2, count)
    const d = rowAt(rows, i + 3, count)
    for (let at: usize = 0; at < columns << 3; at += 8, out += PANEL_BYTES) {
      store<f64>(out, load<f64>(a + at))
      store<f64>(out, load<f64>(b + at), 8)
      store<f64>(out, load<f64>(c + at), 16)
      store<f64>(out, load<f64>(d + at), 24)
    }
  }
}

/**
 * C = AᵀB for packed A and B, with C stored column by column. When `crossing`, B is A: the product is added to C, and
 * tiles above the diagonal are skipped.
 */
export function multiply(
  a: usize,
  aPanels: usize,
  b: usize,
  bPanels: usize,
  depth: usize,
  c: usize,
  crossing: bool,
): void {
  const length = depth * PANEL_BYTES
  const columnBytes = aPanels * PANEL_BYTES
  for (let j: usize = 0; j < bPanels; j++) {
    for (let i: usize = crossing ? j : 0; i < aPanels; i++) {
      multiplyTile(
        a + i * length,
        b + j * length,
        length,
        c + 4 * j * columnBytes + i * PANEL_BYTES,
        columnBytes,
        crossing,
      )
    }
  }
}

/** A 4 × 4 tile of C, which stays in eight registers. */
function multiplyTile(a: usize, b: usize, length: usize, c: usize, columnBytes: usize, adding: bool): void {
  let top0 = f64x2.splat(0)
  let top1 = top0
  let top2 = top0
  let top3 = top0
  let bottom0 = top0
  let bottom1 = top0
  let bottom2 = top0
  let bottom3 = top0
  for (const end = a + length; a < end; a += PANEL_BYTES, b += PANEL_BYTES) {
    const top = v128.load(a)
    const bottom = v128.load(a, 16)
    let factor = v128.load64_splat(b)
    top0 = f64x2.add(top0, f64x2.mul(top, factor))
    bottom0 = f64x2.add(bottom0, f64x2.mul(bottom, factor))
    factor = v128.load64_splat(b, 8)
    top1 = f64x2.add(top1, f64x2.mul(top, factor))
    bottom1 = f64x2.add(bottom1, f64x2.mul(bottom, factor))
    factor = v128.load64_splat(b, 16)
    top2 = f64x2.add(top2, f64x2.mul(top, factor))
    bottom2 = f64x2.add(bottom2, f64x2.mul(bottom, factor))
    factor = v128.load64_splat(b, 24)
    top3 = f64x2.add(top3, f64x2.mul(top, factor))
    bottom3 = f64x2.add(bottom3, f64x2.mul(bottom, factor))
  }
  put(c, top0, bottom0, adding)
  put(c + columnBytes, top1, bottom1, adding)
  put(c + 2 * columnBytes, top2, bottom2, adding)
  put(c + 3 * columnBytes, top3, bottom3, adding)
}

function put(at: usize, top: v128, bottom: v128, adding: bool): void {
  v128.store(at, adding ? f64x2.add(top, v128.load(at)) : top)
  v128.store(at, adding ? f64x2.add(bottom, v128.load(at, 16)) : bottom, 16)
}
