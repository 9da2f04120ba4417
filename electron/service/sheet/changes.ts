import { renameInFormula } from '@engine/editing/formula-names'
import { replaceColumn, type Patch } from '@engine/editing/patch'
import { emptyColumns, NO_VALUES, type Sheet, type SheetColumn } from '@engine/editing/sheet'
import type { Change, SheetEditor } from '@engine/editing/sheet-editor'
import type { Edit, EditOf } from '@shared/contracts/edit'
import { InputError } from '@shared/contracts/input-error'
import { counted, quoted } from '@shared/contracts/wording'
import { checkSize } from '../../files/import/limits'
import { textOf } from '../../files/import/values/cells'
import { cellsOfText } from './clipboard-text'
import { retyped } from './read-texts'
import { rowsAt, writeCells } from './write-cells'

type Kind = Exclude<Edit['kind'], 'sort' | 'undo' | 'redo'>
type Planned = Change & { notes?: string[] }

/** What an edit would do to the sheet. Throws a `Question` where text could be lost or misread. */
export function changeFor(editor: SheetEditor, edit: EditOf<Kind>): Planned {
  return PLANNERS[edit.kind](edit as never, editor.revision.sheet, editor)
}

const PLANNERS: { [K in Kind]: (edit: EditOf<K>, sheet: Sheet, editor: SheetEditor) => Planned } = {
  fill: ({ block, text, answers }, _sheet, editor) => ({
    label: text ? 'typing' : 'clearing cells',
    ...writeCells(editor, block, [[text]], answers),
  }),
  paste: ({ block, text, answers }, _sheet, editor) => ({
    label: 'pasting',
    ...writeCells(editor, block, cellsOfText(text), answers),
  }),
  insertRows({ rows }, sheet, { sort }) {
    if (sort) throw new InputError('A new row has no place in a sorted view. Remove the sort first.')
    checkSize(sheet.rows + rows.count, sheet.columns.length)
    const added = Int32Array.from({ length: rows.count }, (_, i) => Math.min(rows.start, sheet.rows) + i)
    return byHand(`inserting ${counted(rows.count, 'row')}`, { kind: 'insertRows', rows: added })
  },
  deleteRows({ rows: span }, sheet, editor) {
    const rows = rowsAt(editor, span)
      .filter((row) => row < sheet.rows)
      .sort()
    return byHand(`deleting ${counted(rows.length, 'row')}`, { kind: 'deleteRows', rows })
  },
  insertColumns({ columns: { start, count } }, sheet) {
    checkSize(sheet.rows, sheet.columns.length + count)
    return byHand(`inserting ${counted(count, 'column')}`, insertion(sheet, start, emptyColumns(sheet, count)))
  },
  deleteColumns({ columns: { start, count } }, { columns }) {
    const remove = Math.min(count, columns.length - start)
    if (remove >= columns.length) throw new InputError('A table needs at least one column. Insert another first.')
    return byHand(`deleting ${counted(remove, 'column')}`, { kind: 'columns', at: start, remove, insert: [] })
  },
  rename({ column: at, name }, sheet) {
    const column = sheet.columns[at]
    if (textOf(name) === column.name) return { label: 'renaming', patches: [] }
    const rename = { from: column.name, to: freeName(sheet, name) }
    const patches = [replaceColumn(at, { ...column, name: rename.to, origin: column.origin ?? column.name })]
    sheet.columns.forEach((other, index) => {
      const formula = other.formula && renameInFormula(other.formula, rename)
      if (formula !== other.formula) patches.push(replaceColumn(index, { ...other, formula }))
    })
    if (sheet.filter) patches.push({ kind: 'filter', formula: renameInFormula(sheet.filter, rename) })
    return { label: 'renaming', patches, rename }
  },
  retype({ column: at, type, answers }, { columns }, { view }) {
    const label = 'changing the type'
    if (view.columns[at].type === type) return { label, patches: [] }
    if (columns[at].formula === undefined) {
      const { column, notes } = retyped(view.columns[at], type, answers)
      return { label, patches: [replaceColumn(at, column)], notes }
    }
    if (type !== 'category' && !columns[at].retyped) {
      throw new InputError(`The formula of ${quoted(columns[at].name)} does not give ${type}s. Change the formula.`)
    }
    return { label, patches: [replaceColumn(at, { ...columns[at], retyped: type === 'category' })] }
  },
  baseline: ({ column, level }, { columns }) => ({
    label: 'choosing the baseline',
    patches: [replaceColumn(column, { ...columns[column], baseline: level })],
  }),
  addComputed({ column, name, formula }, sheet) {
    checkSize(sheet.rows, sheet.columns.length + 1)
    const added: SheetColumn = { name: freeName(sheet, name), formula, type: 'number', values: NO_VALUES, levels: [] }
    return { label: 'adding a computed column', patches: [insertion(sheet, column, [added])] }
  },
  setFormula: ({ column, formula }, { columns }) => ({
    label: 'changing the formula',
    patches: [replaceColumn(column, { ...columns[column], formula, values: NO_VALUES })],
  }),
  filter: ({ formula }, { filter }) => ({
    label: 'changing the filter',
    patches: formula === filter ? [] : [{ kind: 'filter', formula }],
  }),
}

function byHand(label: string, patch: Patch): Planned {
  return { label, patches: [patch], byHand: true }
}

function insertion({ columns }: Sheet, at: number, insert: SheetColumn[]): Patch {
  return { kind: 'columns', at: Math.min(at, columns.length), remove: 0, insert }
}

function freeName({ columns }: Sheet, typed: string): string {
  const name = textOf(typed).replace(/\s+/g, ' ')
  if (!name) throw new InputError('A column needs a name. Type one.')
  if (columns.some((column) => column.name === name)) {
    throw new InputError(`There is already a column named ${quoted(name)}. Choose another name.`)
  }
  return name
}
