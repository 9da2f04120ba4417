import { summariseColumn } from '@engine/table/summarise'
import type { TableSummary } from '@shared/contracts/table'
import { counted, grouped, listed } from '@shared/contracts/wording'
import type { ReportTable } from '@shared/report/report'
import { JSON_FLAG, type Command } from './command'
import { loadData } from './load-data'
import { textTable, warningLines } from './text-table'

const MOST_COLUMNS_SHOWN = 200

export const inspect: Command = {
  summary: 'Show how a data file is read.',
  operands: ['DATA'],
  flags: JSON_FLAG,
  async run([path], flags) {
    const { table, warnings } = await loadData(path, flags)
    const summary: TableSummary = { rows: table.rows, columns: table.columns.map(summariseColumn), warnings }
    if (flags.json) return JSON.stringify(summary, null, 2)
    return [textTable(columnTable(summary)), ...warningLines(warnings)].join('\n\n')
  },
}

function columnTable({ rows, columns }: TableSummary): ReportTable {
  const unshown = columns.length - MOST_COLUMNS_SHOWN
  return {
    kind: 'table',
    id: 'columns',
    title: `${counted(rows, 'row')} and ${counted(columns.length, 'column')}`,
    caption: unshown > 0 ? `${counted(unshown, 'more column')}: --json lists them all.` : undefined,
    columns: [
      { title: 'Column' },
      { title: 'Type' },
      { title: 'Missing', format: grouped },
      { title: 'Mean' },
      { title: 'Min' },
      { title: 'Max' },
      { title: 'Levels' },
    ],
    rows: columns
      .slice(0, MOST_COLUMNS_SHOWN)
      .map(({ name, type, missing, mean, min, max, levels = [], levelCount = 0 }) => {
        const levelText = levelCount > 4 ? counted(levelCount, 'level') : listed(levels)
        return [name, type, missing, mean, min, max, levelText]
      }),
  }
}
