import { addLanes, addTo, bandOf, PANEL_BYTES, rowAt, ROWS, WEIGHTS } from './block.as'

/**
 * Packs √w (x − centres) for `multiply`: panel after panel, each holding its four columns of every row. Adds
 * Σ w (x − centres) to `sums`, and returns Σ w.
 */
export function packColumns(count: usize, centres: usize, panels: usize, sums: usize, out: usize): f64 {
  let total = f64x2.splat(0)
  for (let at: usize = 0; at < count << 3; at += 16) {
    total = f64x2.add(total, v128.load(at, WEIGHTS))
    v128.store(at, f64x2.sqrt(v128.load(at, WEIGHTS)), WEIGHTS)
  }
  for (let first: usize = 0, band = bandOf(panels); first < count; first += band) {
    const last = min(first + band, count)
    for (let at: usize = 0; at < panels * PANEL_BYTES; at += PANEL_BYTES) {
      const centreLeft = v128.load(centres + at)
      const centreRight = v128.load(centres + at, 16)
      let sumLeft = f64x2.splat(0)
      let sumRight = sumLeft
      for (let i = first << 2, to = out + at * count + first * PANEL_BYTES; i < last << 2; i += 4, to += PANEL_BYTES) {
        const row = load<usize>(i, ROWS) + at
        const root = v128.load64_splat(2 * i, WEIGHTS)
        const left = f64x2.mul(f64x2.sub(v128.load(row), centreLeft), root)
        const right = f64x2.mul(f64x2.sub(v128.load(row, 16), centreRight), root)
        v128.store(to, left)
        v128.store(to, right, 16)
        sumLeft = f64x2.add(sumLeft, f64x2.mul(left, root))
        sumRight = f64x2.add(sumRight, f64x2.mul(right, root))
      }
      addTo(sums + at, sumLeft)
      addTo(sums + at + 16, sumRight)
    }
  }
  return addLanes(total)
}

/** Packs the transpose: each panel holds four rows, column after column. */
export function packRows(count: usize, columns: usize, out: usize): void {
  for (let i: usize = 0; i < count; i += 4) {
    const a = rowAt(i, count)
    const b = rowAt(i + 1, count)
    const c = rowAt(i + 2, count)
    const d = rowAt(i + 3, count)
    for (let at: usize = 0; at < columns << 3; at += 8, out += PANEL_BYTES) {
      v128.store(out, v128.load64_lane(b + at, v128.load64_zero(a + at), 1))
      v128.store(out, v128.load64_lane(d + at, v128.load64_zero(c + at), 1), 16)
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
      const tile = c + 4 * j * columnBytes + i * PANEL_BYTES
      multiplyTile(a + i * length, b + j * length, length, tile, columnBytes, crossing)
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

/** Lists at `out` the places in C, counted in numbers, that hold no more than their column's limit. Returns how many. */
export function findWithin(c: usize, panels: usize, columns: usize, limits: usize, out: usize): usize {
  let found: usize = 0
  for (let column: usize = 0, at = c; column < columns; column++) {
    const limit = v128.load64_splat(limits + (column << 3))
    for (const end = at + panels * PANEL_BYTES; at < end; at += PANEL_BYTES) {
      const left = f64x2.le(v128.load(at), limit)
      const right = f64x2.le(v128.load(at, 16), limit)
      if (!v128.any_true(v128.or(left, right))) continue
      const within = i64x2.bitmask(left) | (i64x2.bitmask(right) << 2)
      for (let lane: usize = 0; lane < 4; lane++) {
        store<usize>(out + (found << 2), ((at - c) >> 3) + lane)
        found += (within >> i32(lane)) & 1
      }
    }
  }
  return found
}
