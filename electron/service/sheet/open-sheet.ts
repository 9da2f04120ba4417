import { SheetEditor, type Change } from '@engine/editing/sheet-editor'
import { FormulaFault } from '@engine/editing/work-out'
import type { Edit, LoggedEdit } from '@shared/contracts/edit'
import { InputError } from '@shared/contracts/input-error'
import type { EditEnd, OpenTable, TableChange, TableState } from '@shared/contracts/ipc/table'
import type { Provenance } from '@shared/contracts/project'
import { quoted } from '@shared/contracts/wording'
import type { Project } from '../../files/project/format'
import { changeFor } from './changes'
import { ColumnChanges } from './column-changes'
import { Question } from './read-texts'

/** The open table: takes the window's edits, and tells it what they changed. */
export class OpenSheet {
  readonly editor: SheetEditor
  readonly provenance: Provenance
  private readonly changes = new ColumnChanges()

  constructor({ sheet, version, edited, provenance }: Omit<Project, 'analyses'>) {
    this.editor = new SheetEditor({ sheet, version, edited })
    this.provenance = provenance
  }

  summary(): OpenTable {
    return { ...this.state(), columns: this.changes.all(this.editor.view.table.columns) }
  }

  edit(logged: LoggedEdit): EditEnd {
    try {
      const news = this.perform(logged)
      return { ...news, state: this.state(), columns: this.changes.since(this.editor.view.table.columns) }
    } catch (error) {
      if (error instanceof Question) return { question: error.warning }
      throw error instanceof FormulaFault ? this.explained(error, logged.edit) : error
    }
  }

  replay(edits: LoggedEdit[]): OpenTable {
    for (const edit of edits) this.perform(edit)
    return this.summary()
  }

  private perform({ edit, version }: LoggedEdit): Pick<TableChange, 'notes' | 'rename' | 'block'> {
    const { editor } = this
    if (edit.kind === 'sort') {
      editor.sortBy(edit.by && { name: editor.view.columns[edit.by.column].name, descending: edit.by.descending })
      return { notes: [] }
    }
    if (edit.kind === 'undo' || edit.kind === 'redo') {
      const { rename, block }: Partial<Change> = editor.travel(edit.kind) ?? {}
      return { notes: [], rename, block }
    }
    const { notes = [], ...change } = changeFor(editor, edit)
    if (change.patches.length) editor.apply(change, version)
    if ('formula' in edit) {
      const { columns, filtering } = editor.view
      notes.push(...(('column' in edit ? columns[edit.column] : filtering)?.notes ?? []))
    }
    return { notes, rename: change.rename, block: edit.kind === 'paste' ? change.block : undefined }
  }

  /** A fault in the formula that is being typed stays as it is, so that its place can be marked. */
  private explained(fault: FormulaFault, edit: Edit): InputError {
    const { columns } = this.editor.view
    const isOwn =
      edit.kind === 'filter' ||
      edit.kind === 'addComputed' ||
      (edit.kind === 'setFormula' && columns[edit.column].name === fault.column)
    if (isOwn) return fault
    const owner = fault.column === undefined ? 'the filter' : `the formula of ${quoted(fault.column)}`
    return new InputError(`Nothing was changed, since ${owner} would no longer work. Change or remove that first.`)
  }

  private state(): TableState {
    const { revision, view, sort, past, future } = this.editor
    return {
      ...this.provenance,
      version: revision.version,
      edited: revision.edited,
      rows: view.table.rows,
      allRows: revision.sheet.rows,
      filter: revision.sheet.filter,
      sort: sort && { column: view.columns.findIndex(({ name }) => name === sort.name), descending: sort.descending },
      undo: past.at(-1)?.label,
      redo: future.at(-1)?.label,
    }
  }
}
