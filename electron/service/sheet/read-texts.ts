import type { SheetColumn } from '@engine/editing/sheet'
import { sharedFloats } from '@engine/math/arrays'
import { asCategory } from '@engine/table/levels'
import type { Column } from '@engine/table/table'
import type { ImportOptions } from '@shared/contracts/import'
import type { ColumnType } from '@shared/contracts/table'
import type { Warning } from '@shared/contracts/warning'
import { listed, quoted } from '@shared/contracts/wording'
import { excerpt, fix } from '../../files/import/notes'
import { inferColumn, readLevel } from '../../files/import/typed-cells'

/** Stops an edit until the user has chosen one of the warning's fixes. */
export class Question extends Error {
  constructor(readonly warning: Warning) {
    super(warning.message)
  }
}

interface Read {
  column: SheetColumn
  /** What the importer assumed. */
  notes: string[]
}

/** Text that was typed or pasted into a column. An empty column takes its type from it. */
export function readTexts(target: SheetColumn, texts: string[], answers: ImportOptions): Read {
  const { name } = target
  const chosen = chosenType(name, answers)
  const isFree = !target.retyped && target.values.every(Number.isNaN)
  const type = chosen ?? (isFree ? undefined : target.type)
  if (type === 'category') return { column: asLevels(target, texts), notes: [] }

  const read = infer(name, texts, type, answers)
  const lost = chosen ? undefined : misfits(texts, read.column)
  if (!lost) return read
  const as = (answer: ColumnType): ImportOptions => ({ types: { ...answers.types, [name]: answer } })
  throw new Question({
    code: 'misfit',
    message: `${quoted(name)} holds ${read.column.type}s, and ${lost}.`,
    fixes: [fix('Make the column categories', as('category')), fix('Enter as missing', as(read.column.type))],
  })
}

export function retyped(column: SheetColumn, type: ColumnType, answers: ImportOptions = {}): Read {
  const category = asCategory(column)
  if (type === 'category') return { column: { ...column, ...category, retyped: true }, notes: [] }

  const { name, levels } = category
  const { column: read, notes } = infer(name, levels, type, answers)
  const lost = chosenType(name, answers) ? undefined : misfits(levels, read)
  if (lost) {
    const fixes = [fix('Make them missing', { types: { [name]: type } })]
    throw new Question({ code: 'misfit', message: `In ${quoted(name)}, ${lost}.`, fixes })
  }
  const values = sharedFloats(category.values.length)
  values.set(category.values.map((code) => read.values[code] ?? NaN))
  return { column: { ...column, type, values, levels: [], retyped: true }, notes }
}

function chosenType(name: string, { types = {} }: ImportOptions): ColumnType | undefined {
  return Object.hasOwn(types, name) ? types[name] : undefined
}

function infer(name: string, texts: string[], type: ColumnType | undefined, answers: ImportOptions): Read {
  const { column, warnings } = inferColumn(name, texts, { ...answers, types: type && { [name]: type } })
  const doubt = warnings.find(({ code }) => code === 'ambiguous-decimal' || code === 'ambiguous-dates')
  // Nothing has been read yet, so the sentence that says what was assumed does not apply.
  if (doubt) throw new Question({ ...doubt, message: doubt.message.replace(/ (It was|They were) read .*$/, '') })
  // These name rows of the block, not of the table, and have their own question.
  const others = warnings.filter(({ code }) => code !== 'stray-text' && code !== 'mixed-column')
  return { column, notes: others.map(({ message }) => message) }
}

/** Says which texts became missing without meaning it, if any did. */
function misfits(texts: string[], { type, values }: Column): string | undefined {
  const gaps = new Set(texts.filter((_, row) => Number.isNaN(values[row])))
  // By the rule for categories, so that a word such as "none" is asked about too.
  const lost = type === 'category' ? [] : [...gaps].filter((text) => readLevel(text) !== null)
  if (lost.length === 0) return undefined
  return `${listed(lost.map(excerpt), 3)} ${lost.length === 1 ? `is not a ${type}` : `are not ${type}s`}`
}

function asLevels({ name, levels }: Column, texts: string[]): Column {
  const hasNaLevel = levels.includes('NA')
  const codes = new Map<string, number>()
  const values = Float64Array.from(texts, (text) => {
    const level = readLevel(text, hasNaLevel)
    if (level === null) return NaN
    if (!codes.has(level)) codes.set(level, codes.size)
    return codes.get(level) ?? NaN
  })
  return { name, type: 'category', values, levels: [...codes.keys()] }
}
