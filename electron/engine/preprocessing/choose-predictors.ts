import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { quoted, quotedList } from '@shared/contracts/wording'
import { isIdentifier } from '../table/identifiers'
import type { FindColumn } from '../table/select'
import type { Column, Table } from '../table/table'

export interface PredictorChoice {
  response: string
  predictors?: string[]
  /** The columns that the scheme uses. */
  reserved: (string | undefined)[]
}

/** The predictors named, or by default every other column that could be one. */
export function choosePredictors(
  table: Table,
  find: FindColumn,
  { response, predictors, reserved }: PredictorChoice,
): { columns: Column[]; warnings: Warning[] } {
  if (predictors) {
    if (predictors.includes(response)) {
      throw new InputError(`${quoted(response)} is the response, so it cannot also be a predictor. Remove it there.`)
    }
    return { columns: [...new Set(predictors)].map(find), warnings: [] }
  }
  const columns: Column[] = []
  const unfit: string[] = []
  for (const { name } of table.columns) {
    if (name === response || reserved.includes(name)) continue
    const column = find(name)
    if (column.type === 'date' || isIdentifier(column) || column.values.every(Number.isNaN)) unfit.push(name)
    else columns.push(column)
  }
  const why = `${quotedList(unfit)}, since dates, identifiers, notes and empty columns are not predictors unless you name them`
  if (columns.length === 0) {
    throw new InputError(`No column is left to predict from${unfit.length ? ` but ${why}` : ''}. Add a predictor.`)
  }
  return { columns, warnings: unfit.length ? [{ code: 'columns-left-out', message: `Left out ${why}.` }] : [] }
}

/** Interactions by name, as indices into the frame. Each member must be one of `predictors`. */
export function interactionIndices(
  interactions: readonly string[][],
  names: readonly string[],
  predictors: readonly number[],
): number[][] {
  return interactions.map((members) =>
    members.map((name) => {
      const index = names.indexOf(name)
      if (predictors.includes(index)) return index
      throw new InputError(`${quoted(name)} is in an interaction but is not a predictor. Add it to the predictors.`)
    }),
  )
}
