import { replaceColumn, type Patch } from '@engine/editing/patch'
import { emptyColumns, type SheetColumn } from '@engine/editing/sheet'
import type { Change, SheetEditor } from '@engine/editing/sheet-editor'
import { indices, sharedFloats } from '@engine/math/arrays'
import { asCategory } from '@engine/table/levels'
import type { Column } from '@engine/table/table'
import type { ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import type { Block, Span } from '@shared/contracts/page'
import { quoted } from '@shared/contracts/wording'
import { checkSize } from '../../files/import/limits'
import { readTexts } from './read-texts'

export function rowsAt(editor: SheetEditor, { start, count }: Span): Int32Array {
  return indices(count).map((offset) => editor.rowAt(start + offset))
}

/** Puts rows of text into the sheet from the block's first cell on, or one text into all of the block. */
export function writeCells(
  editor: SheetEditor,
  selected: Block,
  texts: string[][],
  answers: ImportOptions = {},
): Omit<Change, 'label'> & { notes: string[] } {
  const { sheet } = editor.revision
  const width = texts.reduce((most, { length }) => Math.max(most, length), 0)
  const single = texts.length === 1 && width === 1
  const clearing = single && texts[0][0].trim() === ''
  const extent = (span: Span, given: number, size: number): Span => ({
    start: span.start,
    count: clearing ? Math.min(span.count, size - span.start) : single ? span.count : given,
  })
  const block = {
    rows: extent(selected.rows, texts.length, sheet.rows),
    columns: extent(selected.columns, width, sheet.columns.length),
  }
  if (block.rows.count < 1 || block.columns.count < 1) return { patches: [], notes: [] }

  const moreRows = Math.max(0, block.rows.start + block.rows.count - sheet.rows)
  const moreColumns = Math.max(0, block.columns.start + block.columns.count - sheet.columns.length)
  const size = sheet.rows + moreRows
  checkSize(size, sheet.columns.length + moreColumns)
  const added = moreColumns ? emptyColumns(sheet, moreColumns) : []
  const growth: Patch[] = [{ kind: 'columns', at: sheet.columns.length, remove: 0, insert: added }]
  if (moreRows) growth.push({ kind: 'insertRows', rows: indices(moreRows).map((row) => sheet.rows + row) })

  const rows = rowsAt(editor, block.rows)
  const notes: string[] = []
  const patches = Array.from({ length: block.columns.count }, (_, offset): Patch[] => {
    const at = block.columns.start + offset
    const column = sheet.columns.at(at) ?? added[at - sheet.columns.length]
    if (column.formula !== undefined) {
      if (clearing && block.columns.count > 1) return []
      throw new InputError(`${quoted(column.name)} is computed from a formula. Change the formula instead.`)
    }
    if (clearing) return [cellsPatch(at, column, rows, { ...column, values: Float64Array.of(NaN), levels: [] })]
    const read = readTexts(column, single ? texts[0] : texts.map((cells) => cells[offset] ?? ''), answers)
    notes.push(...read.notes)
    if (read.column.type === column.type) return [cellsPatch(at, column, rows, read.column)]
    const converted = convertedTo(read.column.type, column, size)
    return [replaceColumn(at, converted), cellsPatch(at, converted, rows, read.column)]
  }).flat()
  return { patches: patches.length ? [...growth, ...patches] : [], notes, block, byHand: true }
}

/** Only an empty column takes a type other than category from what is typed into it. */
function convertedTo(type: Column['type'], column: SheetColumn, size: number): SheetColumn {
  const values = sharedFloats(size).fill(NaN)
  values.set(column.values)
  return type === 'category'
    ? { ...column, ...asCategory({ ...column, values }) }
    : { ...column, type, values, levels: [] }
}

function cellsPatch(at: number, column: Column, rows: Int32Array, read: Column): Patch {
  const wanted = new Set(read.levels)
  const codes = new Map<string, number>()
  column.levels.forEach((level, code) => wanted.has(level) && codes.set(level, code))
  const fresh = read.levels.filter((level) => !codes.has(level))
  fresh.forEach((level, index) => codes.set(level, column.levels.length + index))

  const coded = read.type === 'category' ? read.values.map((code) => codes.get(read.levels[code]) ?? NaN) : read.values
  const values = coded.length === 1 ? new Float64Array(rows.length).fill(coded[0]) : coded
  return { kind: 'cells', at, rows, values, levels: fresh.length ? column.levels.concat(fresh) : column.levels }
}
