import { importFile } from '../../../electron/files/import/import-file'
import { writeTable } from '../../../electron/files/export/write-tables'
import { readProject } from '../../../electron/files/project/read-project'
import { writeProject } from '../../../electron/files/project/write-project'
import { OpenSheet } from '../../../electron/service/sheet/open-sheet'
import { INPUTS } from './inputs.mts'

export const read = async (path) => (await importFile(path)).table
const provenance = { name: 'bench', options: {}, warnings: [] }
const projectOf = (sheet) => ({ sheet, version: 'bench', edited: false, provenance, analyses: [] })

const exporting = (format) => async (table, stem) => {
  const path = `${stem}-bootfold.${format}`
  await writeTable({ path, format, title: 'Table', table })
  return () => read(path)
}

/** With the summaries for the grid's headings, which pandas does not compute. */
const editing = (edit) => ({
  peers: ['pandas'],
  inputs: ['small', 'mixed', 'wide'],
  prepare(table) {
    const sheet = new OpenSheet(projectOf(table))
    sheet.summary()
    return sheet
  },
  run(sheet) {
    sheet.edit({ edit, version: 'edited' })
    return sheet.editor.view.table
  },
})

/**
 * `run` is timed. It gives the table to check, or a function that reads back what it wrote. A task runs
 * whenever the one that it `feeds` with files does.
 */
export const TASKS = {
  'CSV import': {
    peers: ['pandas'],
    inputs: Object.keys(INPUTS).filter((input) => input !== 'sheet'),
    run: (_, stem) => read(`${stem}.csv`),
  },
  'CSV export': { peers: ['pandas'], inputs: ['small', 'mixed', 'timestamps'], run: exporting('csv') },
  'xlsx export': { feeds: 'xlsx import', peers: ['pandas', 'R'], inputs: ['small', 'sheet'], run: exporting('xlsx') },
  'xlsx import': { peers: ['pandas', 'R'], inputs: ['small', 'sheet'], run: (_, stem) => read(`${stem}-r.xlsx`) },
  'project save': {
    feeds: 'project open',
    peers: ['R'],
    inputs: ['small', 'mixed', 'wide'],
    async run(table, stem) {
      await writeProject({ path: `${stem}.bootfold`, project: projectOf(table) })
      return table
    },
  },
  'project open': {
    peers: ['R'],
    inputs: ['small', 'mixed', 'wide'],
    run: async (_, stem) => (await readProject(`${stem}.bootfold`)).sheet,
  },
  'computed column': editing({ kind: 'addComputed', column: 0, name: 'y', formula: 'log(abs(x1) + 1) * x5' }),
  filter: editing({ kind: 'filter', formula: 'x1 > -1 and x5 < 1' }),
  'row deletion': editing({ kind: 'deleteRows', rows: { start: 7, count: 1 } }),
}
