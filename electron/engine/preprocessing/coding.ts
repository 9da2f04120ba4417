import { mean } from '../math/summaries'
import { readPredictor, type Cases } from './frame'

/** How one predictor becomes numeric columns, as learned from training rows. */
export interface Coding {
  /** One for each column. */
  names: string[]
  /** Writes the columns one after the other into `out`, which holds zeros, from `at` on. */
  write(cases: Cases, out: Float64Array, at: number): void
}

export function learnCoding(training: Cases, predictor: number): Coding {
  const levels = training.frame.levels.get(predictor)
  return levels ? learnIndicators(training, predictor, levels) : new NumericCoding(training, predictor)
}

/** The values as they are, with the training mean where one is missing. A class, since there may be 100,000. */
class NumericCoding implements Coding {
  readonly names: string[]
  private fill?: number

  constructor(
    private readonly training: Cases,
    private readonly predictor: number,
  ) {
    this.names = [training.frame.names[predictor]]
  }

  write(cases: Cases, out: Float64Array, at: number): void {
    readPredictor(cases, this.predictor, out, at)
    if (!cases.frame.gappy.has(this.predictor)) return
    this.fill ??= mean(readPredictor(this.training, this.predictor).filter((value) => !Number.isNaN(value))) || 0
    for (let i = at; i < at + cases.rows.length; i++) if (Number.isNaN(out[i])) out[i] = this.fill
  }
}

/**
 * An indicator for each level seen in training but the first. A missing value takes the most common level, and a level
 * that was not seen takes the indicators' training means.
 */
function learnIndicators(training: Cases, predictor: number, levels: string[]): Coding {
  const counts = levels.map(() => 0)
  let missing = 0
  for (const code of readPredictor(training, predictor)) {
    if (Number.isNaN(code)) missing++
    else counts[code]++
  }
  const commonest = counts.reduce((best, count, code) => (count > counts[best] ? code : best), 0)
  counts[commonest] += missing
  const [baseline, ...indicated] = [...levels.keys()].filter((code) => counts[code] > 0)
  const columnOfCode = new Map(indicated.map((code, column) => [code, column]))
  return {
    names: indicated.map((code) => `${training.frame.names[predictor]}: ${levels[code]}`),
    write(cases, out, at) {
      const height = cases.rows.length
      readPredictor(cases, predictor).forEach((value, i) => {
        const code = Number.isNaN(value) ? commonest : value
        const column = columnOfCode.get(code)
        if (column !== undefined) out[at + column * height + i] = 1
        else if (code !== baseline) {
          indicated.forEach((seen, j) => (out[at + j * height + i] = counts[seen] / training.rows.length))
        }
      })
    },
  }
}
