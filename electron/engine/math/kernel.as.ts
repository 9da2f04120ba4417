// AssemblyScript, compiled to WebAssembly by build/assemblyscript-plugin.mts. kernel.ts describes the layout.

/** C += AᵀB, one 4 × 4 tile of C at a time. With `lowerOnly`, tiles above the diagonal are skipped. */
export function addProduct(
  a: usize,
  aPanels: i32,
  b: usize,
  bPanels: i32,
  depth: i32,
  c: usize,
  lowerOnly: bool,
): void {
  const panelBytes: usize = depth << 5
  const columnBytes: usize = aPanels << 5
  for (let j = 0; j < bPanels; j++) {
    for (let i = lowerOnly ? j : 0; i < aPanels; i++) {
      addTile(a + i * panelBytes, b + j * panelBytes, panelBytes, c + (j << 2) * columnBytes + (i << 5), columnBytes)
    }
  }
}

function addTile(a: usize, b: usize, panelBytes: usize, c: usize, columnBytes: usize): void {
  const c1 = c + columnBytes
  const c2 = c1 + columnBytes
  const c3 = c2 + columnBytes
  let top0 = v128.load(c)
  let bottom0 = v128.load(c, 16)
  let top1 = v128.load(c1)
  let bottom1 = v128.load(c1, 16)
  let top2 = v128.load(c2)
  let bottom2 = v128.load(c2, 16)
  let top3 = v128.load(c3)
  let bottom3 = v128.load(c3, 16)
  const end = a + panelBytes
  for (; a < end; a += 32, b += 32) {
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
  v128.store(c, top0)
  v128.store(c, bottom0, 16)
  v128.store(c1, top1)
  v128.store(c1, bottom1, 16)
  v128.store(c2, top2)
  v128.store(c2, bottom2, 16)
  v128.store(c3, top3)
  v128.store(c3, bottom3, 16)
}
