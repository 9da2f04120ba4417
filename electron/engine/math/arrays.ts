/** Arrays in shared memory reach the worker threads without a copy. */
export function sharedFloats(length: number): Float64Array {
  return new Float64Array(new SharedArrayBuffer(length * Float64Array.BYTES_PER_ELEMENT))
}

export function sharedInts(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT))
}

/** 0, 1, … length − 1. */
export function indices(length: number): Int32Array {
  const out = new Int32Array(length)
  for (let i = 0; i < length; i++) out[i] = i
  return out
}

export function gather(
  values: Float64Array,
  rows: Int32Array,
  out: Float64Array = new Float64Array(rows.length),
): Float64Array {
  for (let i = 0; i < rows.length; i++) out[i] = values[rows[i]]
  return out
}

export function gatherInts(values: Int32Array, rows: Int32Array): Int32Array {
  const out = new Int32Array(rows.length)
  for (let i = 0; i < rows.length; i++) out[i] = values[rows[i]]
  return out
}

export function concatenate(parts: readonly Int32Array[]): Int32Array {
  if (parts.length === 1) return parts[0]
  const out = new Int32Array(parts.reduce((length, part) => length + part.length, 0))
  let at = 0
  for (const part of parts) {
    out.set(part, at)
    at += part.length
  }
  return out
}

/** The rows that have each code from 0 to count − 1, in their own order. */
export function rowsByCode(codes: ArrayLike<number>, count: number): Int32Array[] {
  const { order, starts } = sortByCode(codes, count)
  return Array.from({ length: count }, (_, code) => order.subarray(starts[code], starts[code + 1]))
}

/** A counting sort: the rows with a code are `order[starts[code]]` up to `order[starts[code + 1]]`. */
export function sortByCode(codes: ArrayLike<number>, count: number): { order: Int32Array; starts: Int32Array } {
  const whole = codes instanceof Int32Array ? codes : new Int32Array(codes)
  const starts = new Int32Array(count + 1)
  countInto(starts.subarray(1), whole)
  for (let code = 0; code < count; code++) starts[code + 1] += starts[code]
  return { order: placeByCode(whole, starts.slice()), starts }
}

function placeByCode(codes: Int32Array, next: Int32Array): Int32Array {
  const order = new Int32Array(codes.length)
  for (let row = 0; row < codes.length; row++) order[next[codes[row]]++] = row
  return order
}

/** Adds one to a code's count each time it occurs. */
export function countInto(counts: Int32Array, codes: Int32Array): Int32Array {
  for (let i = 0; i < codes.length; i++) counts[codes[i]]++
  return counts
}

export function isRising(rows: Int32Array): boolean {
  let i = 1
  while (i < rows.length && rows[i - 1] <= rows[i]) i++
  return i >= rows.length
}

export function sameItems<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}
