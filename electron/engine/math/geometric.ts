import type { Random } from './random'

const [BITS, CELL_BITS] = [30, 18]

/** Whole numbers from 1 to `most`, geometric with this mean, by inverting the distribution function. */
export class Geometric {
  private readonly perLog: number
  /** The value of all the draws in a cell, or 0 where they differ. It spares most draws a logarithm. */
  private readonly cells: Int32Array

  constructor(
    mean: number,
    private readonly most: number,
  ) {
    this.perLog = 1 / Math.log1p(-1 / mean)
    this.cells = new Int32Array(2 ** (BITS - CELL_BITS)).map((_, cell) => {
      const value = this.valueOf(cell << CELL_BITS)
      return value === this.valueOf(((cell + 1) << CELL_BITS) - 1) ? value : 0
    })
  }

  fill(random: Random, out: Int32Array): void {
    const { cells } = this
    random.fillWords(out)
    for (let i = 0; i < out.length; i++) {
      const draw = out[i] >>> (32 - BITS)
      out[i] = cells[draw >> CELL_BITS] || this.valueOf(draw)
    }
  }

  private valueOf(draw: number): number {
    return Math.min(this.most, 1 + Math.log((draw + 0.5) / 2 ** BITS) * this.perLog) | 0
  }
}
