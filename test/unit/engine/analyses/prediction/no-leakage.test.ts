import { holdOut } from '@engine/analyses/prediction/hold-out'
import { planPrediction } from '@engine/analyses/prediction/plan'
import { Study } from '@engine/analyses/prediction/study'
import { Random } from '@engine/math/random'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { range, tableOf } from '../../../support'
import { analysisOf, byFold, outcomeOf } from './helpers'

const ROWS = 48
const FOLDS = 4
const interactions = [['x', 'g']]

const MODELS = [
  ['numbers', { type: 'linear', degree: [1, 2, 3], interactions }],
  ['numbers', { type: 'forward', size: [1, 2] }],
  ['numbers', { type: 'ridge', lambda: [1, 0.01] }],
  ['numbers', { type: 'lasso', lambda: [0.3, 0.01], interactions }],
  ['numbers', { type: 'smoothing-spline', df: [3, 6], predictors: ['x'] }],
  ['numbers', { type: 'knn', k: [1, 4] }],
  ['classes', { type: 'logistic', degree: [1, 2] }],
  ['classes', { type: 'ridge', lambda: [1, 0.01] }],
  ['classes', { type: 'lasso', lambda: [0.1, 0.01] }],
  ['classes', { type: 'lda' }],
  ['classes', { type: 'qda', predictors: ['x', 'z'] }],
  ['classes', { type: 'knn', k: [1, 4] }],
  ['classes', { type: 'nearest-centroid' }],
]

const situations = fc.record({
  seed: fc.integer(),
  separated: fc.boolean(),
  /** Where the level that only one row has sorts: first, which makes it the baseline, or last. */
  rareLevel: fc.constantFrom('a', 'z', undefined),
  gaps: fc.boolean(),
  screen: fc.constantFrom(undefined, undefined, { keep: 2 }),
})

/** Fold 0 has the rare level, and the only rows in which `twin` differs from `x`. */
function simulate(target, { seed, separated, rareLevel, gaps }) {
  const random = new Random(seed)
  const x = range(ROWS, () => random.normal())
  const signal = x.map((value) => value + (separated ? 0 : 1.5 * random.normal()))
  return {
    x,
    z: range(ROWS, (i) => (gaps && i % 7 === 0 ? null : random.normal())),
    twin: x.map((value, i) =>
      separated && i % FOLDS === 0 ? value + random.normal() : separated ? value : random.normal(),
    ),
    g: range(ROWS, (i) => (i === 0 && rareLevel ? rareLevel : 'mno'[i % 3])),
    y: target === 'numbers' ? signal : signal.map((value) => (value > 0 ? 'yes' : 'no')),
    fold: range(ROWS, (i) => i % FOLDS),
  }
}

function fieldsFor(model, { gaps, screen }, scheme = byFold) {
  return { model, predictors: ['x', 'z', 'twin', 'g'], scheme, impute: gaps, screen }
}

function predictSplit(data, fields, index, shortcuts = false) {
  const { plan } = planPrediction(tableOf(data), analysisOf(fields))
  // The candidates are fixed, the baseline's class among them.
  const study = Study.of({ ...plan, commonestClass: 0 })
  return holdOut(
    plan.problem,
    study.learners,
    study.splits.run(index, 1),
    index,
    shortcuts ? { wholeFits: study.shortcuts().wholeFits } : {},
  ).predictions
}

function expectSame(got, wanted) {
  expect(got).toHaveLength(wanted.length)
  got.forEach((value, i) =>
    Number.isNaN(wanted[i])
      ? expect(value).toBeNaN()
      : expect(Math.abs(value - wanted[i])).toBeLessThan(1e-6 * (1 + Math.abs(value))),
  )
}

describe.each(MODELS)('for %s, %j', (target, model) => {
  test('a held-out row’s prediction ignores the held-out responses and the other held-out rows', () => {
    fc.assert(
      fc.property(situations, fc.boolean(), (situation, tuned) => {
        const data = simulate(target, situation)
        const other = simulate(target, { ...situation, seed: situation.seed ^ 1, separated: false })
        const changed = (name, change) =>
          data[name].map((value, i) => (i % FOLDS === 0 && (i > 0 || name === 'y') ? change(other[name][i], i) : value))
        const wild = (value) => value && 1000 * value
        const tampered = {
          ...data,
          x: changed('x', wild),
          z: changed('z', wild),
          twin: changed('twin', wild),
          g: changed('g', (_, i) => ['0', 'm', 'zz'][i % 3]),
          y: changed('y', (value) => value),
        }
        const fields = { ...fieldsFor(model, situation), nested: tuned ? {} : undefined }
        const [before, after] = [data, tampered].map((table) => predictSplit(table, fields, 0).map(([first]) => first))
        expect(before.filter(Number.isFinite).length).toBeGreaterThan(1)
        expectSame(after, before)
      }),
      { seed: 1, numRuns: 25 },
    )
  })

  test('shared sums, warm starts and the leverage formula give what a plain refit on the training rows alone does', async () => {
    await fc.assert(
      fc.asyncProperty(
        situations,
        fc.boolean(),
        fc.integer({ min: 0, max: FOLDS - 1 }),
        async (situation, single, index) => {
          const data = simulate(target, situation)
          const isHeldOut = (i) => (single ? i === index : i % FOLDS === index)
          const part = (wanted) =>
            Object.fromEntries(
              Object.entries(data).map(([name, values]) => [name, values.filter((_, i) => isHeldOut(i) === wanted)]),
            )
          const swept = predictSplit(
            data,
            fieldsFor(model, situation, single ? { type: 'leave-one-out' } : byFold),
            index,
            true,
          )
          const [parameter, values] = Object.entries(model).find(([name]) =>
            ['degree', 'size', 'lambda', 'df', 'k'].includes(name),
          ) ?? ['name', ['one']]
          for (const [c, value] of values.entries()) {
            const { attachments } = await outcomeOf(
              part(false),
              fieldsFor({ ...model, [parameter]: value }, situation),
              { newData: tableOf(part(true)) },
            )
            expectSame([...swept[c]], [...attachments['new-predictions'].columns.at(-1).values])
          }
        },
      ),
      { seed: 2, numRuns: 15 },
    )
  })
})
