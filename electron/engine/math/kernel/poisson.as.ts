/** Just under 1, so that the counts seldom add up to more than the rows. */
const MEAN = 0.98
/** e^−MEAN. */
const CHANCE_OF_ZERO = 0.37531109885139957
/** A higher count has a chance below 10⁻¹⁸. */
const COUNTS: usize = 20
const CELLS: usize = 1 << 14
/** Its top bit marks it. */
const SPARE_CELL: u16 = 0x8000

/** Pairs of counts, a byte each. Each has the cells that its chance fills; the chance left over is in LEFT_OVER. */
const TABLE = memory.data(2 << 14, 16)
const LEFT_OVER = memory.data(20 * 20 * 8, 16)
const spareCells = fillTable()

function fillTable(): f64 {
  let cell: usize = 0
  for (let a: usize = 0, first = CHANCE_OF_ZERO; a < COUNTS; first *= MEAN / f64(++a)) {
    for (let b: usize = 0, second = CHANCE_OF_ZERO; b < COUNTS; second *= MEAN / f64(++b)) {
      const cells = first * second * f64(CELLS)
      for (const end = cell + usize(cells); cell < end; cell++) store<u16>(2 * cell, a | (b << 8), TABLE)
      store<f64>(8 * (a * COUNTS + b), cells - floor(cells), LEFT_OVER)
    }
  }
  const spare = f64(CELLS - cell)
  for (; cell < CELLS; cell++) store<u16>(2 * cell, SPARE_CELL, TABLE)
  return spare
}

/** SplitMix64 of Steele, Lea and Flood: the state goes up by GOLDEN, and each state is mixed into a word. */
const GOLDEN = (u64(0x9e3779b9) << 32) | 0x7f4a7c15

function mix(z: u64): u64 {
  z = (z ^ (z >> 30)) * ((u64(0xbf58476d) << 32) | 0x1ce4e5b9)
  z = (z ^ (z >> 27)) * ((u64(0x94d049bb) << 32) | 0x133111eb)
  return z ^ (z >> 31)
}

function sparePair(word: u64): usize {
  let left = (f64(word >> 11) / 9007199254740992.0) * spareCells
  let at: usize = 0
  while (at + 1 < COUNTS * COUNTS && (left -= load<f64>(8 * at, LEFT_OVER)) > 0) at++
  return (at / COUNTS) | ((at % COUNTS) << 8)
}

function putPair(out: usize, bits: u64): void {
  store<u16>(out, load<u16>(usize(bits) & (2 * CELLS - 2), TABLE))
}

/** Writes independent Poisson counts, a byte each, sixteen for each of `groups`. Returns their total. */
export function fillPoisson(seedHigh: u32, seedLow: u32, out: usize, groups: usize): u32 {
  const end = out + 16 * groups
  let state = mix((u64(seedHigh) << 32) | seedLow)
  for (let at = out; at < end; at += 8) {
    const word = mix((state += GOLDEN))
    putPair(at, word)
    putPair(at + 2, word >> 16)
    putPair(at + 4, word >> 32)
    putPair(at + 6, word >> 48)
  }
  let totals = i32x4.splat(0)
  for (let at = out; at < end; at += 16) {
    for (let spare = i16x8.bitmask(v128.load(at)); spare; spare &= spare - 1)
      store<u16>(at + 2 * ctz(spare), sparePair(mix((state += GOLDEN))))
    totals = i32x4.add(totals, i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_u(v128.load(at))))
  }
  totals = i32x4.add(totals, i32x4.shuffle(totals, totals, 2, 3, 0, 1))
  return i32x4.extract_lane(totals, 0) + i32x4.extract_lane(totals, 1)
}
