/** Keeps apart the streams of different uses of one seed. */
export const Purpose = { resample: 0, tuning: 1, interval: 2, permutation: 3, simulation: 4 } as const

const [ONE, TWO, DISCARDED, MANY] = [1, 2, 15, 512].map((length) => new Int32Array(length))

/** Chris Doty-Humphrey's sfc32. Stream `index` of a seed is the same whichever thread draws it. */
export class Random {
  private readonly state = new Int32Array(4)

  constructor(seed: number, index = 0, purpose: number = Purpose.resample) {
    this.state.set([mix(seed), mix(index + 0x9e3779b9), mix(purpose + 0x7f4a7c15), 1])
    this.fillWords(DISCARDED)
  }

  /** Fills `out` with 32 random bits each. */
  fillWords(out: Int32Array): Int32Array {
    const { state } = this
    let a = state[0]
    let b = state[1]
    let c = state[2]
    let counter = state[3]
    for (let i = 0; i < out.length; i++) {
      const word = (out[i] = (a + b + counter) | 0)
      counter = (counter + 1) | 0
      a = b ^ (b >>> 9)
      b = (c + (c << 3)) | 0
      c = (((c << 21) | (c >>> 11)) + word) | 0
    }
    state[0] = a
    state[1] = b
    state[2] = c
    state[3] = counter
    return out
  }

  /** Fills `out` with integers from 0 to bound − 1. */
  fillBelow(bound: number, out: Int32Array): Int32Array {
    this.fillWords(out)
    for (let at = 0; (at = scaleFrom(out, at, bound)) < out.length; at++) out[at] = this.below(bound)
    return out
  }

  below(bound: number): number {
    return this.fillBelow(bound, ONE)[0]
  }

  /** Strictly between 0 and 1. */
  uniform(): number {
    this.fillWords(TWO)
    return ((TWO[0] >>> 2) * 2 ** 22 + (TWO[1] >>> 10) + 0.5) / 2 ** 52
  }

  /** By Box and Muller. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(this.uniform())) * Math.cos(2 * Math.PI * this.uniform())
  }

  /** In place, by Fisher and Yates. It stops once the last `places` items are settled. */
  shuffle<Items extends Int32Array | Float64Array>(items: Items, places = items.length - 1): Items {
    for (let last = items.length - 1, left = places; left > 0; left -= MANY.length, last -= MANY.length) {
      const words = this.fillWords(left < MANY.length ? MANY.subarray(0, left) : MANY)
      for (let at = 0; (at = swapFrom(items, last, words, at)) < words.length;) words[at] = this.fillWords(ONE)[0]
    }
    return items
  }
}

/** The high half of word × bound, or −1 for a word that would bias it: Lemire's multiply and reject. */
function scaled(word: number, bound: number): number {
  const low = Math.imul(word, bound) >>> 0
  // Taking the low half off first makes the rounding exact for any bound.
  const high = (((word >>> 0) * bound - low) * 2 ** -32 + 0.5) | 0
  return low < bound && low < (-bound >>> 0) % bound ? -1 : high
}

// These two stop at a rejected word, since a call within their loops would halve their speed.

function scaleFrom(words: Int32Array, from: number, bound: number): number {
  for (let at = from; at < words.length; at++) if ((words[at] = scaled(words[at], bound)) < 0) return at
  return words.length
}

function swapFrom(items: Int32Array | Float64Array, last: number, words: Int32Array, from: number): number {
  for (let at = from, i = last - from; at < words.length; at++, i--) {
    const j = scaled(words[at], i + 1)
    if (j < 0) return at
    const item = items[i]
    items[i] = items[j]
    items[j] = item
  }
  return words.length
}

/** MurmurHash3's finaliser: neighbouring seeds become unrelated. */
function mix(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35)
  return x ^ (x >>> 16)
}
