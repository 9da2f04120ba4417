import { importText } from '../../../../electron/files/import/import-file'
import { OpenSheet } from '../../../../electron/service/sheet/open-sheet'
import { cellsOf } from '../../files/import/fixtures'

export const span = (start: number, count = 1) => ({ start, count })
export const block = (row: number, column: number, rows = 1, columns = 1) => ({
  rows: span(row, rows),
  columns: span(column, columns),
})

export async function projectOf(csv: string) {
  const { table, warnings } = await importText(csv)
  return {
    sheet: table,
    version: 'first',
    edited: false,
    provenance: { name: 'a.csv', options: {}, warnings },
    analyses: [],
  }
}

export async function open(csv: string) {
  const sheet = new OpenSheet(await projectOf(csv))
  sheet.summary()
  let count = 0
  const edit = (edit) => sheet.edit({ edit, version: `edit ${++count}` })
  return {
    sheet,
    edit,
    type: (row, column, text, answers?) => edit({ kind: 'fill', block: block(row, column), text, answers }),
    /** As the analyses see them. */
    cells: () => cellsOf(sheet.editor.view.table),
  }
}
