import type { WorkedColumn } from '@engine/editing/work-out'
import { sameItems } from '@engine/math/arrays'
import { summariseColumn } from '@engine/table/summarise'
import type { GridColumn, TableChange } from '@shared/contracts/ipc/table'

/** Keeps the window's column summaries up to date, and sends as little as it can: a table may have 120,000. */
export class ColumnChanges {
  private columns: WorkedColumn[] = []
  private summaries: GridColumn[] = []

  all(columns: WorkedColumn[]): GridColumn[] {
    this.since(columns)
    return this.summaries
  }

  /** No edit reorders columns, so one that stays is as far from the start or from the end as it was. */
  since(columns: WorkedColumn[]): TableChange['columns'] {
    const { columns: before, summaries: known } = this
    const shift = before.length - columns.length
    const parts: TableChange['columns'] = []
    this.columns = columns
    this.summaries = columns.map((column, at) => {
      const kept = before[at] === column ? at : before[at + shift] === column ? at + shift : undefined
      const summary = kept === undefined ? describe(column) : known[kept]
      const start = kept ?? (at < known.length && differsOnlyInFigures(known[at], summary) ? at : undefined)
      const figures =
        kept === undefined ? [summary.missing, summary.mean, summary.min, summary.max].map(Number) : undefined
      const last = parts.at(-1)
      if (start === undefined) parts.push(summary)
      else if (last && 'start' in last && last.start + last.count === start && !last.figures === !figures) {
        last.count++
        last.figures?.push(...(figures ?? []))
      } else parts.push({ start, count: 1, ...(figures && { figures }) })
      return summary
    })
    return parts
  }
}

function describe(column: WorkedColumn): GridColumn {
  const summary = summariseColumn(column)
  return column.formula === undefined ? summary : { ...summary, formula: column.formula }
}

const SETTLED = ['name', 'type', 'formula', 'identifier', 'subjects'] as const

/** Only a column of numbers has a mean. */
function differsOnlyInFigures(before: GridColumn, after: GridColumn): boolean {
  return (
    after.mean !== null &&
    SETTLED.every((key) => before[key] === after[key]) &&
    sameItems(before.fewValues ?? [], after.fewValues ?? [])
  )
}
