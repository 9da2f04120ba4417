import type { Sheet, SheetColumn } from '@engine/editing/sheet'
import { viewOf } from '@engine/editing/sheet-view'
import { FormulaFault } from '@engine/editing/work-out'
import type { Warning } from '@shared/contracts/warning'
import { quoted } from '@shared/contracts/wording'
import type { Project } from '../../files/project/format'
import { Question, retyped } from './read-texts'

/** A fresh reading of the source, with the names, types, baselines, formulas and filter of the sheet before. */
export function reloaded(old: Sheet, fresh: Project, version: string): Project {
  const warnings: Warning[] = []
  const lose = (what: string): void => void warnings.push({ code: 'lost-on-reload', message: what })
  const stored = old.columns.filter(({ formula }) => formula === undefined)
  const byOrigin = new Map(stored.map((column) => [column.origin ?? column.name, column]))
  const { types = {} } = fresh.provenance.options

  const carried = fresh.sheet.columns.map((column): SheetColumn => {
    const before = byOrigin.get(column.name)
    if (!before) return column
    const { name, origin, baseline } = before
    const named = { ...column, name, origin, baseline }
    if (!before.retyped || Object.hasOwn(types, column.name)) return named
    try {
      return before.type === column.type ? { ...named, retyped: true } : retyped(named, before.type).column
    } catch (error) {
      if (!(error instanceof Question)) throw error
      lose(`${quoted(name)} was not changed to ${before.type}s again. ${error.message}`)
      return named
    }
  })

  let sheet: Sheet = { rows: fresh.sheet.rows, columns: withFormulas(carried, old), filter: old.filter }
  sheet.columns = withDistinctNames(sheet.columns, lose)
  for (let fault = faultIn(sheet); fault; fault = faultIn(sheet)) {
    const { column, message } = fault
    const formula = column === undefined ? sheet.filter : sheet.columns.find(({ name }) => name === column)?.formula
    lose(
      `Removed ${column === undefined ? 'the filter' : quoted(column)} (${formula}), which no longer works. ${message}`,
    )
    sheet =
      column === undefined
        ? { ...sheet, filter: undefined }
        : { ...sheet, columns: sheet.columns.filter(({ name }) => name !== column) }
  }
  const provenance = { ...fresh.provenance, warnings: [...warnings, ...fresh.provenance.warnings] }
  return { ...fresh, sheet, version, provenance }
}

function withFormulas(carried: SheetColumn[], old: Sheet): SheetColumn[] {
  const columns = [...carried]
  old.columns.forEach((column, at) => column.formula !== undefined && columns.splice(at, 0, { ...column }))
  return columns
}

/** The names that the user gave stay, since the analyses use them. */
function withDistinctNames(columns: SheetColumn[], lose: (what: string) => void): SheetColumn[] {
  const isGiven = ({ origin, formula }: SheetColumn): boolean => origin !== undefined || formula !== undefined
  const given = new Set(columns.filter(isGiven).map(({ name }) => name))
  const taken = new Set(columns.map(({ name }) => name))
  return columns.map((column) => {
    if (isGiven(column) || !given.has(column.name)) return column
    let name = column.name
    while (taken.has(name)) name += ' (file)'
    lose(`The file’s column ${quoted(column.name)} is named ${quoted(name)} here, since its name was taken.`)
    return { ...column, name, origin: column.name }
  })
}

function faultIn(sheet: Sheet): FormulaFault | undefined {
  try {
    return void viewOf(sheet)
  } catch (error) {
    if (error instanceof FormulaFault) return error
    throw error
  }
}
