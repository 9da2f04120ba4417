import { gather, sharedFloats } from '../math/arrays'
import { columnStore, type Sheet, type SheetColumn } from './sheet'

/** The smallest changes to a sheet. The one that undoes each holds only what was lost, never the table. */
export type Patch =
  | { kind: 'cells'; at: number; rows: Int32Array; values: Float64Array; levels: string[] }
  | { kind: 'columns'; at: number; remove: number; insert: SheetColumn[] }
  /** `rows` are where they end up, in rising order. `values` go column by column, and are missing if absent. */
  | { kind: 'insertRows'; rows: Int32Array; values?: Float64Array }
  | { kind: 'deleteRows'; rows: Int32Array }
  | { kind: 'filter'; formula?: string }

type PatchOf<Kind> = Extract<Patch, { kind: Kind }>

export function replaceColumn(at: number, column: SheetColumn): Patch {
  return { kind: 'columns', at, remove: 1, insert: [column] }
}

export function applyPatches(before: Sheet, patches: Patch[]): { sheet: Sheet; inverse: Patch[] } {
  const sheet = { ...before, columns: [...before.columns] }
  return { sheet, inverse: patches.map((patch) => APPLIERS[patch.kind](sheet, patch as never)).reverse() }
}

/** Each changes the draft and gives the patch that undoes it. */
const APPLIERS: { [Kind in Patch['kind']]: (draft: Sheet, patch: PatchOf<Kind>) => Patch } = {
  cells(draft, { at, rows, values, levels }) {
    const column = draft.columns[at]
    const copy = sharedFloats(draft.rows)
    copy.set(column.values)
    draft.columns[at] = { ...column, values: scatter(values, rows, copy), levels }
    return { kind: 'cells', at, rows, values: gather(column.values, rows), levels: column.levels }
  },
  columns(draft, { at, remove, insert }) {
    const removed = draft.columns.slice(at, at + remove)
    if (remove === insert.length) insert.forEach((column, index) => (draft.columns[at + index] = column))
    else draft.columns = draft.columns.slice(0, at).concat(insert, draft.columns.slice(at + remove))
    return { kind: 'columns', at, remove: insert.length, insert: removed }
  },
  insertRows(draft, { rows, values }) {
    const others = complement(rows, draft.rows + rows.length)
    const blank = new Float64Array(rows.length).fill(NaN)
    resize(draft, draft.rows + rows.length, (old, out, at) => {
      scatter(old, others, out)
      scatter(values?.subarray(at * rows.length) ?? blank, rows, out)
    })
    return { kind: 'deleteRows', rows }
  },
  deleteRows(draft, { rows }) {
    const others = complement(rows, draft.rows)
    const values = new Float64Array(rows.length * draft.columns.length)
    resize(draft, others.length, (old, out, at) => {
      gather(old, others, out)
      gather(old, rows, values.subarray(at * rows.length))
    })
    return { kind: 'insertRows', rows, values }
  },
  filter(draft, { formula }) {
    const inverse: Patch = { kind: 'filter', formula: draft.filter }
    draft.filter = formula
    return inverse
  },
}

function resize(draft: Sheet, rows: number, fill: (old: Float64Array, out: Float64Array, at: number) => void): void {
  const next = columnStore(rows, draft.columns.length)
  draft.rows = rows
  draft.columns = draft.columns.map((column, at) => {
    // A new object, since even a formula that reads no column now has other rows.
    if (column.formula !== undefined) return { ...column }
    const values = next()
    fill(column.values, values, at)
    return { ...column, values }
  })
}

function scatter(values: Float64Array, rows: Int32Array, out: Float64Array): Float64Array {
  for (let i = 0; i < rows.length; i++) out[rows[i]] = values[i]
  return out
}

function complement(rising: Int32Array, size: number): Int32Array {
  const others = new Int32Array(size - rising.length)
  for (let row = 0, skipped = 0; row < size; row++) {
    if (skipped < rising.length && rising[skipped] === row) skipped++
    else others[row - skipped] = row
  }
  return others
}
