import { isValue } from '../values/content'
import { isLabelled } from './header'
import type { Body, Shape } from './shapes'

const SUMMARY =
  /^((grand|sub|overall)[- ]?)?(totals?|totale|sums?|summe|gesamt|somme|suma|totaal|mean|average|avg|median|mittelwert|moyenne|st\.?d\.? ?dev\.?|合計|合计|总计|итого)( ?\(.*\))?:?$/i
const PROSE = /^[#*†`!]|: |^(notes?|sources?)\b|^\(.*\)$/i
/** These are also names and codes. */
const WEAK_SUMMARY = /^(sd|std|se|count|min|max):?$/i

/** The last rows that are totals or notes, from the last rows of the file. `whole` says that these are all its data. */
export function findFooter(shapes: Shape[], body: Body, whole: boolean): Shape[] {
  let start = shapes.length
  while (start > 1) {
    const rest = shapes.slice(0, start)
    const last = rest[start - 1]
    const count =
      isSummary(last, shapes, body) || (whole && isSum(last, rest.slice(0, -1), body)) ? 1 : notesAtEnd(rest, body)
    if (count === 0) break
    start -= count
  }
  return shapes.slice(start)
}

function isSummary(shape: Shape, shapes: Shape[], body: Body): boolean {
  const column = shape.texts.findIndex(Boolean)
  if (column < 0 || body.recurs(shape, column) || body.values(shape) + body.oddWords(shape) === 0) return false
  if (SUMMARY.test(shape.texts[column])) return true
  const isCompanion = ({ row, texts }: Shape): boolean =>
    Math.abs(row - shape.row) === 1 && [SUMMARY, WEAK_SUMMARY].some((label) => label.test(texts[column]))
  return (
    WEAK_SUMMARY.test(shape.texts[column]) &&
    (shape.afterBlank || body.typed.includes(column) || shapes.some(isCompanion))
  )
}

/** A note's opening, or a sentence in a column of short labels. */
function isProse({ texts }: Shape, data: Shape[]): boolean {
  const column = texts.findIndex(Boolean)
  const words = (text = ''): number => text.split(' ').length
  const isUnlike = (test: (text: string) => boolean): boolean => !data.some((other) => test(other.texts[column] ?? ''))
  return (
    (PROSE.test(texts[column]) && isUnlike((text) => PROSE.test(text))) ||
    (words(texts[column]) > 4 && isUnlike((text) => words(text) > 2))
  )
}

/** A totals row with no label, or with one in another language, gives itself away by its sums. */
function isSum(shape: Shape, above: Shape[], body: Body): boolean {
  const columns = body.typed.filter((column) => isValue(shape.contents[column]))
  const numberIn = ({ contents }: Shape, column: number, mark: 'point' | 'comma'): number => {
    const content = contents[column]
    return isValue(content) && 'form' in content ? content[mark] : 0
  }
  const addsUp = (column: number): boolean =>
    (['point', 'comma'] as const).some((mark) => {
      const terms = above.map((other) => numberIn(other, column, mark)).filter((term) => term !== 0)
      return (
        terms.length > 2 && Math.abs(terms.reduce((sum, term) => sum + term) / numberIn(shape, column, mark) - 1) < 1e-9
      )
    })
  const unlike = shape.filled < body.filled || body.oddWords(shape) > 0 || (columns.length > 1 && above.length > 5)
  return unlike && columns.length > 0 && columns.every(addsUp)
}

/** A run of sparse rows with no values. One must read as a note, or they are only rows whose values are missing. */
function notesAtEnd(shapes: Shape[], body: Body): number {
  const run: Shape[] = []
  for (const shape of shapes.slice(1).reverse()) {
    const sparse =
      shape.filled <= Math.max(1, body.filled / 2) ||
      shape.afterBlank ||
      (PROSE.test(shape.texts[0]) && body.oddWords(shape) > 0)
    if (
      !(body.values(shape) === 0 && sparse && shape.contents.includes('word')) &&
      !(isLabelled(shape) && shape.filled <= 2)
    )
      break
    run.push(shape)
    if (shape.afterBlank) break
  }
  if (body.typed.length === 0 && (body.filled === 1 || run.some(({ filled }) => filled >= body.filled))) return 0
  const readsAsNote = (shape: Shape): boolean =>
    shape.afterBlank ||
    isLabelled(shape) ||
    isProse(shape, shapes.slice(0, -run.length)) ||
    (body.filled > 1 && body.oddWords(shape) > 0)
  return run.length < shapes.length - 1 && run.some(readsAsNote) ? run.length : 0
}
