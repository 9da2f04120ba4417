import { mersenneFromState } from 'pure-rand/generator/mersenne'
import { indices } from './arrays'

const STATE_WORDS = 624

/** The draws of R 3.6 and later after `set.seed`: the Mersenne Twister, with indices by rejection sampling. */
export class RRandom {
  private readonly twister: { next(): number }

  constructor(seed: number) {
    let word = seed
    const scramble = (): number => (word = (Math.imul(69069, word) + 1) | 0)
    // R discards fifty steps of this generator, and one more lands on the twister's position.
    for (let i = 0; i < 51; i++) scramble()
    this.twister = mersenneFromState([0, ...Array.from({ length: STATE_WORDS }, scramble)])
    // R twists the whole state before its first draw.
    for (let i = 0; i < STATE_WORDS; i++) this.twister.next()
  }

  /** `sample.int(bound, 1) - 1`. */
  below(bound: number): number {
    const bits = Math.ceil(Math.log2(bound))
    for (;;) {
      let value = 0
      for (let drawn = 0; drawn <= bits; drawn += 16) value = value * 65536 + (this.twister.next() >>> 16)
      value %= 2 ** bits
      if (value < bound) return value
    }
  }

  /** `sample.int(population, size) - 1`. */
  sample(population: number, size: number): Int32Array {
    const left = indices(population)
    return new Int32Array(size).map((_, drawn) => {
      const at = this.below(population - drawn)
      const item = left[at]
      left[at] = left[population - drawn - 1]
      return item
    })
  }
}
