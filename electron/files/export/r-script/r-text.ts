import type { Column } from '@engine/table/table'

const LINE = 100
const MOST_WRAPPED = 500
const PER_STATEMENT = 200

/** An R string of plain ASCII, which reads the same in every locale. R cannot hold a NUL or half a character. */
export function rString(text: string): string {
  const escaped = text
    .replace(/[\0\p{Cs}]/gu, '\ufffd')
    .replace(/["\\]/g, '\\$&')
    .replace(/[^ -~]/gu, (char) => `\\U{${char.codePointAt(0)?.toString(16)}}`)
  return `"${escaped}"`
}

/** A comment that no character of the text can end. */
export function rComment(text: string): string {
  return wrapped(text.split(/[\s\p{C}]+/u), ' ', '# ').replace(/^/, '# ')
}

function rNumber(value: number | null | undefined): string {
  return Number.isFinite(value) ? String(value) : 'NA'
}

/** `name(items)`, on as many lines as it takes. */
export function rCall(name: string, items: string[]): string {
  const body = wrapped(items, ', ', '  ')
  return body.length > LINE - 20 ? `${name}(\n  ${body}\n)` : `${name}(${body})`
}

export const rStrings = (texts: string[]): string => rCall('c', texts.map(rString))
export const rNumbers = (values: ArrayLike<number | null | undefined>): string =>
  rCall('c', Array.from(values, rNumber))

/**
 * Rscript parses a statement afresh at each of its lines, so its time grows with the square of the length. A long
 * vector is therefore filled in by many statements of one line.
 */
export function rAssign(target: string, values: ArrayLike<number | null | undefined>, wraps = true): string {
  if (wraps && values.length > 0 && values.length <= MOST_WRAPPED) return `${target} <- ${rNumbers(values)}`
  const items = Array.from(values, rNumber)
  if (items.length <= PER_STATEMENT) return `${target} <- ${items.length ? `c(${items.join()})` : 'numeric()'}`
  const lines = [`${target} <- numeric(${items.length})`]
  for (let from = 0; from < items.length; from += PER_STATEMENT) {
    const part = items.slice(from, from + PER_STATEMENT)
    lines.push(`${target}[${from + 1}:${from + part.length}] <- c(${part.join()})`)
  }
  return lines.join('\n')
}

/** A list of any length, with a statement or more for each entry: numbers, or a piece of R. */
export function rEntries(name: string, count: number, entryAt: (index: number) => ArrayLike<number> | string): string {
  const entries = Array.from({ length: count }, (_, index) => {
    const [target, entry] = [`${name}[[${index + 1}]]`, entryAt(index)]
    return typeof entry === 'string' ? `${target} <- ${entry}` : rAssign(target, entry, count < 10)
  })
  return [`${name} <- list()`, ...entries].join('\n')
}

/** Indices from 0, as R's from 1, with runs written as `from:to`. */
export function rRows(rows: ArrayLike<number>): string {
  const items: string[] = []
  for (let from = 0, to = 0; from < rows.length; from = ++to) {
    while (rows[to + 1] === rows[to] + 1) to++
    items.push(to > from ? `${rows[from] + 1}:${rows[to] + 1}` : String(rows[from] + 1))
  }
  return items.length === 1 ? items[0] : rCall('c', items)
}

/** One item to a line. */
export function rList(items: string[], name = 'list'): string {
  return `${name}(\n${items.map((item) => item.replace(/^/gm, '  ')).join(',\n')}\n)`
}

/** A name is never code: one that is more than a plain word is looked up as a string. */
export function rColumn(frame: string, name: string): string {
  const reserved = /^(if|else|repeat|while|function|for|in|next|break|TRUE|FALSE|NULL|Inf|NaN|NA(_\w+_)?)$/
  return /^[a-z]\w*$/i.test(name) && !reserved.test(name) ? `${frame}$${name}` : `${frame}[[${rString(name)}]]`
}

export type DataColumn = Pick<Column, 'name' | 'values' | 'levels'>

export function rData(columns: DataColumn[]): string {
  const lines = columns.map(({ name, values, levels }) => {
    const target = rColumn('data', name)
    if (levels.length === 0) return rAssign(target, values)
    const codes = rAssign(
      'codes',
      values.map((code) => code + 1),
    )
    return `${codes}\n${target} <- factor(codes, 1:${levels.length}, ${rStrings(levels)})`
  })
  return ['data <- list()', ...lines, 'data <- list2DF(data)', 'n <- nrow(data)'].join('\n')
}

function wrapped(items: string[], separator: string, indent: string): string {
  let width = 0
  const parts = items.map((item, i) => {
    const breaks = i > 0 && width + item.length > LINE
    width = (breaks ? 0 : width) + item.length + separator.length
    return i === 0 ? item : breaks ? `${separator.trimEnd()}\n${indent}${item}` : separator + item
  })
  return parts.join('')
}
