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

/** The indices that sort the values upwards. Ties keep their order. */
export function orderOf(values: ArrayLike<number>): Int32Array {
  return indices(values.length).sort((a, b) => values[a] - values[b] || a - b)
}

/** The rows that have each code from 0 to count − 1, in their own order. */
export function rowsByCode(codes: ArrayLike<number>, count: number): Int32Array[] {
  const { order, starts } = sortByCode(codes, count)
  return Array.from({ length: count }, (_, code) => order.subarray(starts[code], starts[code + 1]))
}

/** A counting sort: the rows with a code are `order[starts[code]]` up to `order[starts[code + 1]]`. */
export function sortByCode(codes: ArrayLike<number>, count: number): { order: Int32Array; starts: Int32Array } {
  const starts = new Int32Array(count + 1)
  for (let row = 0; row < codes.length; row++) starts[(codes[row] | 0) + 1]++
  for (let code = 0; code < count; code++) starts[code + 1] += starts[code]
  const next = starts.slice()
  const order = new Int32Array(codes.length)
  for (let row = 0; row < codes.length; row++) order[next[codes[row] | 0]++] = row
  return { order, starts }
}

/** Row numbers below `bound`, sorted upwards by counting: memory is quickest when it is read in order. */
export function rising(rows: Int32Array, bound: number): Int32Array {
  const copies = new Int32Array(bound)
  for (let i = 0; i < rows.length; i++) copies[rows[i]]++
  const out = new Int32Array(rows.length)
  for (let row = 0, at = 0; row < bound; row++) for (let copy = copies[row]; copy > 0; copy--) out[at++] = row
  return out
}
