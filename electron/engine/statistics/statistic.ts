import type { Warning } from '@shared/contracts/warning'
import type { Scope } from '../expressions/evaluate-rows'
import type { Expression } from '../expressions/syntax'
import type { FittedModel } from '../schemes/bootstrap/scheme'
import type { Column } from '../table/table'
import type { Recipe } from './estimators'

/** The rows of one sample: the whole table, or one group of it. */
export interface SampleScope extends Scope {
  /** A column as categories, with the levels of the whole table. From then on `find` gives it so too. */
  classes(name: string): Column
  /** For a typed formula, whose conditions on codes are not about their changes. */
  forFormula(formula: string): Scope
  /** The predictors named, or the default ones. */
  predictors(response: string, named?: string[]): { columns: Column[]; warnings: Warning[] }
}

/** What a statistic needs of a sample. */
export interface Plan {
  /** A row is used when it has a value in all of these. */
  variables: Column[]
  /** Those of them that are not just conditions, where some are. */
  summarised?: Column[]
  /** Groups that it compares. */
  groups?: Column
  positive?: string
  /** The defaults that it took from the data. */
  filled?: { predictors: string[] }
  formulas?: Formulas
  prepare(rows: Int32Array): Prepared
}

export interface Formulas {
  /** One for each estimate. */
  texts: string[]
  /** A part of one that has a value in each row. */
  evaluate(part: Expression): Column
}

export interface Prepared {
  /** One for each estimate. */
  names: string[]
  recipe: Recipe
  warnings: Warning[]
  regression?: Regression
}

export interface Regression {
  logistic: boolean
  textbookErrors: number[]
  /** The response less the fitted value or probability. */
  residuals: Float64Array
  model(): FittedModel
  /** With one numeric predictor, whose powers the estimates multiply. */
  curve?: { predictor: string; x: Float64Array; y: Float64Array }
}
