/**
 * One resample, as a count for each row or as runs of neighbouring rows. Sums over runs come from prefix sums, so
 * blocks and clusters cost nothing for each row. A thread fills the same object again and again.
 */
export class Resample {
  /** The rows drawn, repeats included. */
  size: number
  /** Run i is the rows from `runs[2i]` up to `runs[2i + 1]`. Past the last row it goes on from the first. */
  runs: Int32Array = new Int32Array()
  /** 0 when the rows were drawn one by one. */
  runCount = 0
  /** Replaces the response, under a scheme that keeps every row once. */
  response?: Float64Array
  // A count is about Poisson(1), so a byte is ample, and small counts stay in the cache.
  private readonly tally: Uint8Array
  private tallied = true

  /** It starts as the original sample. */
  constructor(readonly rows: number) {
    this.size = rows
    this.tally = new Uint8Array(rows).fill(1)
  }

  /** Returns the counts for the caller to overwrite, with as many draws as there are rows. */
  startCounts(): Uint8Array {
    this.size = this.rows
    this.runCount = 0
    this.tallied = true
    return this.tally
  }

  /** Takes the first `count` runs of an array, which hold `size` rows in all. */
  setRuns(runs: Int32Array, count: number, size: number): void {
    this.runs = runs
    this.runCount = count
    this.size = size
    this.tallied = false
  }

  counts(): Uint8Array {
    const { tally, runs, rows } = this
    if (this.tallied) return tally
    tally.fill(0)
    for (let at = 0; at < 2 * this.runCount; at += 2) {
      for (let row = runs[at], end = runs[at + 1]; row < end; row++) tally[row < rows ? row : row - rows]++
    }
    this.tallied = true
    return tally
  }
}
