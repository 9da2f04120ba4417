import type { PredictionScheme, SchemeOf, SchemeType } from '@shared/contracts/prediction/schemes'
import { indices } from '../../math/arrays'
import { RRandom } from '../../math/r-random'
import { Random } from '../../math/random'
import { bootstrap } from './bootstrap'
import { holdout } from './holdout'
import { kFold } from './k-fold'
import { leaveOneOut } from './leave-one-out'
import { rollingOrigin } from './rolling-origin'
import type { Population, Split, Splitter } from './scheme'
import { runOf, type SplitRun } from './split-run'

const SCHEMES: { [Type in SchemeType]: (spec: SchemeOf<Type>, population: Population) => Splitter } = {
  holdout,
  'k-fold': kFold,
  'leave-one-out': leaveOneOut,
  // The column's values are the groups.
  column: leaveOneOut,
  'rolling-origin': rollingOrigin,
  bootstrap,
}

export function splitterOf<Type extends SchemeType>(
  scheme: SchemeOf<Type> & { type: Type },
  population: Population,
): Splitter {
  return SCHEMES[scheme.type](scheme, population)
}

export interface Draws {
  scheme: PredictionScheme
  population: Population
  seed: number
  generator: 'default' | 'r'
}

/** Every split of every repeat, numbered in one run. */
export class Splits {
  readonly splitter: Splitter
  readonly count: number
  private first?: (index: number) => Split
  private latest?: { repeat: number; splitAt: (index: number) => Split; r: RRandom | undefined }

  constructor(private readonly draws: Draws) {
    this.splitter = splitterOf(draws.scheme, draws.population)
    this.count = this.splitter.repeats * this.splitter.splitsPerRepeat
  }

  at(index: number): Split {
    const { splitsPerRepeat } = this.splitter
    const repeat = Math.floor(index / splitsPerRepeat)
    // The first repeat is wanted again for the fit to all rows and for the diagram.
    if (repeat === 0) return (this.first ??= this.draw(0).splitAt)(index)
    const latest = this.latest?.repeat === repeat ? this.latest : (this.latest = this.draw(repeat))
    return latest.splitAt(index % splitsPerRepeat)
  }

  run(first: number, count: number): SplitRun {
    const at = (index: number): Split => this.at(first + index)
    if (!this.splitter.testsEachRow) return runOf(Array.from({ length: count }, (_, index) => at(index)))
    const { rows } = this.draws.population
    return { rows: rows.slice(first, first + count), edges: indices(count + 1), trained: count * (rows.length - 1), at }
  }

  private draw(repeat: number): NonNullable<Splits['latest']> {
    const { seed, generator } = this.draws
    const { draw, drawAsR } = this.splitter
    if (generator !== 'r' || !drawAsR) return { repeat, splitAt: draw(new Random(seed, repeat)), r: undefined }
    // R has one stream, so a repeat's draws come after those of all earlier ones.
    const earlier = this.latest && this.latest.repeat < repeat ? this.latest : undefined
    const r = earlier?.r ?? new RRandom(seed)
    for (let skipped = (earlier?.repeat ?? -1) + 1; skipped < repeat; skipped++) drawAsR(r)
    return { repeat, splitAt: drawAsR(r), r }
  }
}
