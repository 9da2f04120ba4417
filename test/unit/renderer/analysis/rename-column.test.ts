import { expect, it } from 'vitest'
import { renameInFormula } from '@engine/editing/formula-names'
import { formulasIn, withRename } from '../../../../renderer/analysis/rename-column'

const rename = { from: 'mean', to: 'new name' }
const renamed = (document) =>
  withRename(document, rename, new Map(formulasIn(document).map((text) => [text, renameInFormula(text, rename)])))

it('reaches every field that holds a column, and no level or setting of the same spelling', () => {
  const documents = (name: string) => [
    {
      kind: 'prediction-error',
      response: name,
      positive: 'mean',
      predictors: ['x', name],
      types: { x: 'category', [name]: 'category' },
      model: [{ type: 'linear', name: 'mean', predictors: [name], interactions: [['x', name]] }, { type: 'knn' }],
      scheme: { type: 'k-fold', group: name },
    },
    { kind: 'bootstrap', statistic: { type: 'difference', column: name, group: 'g', of: 'mean' } },
    { kind: 'bootstrap', statistic: { type: 'mean', column: [name, 'x'] }, scheme: { type: 'block', orderBy: name } },
    {
      kind: 'bootstrap',
      statistic: { type: 'coefficients', response: 'y', model: { type: 'linear', interactions: [[name, 'x']] } },
    },
  ]
  expect(documents('mean').map(renamed)).toEqual(documents('new name'))
})

it('renames a column in a formula, but not a function or a text', () => {
  const statistic = { type: 'formula', formula: 'mean(mean where g == "mean") / sd(`mean` + means)' }
  expect(renamed({ kind: 'bootstrap', statistic }).statistic.formula).toBe(
    'mean(`new name` where g == "mean") / sd(`new name` + means)',
  )
})
