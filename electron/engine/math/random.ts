/** Keeps apart the streams of different uses of one seed. */
export const Purpose = { resample: 0, tuning: 1, interval: 2, permutation: 3, simulation: 4 } as const

/** Chris Doty-Humphrey's sfc32. Stream `index` of a seed is the same whichever thread draws it. */
export class Random {
  private readonly state = new Int32Array(4)
  private readonly one = new Int32Array(1)

  constructor(seed: number, index = 0, purpose: number = Purpose.resample) {
    this.state.set([mix(seed), mix(index + 0x9e3779b9), mix(purpose + 0x7f4a7c15), 1])
    for (let i = 0; i < 15; i++) this.word()
  }

  /** Fills `out` with unbiased integers from 0 to bound − 1, by Lemire's multiply and reject. */
  fillBelow(bound: number, out: Int32Array): Int32Array {
    let a = this.state[0]
    let b = this.state[1]
    let c = this.state[2]
    let counter = this.state[3]
    const rejectBelow = (-bound >>> 0) % bound
    const scale = bound / 2 ** 32
    // For a power of two, the same result is just the top bits.
    const shift = rejectBelow === 0 && bound > 1 ? Math.clz32(bound) + 1 : 0
    for (let i = 0; i < out.length;) {
      const word = (a + b + counter) | 0
      counter = (counter + 1) | 0
      a = b ^ (b >>> 9)
      b = (c + (c << 3)) | 0
      c = (((c << 21) | (c >>> 11)) + word) | 0
      const low = Math.imul(word, bound) >>> 0
      // The high half of word × bound. Taking the low half off first makes the rounding exact for any bound.
      if (shift) out[i++] = word >>> shift
      else if (low >= rejectBelow) out[i++] = (word >>> 0) * scale - low / 2 ** 32 + 0.5
    }
    this.state[0] = a
    this.state[1] = b
    this.state[2] = c
    this.state[3] = counter
    return out
  }

  below(bound: number): number {
    return this.fillBelow(bound, this.one)[0]
  }

  /** Strictly between 0 and 1. */
  uniform(): number {
    return (this.word() * 2 ** 22 + (this.word() >>> 8) + 0.5) / 2 ** 52
  }

  /** By Box and Muller. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(this.uniform())) * Math.cos(2 * Math.PI * this.uniform())
  }

  /** In place, by Fisher and Yates. */
  shuffle<Items extends Int32Array | Float64Array>(items: Items): Items {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1)
      const item = items[i]
      items[i] = items[j]
      items[j] = item
    }
    return items
  }

  /** 30 random bits. */
  private word(): number {
    return this.below(2 ** 30)
  }
}

/** MurmurHash3's finaliser: neighbouring seeds become unrelated. */
function mix(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35)
  return x ^ (x >>> 16)
}
