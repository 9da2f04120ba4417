import type { Rename } from '@shared/contracts/edit'
import type { Block } from '@shared/contracts/page'
import { orderOf } from '../math/order'
import { applyPatches, type Patch } from './patch'
import type { Sheet } from './sheet'
import { viewOf, type SheetView } from './sheet-view'

const MOST_STEPS = 500

export interface Change {
  /** Completes "Undo …". */
  label: string
  patches: Patch[]
  /** Whether a reload from the source would lose it. */
  byHand?: boolean
  rename?: Rename
  block?: Block
}

export interface Revision {
  sheet: Sheet
  version: string
  edited: boolean
}

type Step = Change & Omit<Revision, 'sheet'>

export interface Sort {
  name: string
  descending: boolean
}

/** A sheet with its history and the order in which it is shown. A change that breaks a formula changes nothing. */
export class SheetEditor {
  view: SheetView
  sort?: Sort
  readonly past: Step[] = []
  readonly future: Step[] = []
  /** As in a spreadsheet, a row stays where it is while its cells are edited. */
  private order?: Int32Array

  constructor(public revision: Revision) {
    this.view = viewOf(revision.sheet)
  }

  apply(change: Change, version: string): void {
    this.past.push(this.take({ ...change, version, edited: this.revision.edited || change.byHand === true }))
    this.future.length = 0
    if (this.past.length > MOST_STEPS) this.past.shift()
  }

  /** Gives the change that it made, if there was one to make. */
  travel(direction: 'undo' | 'redo'): Change | undefined {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past]
    const step = from.at(-1)
    if (step) to.push(this.take(step))
    return from.pop()
  }

  sortBy(sort?: Sort): void {
    const column = sort && this.view.columns.find(({ name }) => name === sort.name)
    const sign = sort?.descending ? -1 : 1
    this.sort = column && sort
    this.order = column && orderOf(column.values.map((value) => (Number.isNaN(value) ? Infinity : sign * value)))
  }

  /** The row of the sheet that is shown at this place. */
  rowAt(shown: number): number {
    return this.order?.[shown] ?? shown
  }

  private take(step: Step): Step {
    const { sheet: before, ...left } = this.revision
    const { sheet, inverse } = applyPatches(before, step.patches)
    this.view = viewOf(sheet, this.view)
    this.revision = { sheet, version: step.version, edited: step.edited }

    const { rename } = step
    if (rename && this.sort?.name === rename.from) this.sort = { ...this.sort, name: rename.to }
    const { sort } = this
    if (sort && (sheet.rows !== before.rows || !sheet.columns.some(({ name }) => name === sort.name))) this.sortBy(sort)
    return { ...step, ...left, patches: inverse, rename: rename && { from: rename.to, to: rename.from } }
  }
}
