import type { Edit } from '@shared/contracts/edit'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { counted } from '@shared/contracts/wording'
import { api } from '../../api'
import { useEditing } from '../editing-store'
import { useOpening } from '../opening-store'
import type { Selection } from './selection'

export interface Command {
  label: string
  /** As it is shown, with Ctrl for Cmd. */
  keys?: string
  disabled?: boolean
  run(): unknown
}

export type GridCommands = Record<'clipboard' | 'rows' | 'columns' | 'sorting' | 'history', Command[]>

/** What can be done with the selection, in the groups of a menu. */
export function gridCommands(table: OpenTable, selection: Selection, openPanel: () => void): GridCommands {
  const editing = useEditing()
  const block = selection.block.value
  const { filled } = selection
  const { rows, columns } = block
  const { column } = selection.active.value
  const [noRows, noColumns] = [filled.rows.count < 1, filled.columns.count < 1]
  const empty = noRows || noColumns
  const some = (count: number, noun: string): string => (count > 1 ? counted(count, noun) : noun)
  const editor = (label: string, edit: Edit, disabled = false, keys?: string): Command => ({
    label,
    keys,
    disabled,
    run: () => editing.edit(edit),
  })

  const copy = (withNames: boolean): Promise<void> => editing.inTurn(() => api.copyBlock({ block: filled, withNames }))
  const clear: Edit = { kind: 'fill', block, text: '' }
  async function paste(): Promise<void> {
    const text = await editing.inTurn(() => api.readClipboard())
    // A table pasted into an untouched sheet is new data, with its column names.
    const isNewData = table.allRows === 0 && !table.undo && /\n./.test(text)
    if (isNewData) await useOpening().openText(text)
    else if (text) await editing.edit({ kind: 'paste', block, text })
  }

  const sorted = table.sort !== undefined
  const sort = (descending: boolean): Edit => ({ kind: 'sort', by: { column, descending } })
  const [below, right] = [rows, columns].map(({ start, count }) => ({ start: start + count, count }))
  return {
    clipboard: [
      { label: 'Cut', keys: 'Ctrl+X', disabled: empty, run: () => copy(false).then(() => editing.edit(clear)) },
      { label: 'Copy', keys: 'Ctrl+C', disabled: empty, run: () => copy(false) },
      { label: 'Copy with column names', keys: 'Ctrl+Shift+C', disabled: empty, run: () => copy(true) },
      { label: 'Paste', keys: 'Ctrl+V', run: paste },
      editor('Clear', clear, empty, 'Delete'),
    ],
    rows: [
      editor(`Insert ${some(rows.count, 'row')} above`, { kind: 'insertRows', rows }, sorted),
      editor(`Insert ${some(rows.count, 'row')} below`, { kind: 'insertRows', rows: below }, sorted),
      editor(`Delete ${some(filled.rows.count, 'row')}`, { kind: 'deleteRows', rows }, noRows),
    ],
    columns: [
      editor(`Insert ${some(columns.count, 'column')} to the left`, { kind: 'insertColumns', columns }),
      editor(`Insert ${some(columns.count, 'column')} to the right`, { kind: 'insertColumns', columns: right }),
      editor(`Delete ${some(filled.columns.count, 'column')}`, { kind: 'deleteColumns', columns }, noColumns),
      { label: 'Rename or change type…', keys: 'Alt+Enter', disabled: column >= table.columns.length, run: openPanel },
    ],
    sorting: [
      editor('Sort ascending', sort(false), column >= table.columns.length),
      editor('Sort descending', sort(true), column >= table.columns.length),
      ...(sorted ? [editor('Remove the sort', { kind: 'sort' })] : []),
    ],
    // Never disabled, since the edit to undo may still be on its way.
    history: [
      editor('Undo', { kind: 'undo' }, false, 'Ctrl+Z'),
      editor('Redo', { kind: 'redo' }, false, 'Ctrl+Shift+Z'),
      editor('Redo', { kind: 'redo' }, false, 'Ctrl+Y'),
    ],
  }
}

/** A key press, written as `Command.keys` is. */
export function keysOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = key === 'Backspace' ? 'Delete' : key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key
  return [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+')
}
