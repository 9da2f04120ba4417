import type { ColumnSummary } from '@shared/contracts/table'
import { conform } from './conform'
import type { Draft } from './field'
import { kindOf, settingsOf } from './kinds'
import { findColumn, scopeOf } from './scope'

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

/** A fix replaces top-level fields, and removes those that it sets to null. */
export function withFix(document: Draft, change: Draft): Draft {
  return Object.fromEntries(Object.entries({ ...document, ...change }).filter(([, value]) => value !== null))
}
