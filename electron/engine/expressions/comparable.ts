import { quoted, quotedList } from '@shared/contracts/wording'
import { sortLevels } from '../table/levels'
import { DAY_MS, type Column } from '../table/table'
import { formulaError, type Call, type Expression } from './syntax'

/** In arithmetic a date counts in days. */
export function numbersOf(column: Column, expression: Expression): Float64Array {
  if (column.type === 'number') return column.values
  if (column.type === 'date') return column.values.map((time) => time / DAY_MS)
  const remedy =
    expression.kind === 'text'
      ? 'A column’s name goes in backticks, not quotation marks.'
      : `Compare it with a level, as in == "${column.levels[0]}".`
  throw formulaError(expression, `${quoted(column.name)} is text, where a number is needed. ${remedy}`)
}

/** Two columns of text as codes into one list of levels. */
export function onSharedLevels(columns: Column[]): { levels: string[]; codes: Float64Array[] } {
  const levels = sortLevels([...new Set(columns.flatMap((column) => column.levels))])
  const codeOf = new Map(levels.map((level, code) => [level, code]))
  const codes = columns.map((column) => {
    const recoded = column.levels.map((level) => codeOf.get(level))
    return column.values.map((value) => recoded[value] ?? value)
  })
  return { levels, codes }
}

/** The two sides of a comparison as numbers that compare in the same way. */
export function comparable(call: Call, sides: Column[]): Float64Array[] {
  const read = sides.map((side, i) => asTypeOf(sides[1 - i], side, call.args[i]))
  if (read.some(({ type }) => type !== 'category')) return read.map((side, i) => numbersOf(side, call.args[i]))
  if (call.name !== '==' && call.name !== '!=') throw formulaError(call, 'Text has no order. Compare it with == or !=.')
  return onSharedLevels(read).codes
}

/** A constant is read as the type of what it is compared with. */
function asTypeOf(other: Column, side: Column, constant: Expression): Column {
  if (constant.kind === 'text' && other.type === 'date') return asDate(side, constant.text, constant)
  if (other.type !== 'category' || (constant.kind !== 'text' && constant.kind !== 'number')) return side
  const means = (level: string): boolean =>
    constant.kind === 'text'
      ? level === constant.text
      : Number(level) === constant.value || level.toLowerCase() === side.name.toLowerCase()
  const level = other.levels.find(means)
  if (level !== undefined) return { ...side, type: 'category', values: side.values.map(() => 0), levels: [level] }
  const wanted = quoted(constant.kind === 'text' ? constant.text : side.name)
  const fault = `${quoted(other.name)} has no level ${wanted}. Its levels are ${quotedList(other.levels)}.`
  throw formulaError(constant, fault)
}

function asDate(side: Column, text: string, place: Expression): Column {
  const [, day, clock = '00:00'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::[\d.]+)?))?$/.exec(text) ?? []
  const time = Date.parse(`${day}T${clock}Z`)
  if (!day || Number.isNaN(time) || !new Date(time).toISOString().startsWith(day)) {
    throw formulaError(place, `${quoted(text)} is not a date. Write it like "2024-01-31".`)
  }
  return { ...side, type: 'date', values: side.values.map(() => time), levels: [] }
}
