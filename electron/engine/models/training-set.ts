import { gather, gatherInts, indices, rowsByCode } from '../math/arrays'
import { mergeMoments, momentsOf, type Moments } from '../math/moments'
import type { Rows } from '../math/rows'
import { Design, type DesignSpec } from '../preprocessing/design'
import type { Cases, Frame } from '../preprocessing/frame'
import { countByCode } from '../schemes/prediction/population'
import { membership, risingRowsOf, RowSet, sizeOf } from '../schemes/prediction/row-set'
import { RunMoments } from './run-moments'

/** What is predicted, and from what. */
export interface Problem {
  frame: Frame
  /** A number or a class's index for each row. Of two classes, the second is the positive one. */
  response: Float64Array
  /** Empty when the response is a number. */
  classes: string[]
}

/** Work that the training sets of one model share, because it comes out the same for each of them. */
export class SharedWork {
  readonly designs = new Map<number, Design>()
  readonly sums = new Map<Design, RunMoments>()
  readonly guides = new Map<string, unknown>()

  sumsOf(design: Design): RunMoments {
    const sums = this.sums.get(design) ?? new RunMoments(design.width)
    this.sums.set(design, sums)
    return sums
  }
}

/** All that a model sees: the training rows, with the predictors that survived screening. */
export class TrainingSet {
  readonly size: number
  private listedRows?: Int32Array

  /** `shared` is given only if these rows code the predictors just as all rows do. */
  constructor(
    private readonly problem: Problem,
    private readonly parts: readonly RowSet[],
    private readonly terms: Omit<DesignSpec, 'degree'>,
    private readonly shared?: SharedWork,
  ) {
    this.size = sizeOf(parts)
  }

  get classes(): readonly string[] {
    return this.problem.classes
  }

  get holdsMostRows(): boolean {
    return 2 * this.size > this.problem.frame.rows
  }

  response(): Float64Array {
    return gather(this.problem.response, this.cases().rows)
  }

  /**
   * Its polynomial basis may come from all rows. That changes no prediction of a fit that keeps full rank and has an
   * optimum. Any other fit must be made on `alone()`.
   */
  design(degree = 1): Design {
    if (!this.shared) return new Design(this.cases(), { ...this.terms, degree })
    const everyRow = (): Cases => this.everyRow().cases()
    const design =
      this.shared.designs.get(degree) ??
      new Design(everyRow(), { ...this.terms, degree }).share(everyRow(), this.problem.response)
    this.shared.designs.set(degree, design)
    return design
  }

  /** The same rows, owing nothing to any others. */
  alone(): TrainingSet {
    return new TrainingSet(this.problem, this.parts, this.terms)
  }

  /** A fact about all rows, found once. It may speed a fit up, and must never change its answer. */
  guide<Fact>(key: string, find: (everyRow: TrainingSet) => Fact): Fact | undefined {
    const guides = this.shared?.guides
    if (guides && !guides.has(key)) {
      guides.set(key, undefined)
      guides.set(key, find(this.everyRow()))
    }
    return guides?.get(key) as Fact | undefined
  }

  /** If it holds most rows and none twice: 1 for each of those, and the other rows. Like `guide`, only for speed. */
  amongAllRows(): { weights: Uint8Array; others: Int32Array } | undefined {
    const { rows } = this.problem.frame
    const part = this.holdsMostRows ? membership(this.parts, rows) : undefined
    return part?.others.length === rows - this.size ? part : undefined
  }

  /** How many times it holds each row of the frame. */
  copiesOfRows(): Int32Array {
    return countByCode({ codes: this.cases().rows, count: this.problem.frame.rows })
  }

  predictors(design: Design): Rows {
    return design.encode(this.cases())
  }

  /** With the response as the last column. */
  withResponse(design: Design): Rows {
    return design.encode(this.cases(), this.problem.response)
  }

  /** Of `withResponse`. */
  moments(design: Design): Moments {
    return this.momentsByClass(design).reduce(mergeMoments)
  }

  /** The same for each class's rows. A numeric response counts as one class. */
  momentsByClass(design: Design): Moments[] {
    if (!this.shared) return this.measure(design, this.cases().rows)
    return this.shared.sumsOf(design).of(this.parts, (rows) => this.measure(design, rows))
  }

  /** Takes in what `momentsByClass` gave on another thread, for a training set that is one run. */
  remember(design: Design, moments: Moments[]): void {
    this.shared?.sumsOf(design).remember(this.parts[0], moments)
  }

  private measure(design: Design, rows: Int32Array): Moments[] {
    const { frame, response, classes } = this.problem
    const groups = classes.length
      ? rowsByCode(gather(response, rows), classes.length).map((group) => gatherInts(rows, group))
      : [rows]
    return groups.map((group) => momentsOf(design.encode({ frame, rows: group }, response)))
  }

  private cases(): Cases {
    return {
      frame: this.problem.frame,
      rows: (this.listedRows ??= risingRowsOf(this.parts, this.problem.frame.rows)),
    }
  }

  private everyRow(): TrainingSet {
    return new TrainingSet(this.problem, [RowSet.whole(indices(this.problem.frame.rows))], this.terms, this.shared)
  }
}
