import type { ColumnRegular } from '@revolist/vue3-datagrid'
import type { ColumnSummary } from '@shared/contracts/table'
import { counted, grouped } from '@shared/contracts/wording'
import type { PageCache } from './page-cache'

/** The grid's rows hold nothing: each cell is looked up in the pages by its position. */
export function gridColumns(columns: ColumnSummary[], pages: PageCache): ColumnRegular[] {
  const cellTemplate: ColumnRegular['cellTemplate'] = (h, { rowIndex, prop }) => {
    const cell = pages.cell(rowIndex, Number(prop))
    const classes = { cell: true, [columns[Number(prop)].type]: true, missing: cell === null }
    return h('div', { class: classes }, cell === null ? 'missing' : String(cell ?? ''))
  }
  const columnTemplate: ColumnRegular['columnTemplate'] = (h, { prop }) => {
    const column = columns[Number(prop)]
    return h('div', { class: `heading ${column.type}`, title: column.name }, [
      h('div', { class: 'name truncate' }, column.name),
      h('div', { class: 'hint truncate' }, describe(column)),
    ])
  }
  return columns.map((column, prop) => ({
    prop,
    name: column.name,
    size: widthOf(column),
    cellTemplate,
    columnTemplate,
  }))
}

function describe({ type, levelCount, missing }: ColumnSummary): string {
  const kind = levelCount === undefined ? type : `${type}, ${counted(levelCount, 'level')}`
  return missing ? `${kind}, ${grouped(missing)} missing` : kind
}

function widthOf(column: ColumnSummary): number {
  const texts = [column.name, describe(column), String(column.max), ...(column.levels ?? [])]
  const longest = Math.max(...texts.map(({ length }) => length))
  return Math.round(Math.min(260, Math.max(104, 28 + 7.2 * longest)))
}
