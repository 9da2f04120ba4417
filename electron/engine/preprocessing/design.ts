import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'
import { gather } from '../math/arrays'
import { MAX_STORED, padded } from '../math/kernel/kernel'
import type { Coefficients } from '../math/least-squares'
import { asColumn, columnOf, zeros, type Matrix } from '../math/matrix'
import { PolynomialBasis } from '../math/polynomial-basis'
import { Rows } from '../math/rows'
import { learnCoding, type Coding } from './coding'
import type { Cases, Frame } from './frame'

export interface DesignSpec {
  /** Indices into the frame. */
  predictors: readonly number[]
  degree?: number
  /** Each is used only if all its predictors are. */
  interactions?: readonly number[][]
}

/** A predictor with its powers or indicators, or an interaction. */
export interface Term {
  predictors: number[]
  columns: number[]
}

/**
 * Turns predictors into a model's numeric columns, with no intercept. Degree 1 comes first, then the interactions,
 * then all squares, all cubes and so on: every lower degree is a prefix, so one factorisation serves a sweep.
 */
export class Design {
  readonly names: string[] = []
  readonly terms: Term[] = []
  /** By degree: how many columns it uses. */
  readonly widthOfDegree: number[] = [0]
  private readonly codings: { coding: Coding; first: number }[] = []
  private readonly products: { factors: number[]; column: number }[] = []
  private readonly powers: { basis: PolynomialBasis; columns: number[] }[] = []
  private termsByColumn?: Term[]
  private shared?: { frame: Frame; rows: Rows }

  /** Learns levels, fill-ins and polynomial bases from `training`. */
  constructor(training: Cases, { predictors, degree = 1, interactions = [] }: DesignSpec) {
    for (const predictor of predictors) {
      const coding = learnCoding(training, predictor)
      this.codings.push({ coding, first: this.width })
      this.terms.push({ predictors: [predictor], columns: coding.names.map((name) => this.names.push(name) - 1) })
    }
    for (const members of interactions) {
      const mains = members.map((member) => this.terms[predictors.indexOf(member)] as Term | undefined)
      if (mains.every((term) => term !== undefined)) this.addInteraction(members, mains)
    }
    this.widthOfDegree.push(this.width)
    if (degree > 1) this.addPowers(training, predictors, degree)
  }

  get width(): number {
    return this.names.length
  }

  get degree(): number {
    return this.widthOfDegree.length - 1
  }

  /** Encodes all rows once, so that `encode` need only point at those it is asked for. */
  share(everyRow: Cases, response: Float64Array): this {
    const { frame } = everyRow
    const isPlain =
      frame.gappy.size + frame.levels.size === 0 &&
      this.width === frame.columns &&
      this.terms.length === this.width &&
      this.terms.every(({ predictors }, j) => predictors.length === 1 && predictors[0] === j)
    this.shared = { frame, rows: Rows.of(isPlain ? frame : this.fill(everyRow), asColumn(response)) }
    return this
  }

  /** `response`, which runs over all rows of the frame, becomes an extra last column. */
  encode(cases: Cases, response?: Float64Array): Rows {
    if (cases.frame === this.shared?.frame)
      return this.shared.rows.pick(cases.rows).firstColumns(this.width + (response ? 1 : 0))
    return Rows.of(this.fill(cases), ...(response ? [asColumn(gather(response, cases.rows))] : []))
  }

  private fill(cases: Cases): Matrix {
    const { rows } = cases
    if (rows.length * padded(this.width + 1) > MAX_STORED) {
      throw new InputError(
        `The predictors make ${grouped(this.width)} columns of ${grouped(rows.length)} rows, past the limit of ` +
          `${grouped(MAX_STORED)} cells. Leave out predictors that have very many levels, or lower the degree.`,
      )
    }
    const x = zeros(rows.length, this.width)
    for (const { coding, first } of this.codings) coding.write(cases, x.values, first * x.rows)
    for (const { factors, column } of this.products) {
      const product = columnOf(x, column).fill(1)
      for (const factor of factors) columnOf(x, factor).forEach((value, i) => (product[i] *= value))
    }
    for (const { basis, columns } of this.powers) {
      const [linear, ...higher] = columns.map((column) => columnOf(x, column))
      basis.evaluate(linear, higher)
    }
    return x
  }

  /** The same fit in terms of x, x², x³ and so on. */
  toRawPowers({ intercept, slopes }: Coefficients): Coefficients {
    const raw = { intercept, slopes: slopes.slice() }
    for (const { basis, columns } of this.powers) {
      const [constant, linear, ...higher] = basis.toRawPowers(columns.slice(1).map((column) => slopes[column]))
      raw.intercept += constant
      raw.slopes[columns[0]] += linear
      higher.forEach((value, k) => (raw.slopes[columns[k + 1]] = value))
    }
    return raw
  }

  termOf(column: number): Term {
    if (!this.termsByColumn) {
      this.termsByColumn = new Array<Term>(this.width)
      for (const term of this.terms) for (const j of term.columns) this.termsByColumn[j] = term
    }
    return this.termsByColumn[column]
  }

  /** The predictors behind these columns. */
  predictorsOf(columns: readonly number[]): number[] {
    const predictors = new Set<number>()
    for (const j of columns) for (const predictor of this.termOf(j).predictors) predictors.add(predictor)
    return [...predictors]
  }

  /** The columns as people list coefficients: each predictor with its powers, then the interactions. */
  listingOrder(): number[] {
    return this.terms.flatMap(({ columns }) => columns)
  }

  private addInteraction(predictors: number[], mains: Term[]): void {
    const combinations = mains.reduce<number[][]>(
      (partial, { columns }) => columns.flatMap((column) => partial.map((factors) => [...factors, column])),
      [[]],
    )
    const columns = combinations.map((factors) => {
      const column = this.names.push(factors.map((factor) => this.names[factor]).join(' × ')) - 1
      this.products.push({ factors, column })
      return column
    })
    this.terms.push({ predictors, columns })
  }

  private addPowers(training: Cases, predictors: readonly number[], degree: number): void {
    predictors.forEach((predictor, term) => {
      if (training.frame.levels.has(predictor)) return
      const sample = new Float64Array(training.rows.length)
      this.codings[term].coding.write(training, sample, 0)
      this.powers.push({ basis: new PolynomialBasis(sample, degree), columns: this.terms[term].columns })
    })
    for (let power = 2; power <= degree; power++) {
      for (const { columns } of this.powers) columns.push(this.names.push(`${this.names[columns[0]]}^${power}`) - 1)
      this.widthOfDegree.push(this.width)
    }
  }
}
