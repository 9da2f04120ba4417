import type { SummaryName } from '@shared/contracts/formula-language'
import type { Term } from '../math/kernel/resample-sums'
import { addScaled, dot } from '../math/matrix'
import { Resample } from '../schemes/bootstrap/resample'
import { compileArithmetic, type Arithmetic, type Workspace } from './arithmetic'
import { Trouble, type Estimator } from './estimator'
import { SUMMARIES } from './summaries/summaries'
import { termSummer } from './summaries/terms'

export interface FormulaRecipe {
  kind: 'formulas'
  rows: number
  terms: Term[]
  summaries: { name: SummaryName; data: unknown }[]
  /** One for each estimate, with the indices of the summaries that it uses. */
  formulas: { arithmetic: Arithmetic; uses: number[] }[]
}

export function formulaEstimator({ rows, terms, summaries, formulas }: FormulaRecipe): Estimator {
  const sums = new Float64Array(terms.length)
  const sumTerms = termSummer(terms, sums)
  const summarisers = summaries.map(({ name, data }) => SUMMARIES[name].start(data, sums))
  const workspace: Workspace = { summaries: new Float64Array(summaries.length), trouble: 0 }
  const computes = formulas.map(({ arithmetic }) => compileArithmetic(arithmetic, workspace))
  const ordered = summaries.filter(({ name }) => !SUMMARIES[name].fromSums).length
  let buffers: Float64Array[] | undefined

  function summarise(resample: Resample): void {
    workspace.trouble = 0
    sumTerms(resample)
    for (let i = 0; i < summarisers.length; i++) {
      workspace.summaries[i] = summarisers[i].value(resample)
      if (Number.isNaN(workspace.summaries[i])) workspace.trouble |= Trouble.noRows
    }
  }

  /** By central differences, over a step that is small beside the summary's standard error. */
  function slopeOf(compute: () => number, summary: number, influence: Float64Array): number {
    const value = workspace.summaries[summary]
    const step = Math.max(1e-4 * Math.sqrt(dot(influence, influence)), 1e-12 * Math.abs(value))
    const [low, high] = [value - step, value + step]
    const [below, above] = [low, high].map((nearby) => {
      workspace.summaries[summary] = nearby
      return compute()
    })
    workspace.summaries[summary] = value
    return step === 0 ? 0 : (above - below) / (high - low)
  }

  const estimator: Estimator = {
    costPerRow: 0.2 * terms.length + ordered,
    sumsRuns: ordered === 0,
    evaluate(resample, out) {
      summarise(resample)
      for (let i = 0; i < computes.length; i++) {
        const value = computes[i]()
        out[i] = Number.isFinite(value) ? value : NaN
        if (Math.abs(value) === Infinity) workspace.trouble |= Trouble.arithmetic
      }
      return workspace.trouble
    },
    influences(resample) {
      summarise(resample)
      const [own, ...totals] = (buffers ??= Array.from({ length: formulas.length + 1 }, () => new Float64Array(rows)))
      formulas.forEach(({ arithmetic, uses }, i) => {
        const total = totals[i].fill(0)
        if (arithmetic.kind === 'summary') return summarisers[arithmetic.index].influence(resample, total)
        for (const summary of uses) {
          summarisers[summary].influence(resample, own.fill(0))
          addScaled(total, slopeOf(computes[i], summary, own), own)
        }
      })
      return totals
    },
  }
  // Each division learns the sign of its denominator from the original sample.
  estimator.evaluate(new Resample(rows), new Float64Array(formulas.length))
  return estimator
}
