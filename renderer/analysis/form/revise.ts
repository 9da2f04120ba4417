import type { ColumnSummary, TableSummary } from '@shared/contracts/table'
import { conform } from './conform'
import type { Draft } from './field'
import { kindOf, settingsOf } from './kinds'
import { distinctCount, findColumn, scopeOf, targetOf } from './scope'

/** The document after an edit, with whatever else has to change so that it still makes sense. */
export function revise(before: Draft, edited: Draft, columns: ColumnSummary[]): Draft {
  const [old, response] = [before, edited].map(modelledResponse)
  let typed = edited
  if (old !== response) {
    // A response coded 0 and 1 is nearly always two classes.
    for (const column of [old, response].map((name) => findColumn(columns, name))) {
      if (column?.fewValues?.length === 2) typed = treatAsCategory(typed, column.name, column.name === response)
    }
  }
  const conformed = conform(typed, kindOf(typed).fields, scopeOf(typed, columns))
  return modelledResponse(conformed) === response ? conformed : revise(typed, conformed, columns)
}

/** The response of a model that can predict either numbers or classes. */
function modelledResponse(document: Draft): unknown {
  return settingsOf(document).find(
    ({ field, holder }) => field.key === 'response' && 'model' in holder && field.meta.accepts?.includes('category'),
  )?.value
}

export function treatAsCategory(document: Draft, name: string, wanted: boolean): Draft {
  const others = Object.entries(document.types ?? {}).filter(([other]) => other !== name)
  const types = wanted ? [...others, [name, 'category']] : others
  return { ...document, types: types.length ? Object.fromEntries(types) : undefined }
}

/** A new analysis that is ready to run on this table. */
export function startingDocument(kind: string, { rows, columns }: TableSummary): Draft {
  const document = revise({ kind }, { kind }, columns)
  const scope = scopeOf(document, columns)
  const { response } = scope
  if (!response) return document
  const predictors = scope.columns.filter(
    (column) => column !== response && !column.identifier && column.type !== 'date',
  )
  const manyClasses = targetOf(scope) === 'classes' && distinctCount(response) > 2
  // With nearly as many predictors as rows, an unpenalised fit says nothing.
  if (predictors.length > Math.max(10, rows / 2)) {
    return { ...document, model: { type: manyClasses ? 'nearest-centroid' : 'lasso' } }
  }
  const oneCurve = predictors.length === 1 && distinctCount(predictors[0]) === Infinity && rows >= 30
  return oneCurve && response.type === 'number'
    ? { ...document, model: { type: 'linear', degree: [1, 2, 3, 4, 5] } }
    : document
}

/** A fix replaces top-level fields, and removes those that it sets to null. */
export function withFix(document: Draft, change: Draft): Draft {
  return Object.fromEntries(Object.entries({ ...document, ...change }).filter(([, value]) => value !== null))
}
