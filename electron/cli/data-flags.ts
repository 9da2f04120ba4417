import { importOptionsSchema, SEPARATORS, type ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import type { Flag, Flags, FlagValues } from './command'

interface DataFlag extends Flag {
  name: string
  /** From the flag's values, in order, to the option's. */
  read?: (texts: string[]) => unknown
}

const FLAGS: Record<keyof ImportOptions, DataFlag> = {
  sheet: { name: 'sheet', value: 'NAME', help: 'The sheet of a workbook.' },
  headerRow: {
    name: 'header-row',
    value: 'N',
    help: 'The number of the row with the column names, or none.',
    read: ([row]) => (row === 'none' ? 0 : Number(row)),
  },
  separator: {
    name: 'separator',
    value: 'NAME',
    help: 'comma, semicolon, tab, pipe or space.',
    read: markName(SEPARATORS),
  },
  decimal: { name: 'decimal', value: 'MARK', help: 'point or comma.', read: markName({ point: '.', comma: ',' }) },
  decimals: {
    name: 'decimal-of',
    value: 'COLUMN=MARK',
    multiple: true,
    help: 'point or comma, for one column.',
    read: byColumn,
  },
  encoding: {
    name: 'encoding',
    value: 'NAME',
    help: 'utf-8, utf-16le, windows-1252, macintosh, shift_jis and others.',
    read: ([name]) => name.toLowerCase(),
  },
  dateOrder: { name: 'date-order', value: 'ORDER', help: 'dmy, mdy or ymd.' },
  types: {
    name: 'type',
    value: 'COLUMN=TYPE',
    multiple: true,
    help: 'number, category or date. Repeat it for more columns.',
    read: byColumn,
  },
  transpose: { name: 'transpose', help: 'The variables are in rows.' },
  missing: {
    name: 'missing',
    value: 'TEXT',
    multiple: true,
    help: 'Another spelling of a missing value, such as -999. Repeat it for more.',
    read: (texts) => texts,
  },
  naText: { name: 'na-text', value: 'MEANING', help: 'missing or level: what NA means in a column of text.' },
  letterCase: { name: 'letter-case', value: 'RULE', help: 'keep or merge categories that differ only in case.' },
  trimRows: { name: 'trim-rows', help: 'Cut long rows: leave out values beyond the last column name.' },
  keepFooter: { name: 'keep-footer', help: 'Read as data what looks like totals or notes below the table.' },
}

export const DATA_FLAGS: Flags = Object.fromEntries(Object.values(FLAGS).map((flag) => [flag.name, flag]))

function byColumn(pairs: string[]): Record<string, string> {
  return Object.fromEntries(pairs.map((pair) => pair.split(/=(?=[^=]*$)/)))
}

/** Lets a mark be given as itself or by its name. */
function markName(marks: Record<string, string>): DataFlag['read'] {
  return ([text]) => Object.keys(marks).find((name) => marks[name] === text.replace('\\t', '\t')) ?? text
}

export function importOptionsOf(values: FlagValues): ImportOptions {
  const given = Object.entries(FLAGS).flatMap(([key, { name, read }]) => {
    const value = values[name]
    return value === undefined ? [] : [[key, read ? read([value].flat().map(String)) : value]]
  })
  const { data, error } = importOptionsSchema.safeParse(Object.fromEntries(given))
  if (data) return data
  const [issue] = error.issues
  const { name, value, help } = FLAGS[issue.path[0] as keyof ImportOptions]
  const allowed = issue.code === 'invalid_value' ? `one of ${issue.values.join(', ')}.` : help
  throw new InputError(`${quoted(String(values[name]))} does not suit --${name} ${value}: ${allowed}`)
}

/** The flags that make a change to the import options. */
export function flagsFor(change: ImportOptions): string {
  const words = Object.entries(change).flatMap(([key, setting]) => {
    const flag = `--${FLAGS[key as keyof ImportOptions].name}`
    if (typeof setting === 'boolean') return setting ? [flag] : []
    if (Array.isArray(setting)) return setting.flatMap((text) => [flag, text])
    if (typeof setting === 'object') return Object.entries(setting).flatMap((pair) => [flag, pair.join('=')])
    return [flag, String(setting)]
  })
  return words.map((word) => (/^[\w=.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ')
}
