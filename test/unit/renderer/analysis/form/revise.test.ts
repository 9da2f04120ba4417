import fc from 'fast-check'
import { expect, test } from 'vitest'
import { offeredVariants, withType } from '../../../../../renderer/analysis/form/conform'
import { listOf } from '../../../../../renderer/analysis/form/field'
import { KINDS, settingsOf } from '../../../../../renderer/analysis/form/kinds'
import { parseDraft } from '../../../../../renderer/analysis/form/parse-draft'
import { revise, withFix } from '../../../../../renderer/analysis/form/revise'
import { scopeOf } from '../../../../../renderer/analysis/form/scope'
import { startingDocument } from '../../../../../renderer/analysis/form/starting-document'

const number = (name, extra = {}) => ({ name, type: 'number', identifier: false, ...extra })
const category = (name, levels) => ({ name, type: 'category', identifier: false, levels, levelCount: levels.length })
const columns = [
  number('id', { identifier: true }),
  number('weight'),
  number('height'),
  number('ill', { fewValues: [0, 1] }),
  category('site', ['a', 'b', 'c']),
  category('arm', ['control', 'drug']),
]
const start = (kind, table = {}) => startingDocument(kind, { rows: 100, columns, ...table })
const edit = (document, change) => revise(document, { ...document, ...change }, columns)

test('starts from a measurement and not an ID, and sweeps degrees only for one predictor', () => {
  expect(start('prediction-error')).toMatchObject({ response: 'weight', model: { type: 'linear' } })
  expect(start('prediction-error').model.degree).toBeUndefined()
  expect(start('prediction-error', { columns: columns.slice(0, 3) }).model.degree).toEqual([1, 2, 3, 4, 5])
  expect(start('permutation').statistic).toEqual({ type: 'difference', column: 'weight', group: 'ill' })
})

test('starts from a statistic that the table allows', () => {
  expect(start('permutation', { columns: columns.slice(0, 3) }).statistic).toEqual({
    type: 'correlation',
    x: 'weight',
    y: 'height',
  })
  expect(start('bootstrap', { columns: columns.slice(4) }).statistic).toEqual({ type: 'proportion', column: ['arm'] })
  expect(start('permutation', { columns: [category('won', ['no', 'yes']), columns[5]] }).statistic).toMatchObject({
    of: 'proportion',
    column: 'won',
    group: 'arm',
  })
})

test('starts with a penalty on wide data', () => {
  const wide = Array.from({ length: 200 }, (_, j) => number(`x${j}`))
  expect(start('prediction-error', { columns: wide }).model).toEqual({ type: 'lasso' })
})

test('the model, metric and predictors follow the response', () => {
  const first = edit(start('prediction-error'), {
    predictors: ['height', 'ill'],
    metric: 'mae',
    model: { type: 'linear', degree: 2 },
  })
  const second = edit(first, { response: 'ill' })
  expect(second).toMatchObject({
    model: { type: 'logistic', degree: 2 },
    predictors: ['height'],
    types: { ill: 'category' },
  })
  expect(second.metric).toBeUndefined()
  const third = edit({ ...second, positive: '1' }, { response: 'site' })
  expect([third.model, third.types, third.positive]).toEqual([{ type: 'lda' }, undefined, undefined])
})

test('what needs probabilities goes with the models that give them', () => {
  const given = edit(start('prediction-error'), { response: 'arm', metric: 'auc', threshold: 0.2 })
  const [lda, centroid] = [{ type: 'lda' }, { type: 'nearest-centroid' }]
  const kept = [lda, [lda, centroid], centroid].map((model) => edit(given, { model }))
  expect(kept.map(({ metric }) => metric)).toEqual(['auc', undefined, undefined])
  expect(kept.map(({ threshold }) => threshold)).toEqual([0.2, 0.2, undefined])
})

test.each([
  [{ metric: 'brier' }, true],
  [{ metric: 'auc' }, false],
  [{ metric: 'balanced-error' }, false],
  [{ scheme: { type: 'k-fold', group: 'site' } }, false],
  [{ scheme: { type: 'column', column: 'site' } }, false],
  [{ scheme: { type: 'rolling-origin' } }, false],
])('with %j, the confidence interval is offered: %s', (change, offered) => {
  expect('interval' in edit(start('prediction-error'), { response: 'arm', interval: {}, ...change })).toBe(offered)
})

test('a grouping column that has left the table is not dropped unseen', () => {
  const scheme = { type: 'k-fold', group: 'subject' }
  expect(edit({ ...start('prediction-error'), scheme }, { seed: 2 }).scheme).toEqual(scheme)
})

test('a fix removes the fields that it sets to null', () => {
  expect(withFix({ a: 1, b: 2 }, { a: null, c: 3 })).toEqual({ b: 2, c: 3 })
})

test('a fault names the field by its label', () => {
  expect(() => parseDraft(edit(start('prediction-error'), { model: { type: 'linear', degree: [1, 30, 40] } }))).toThrow(
    /^“Polynomial degree” must be at most 20.$/,
  )
  expect(() => parseDraft(start('permutation', { columns: columns.slice(1, 2) }))).toThrow('Choose a number column')
})

test('any run of changes of type leaves a valid document', () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 8 })
  const property = fc.property(fc.constantFrom(...KINDS), changes, (kind, changes) => {
    let document = start(kind.type)
    for (const [which, to] of changes) {
      const choosers = settingsOf(document).filter(({ field, holder }) => field.variants.length && holder === document)
      const { field, value } = choosers[which % choosers.length]
      const offered = offeredVariants(field, scopeOf(document, columns))
      const variant = offered[to % offered.length]
      document = edit(document, { [field.key]: withType(listOf(value)[0], variant, field) })
      expect(parseDraft(document)[field.key].type).toBe(variant.type)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test('offers a spline for one numeric predictor only', () => {
  const model = { type: 'smoothing-spline' }
  const typeWith = (change) => edit(start('prediction-error'), { model, ...change }).model.type
  expect(typeWith({ predictors: ['height'] })).toBe(model.type)
  expect(typeWith({ model: { ...model, predictors: ['height'] } })).toBe(model.type)
  for (const predictors of [undefined, ['site'], ['height', 'ill']]) expect(typeWith({ predictors })).toBe('linear')
})

test('takes two groups only from a column with two values', () => {
  const statistic = { type: 'difference', column: 'weight', group: 'site' }
  expect(edit(start('permutation'), { statistic }).statistic.group).toBe('ill')
  const without = revise({}, { kind: 'permutation', statistic }, [columns[1], columns[4]])
  expect(() => parseDraft(without)).toThrow(/two values for “Groups”.*Filter rows/)
})
