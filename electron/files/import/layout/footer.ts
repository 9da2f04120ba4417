import { isValue } from '../columns/evidence'
import { isLabelled } from './header'
import type { Body, Shape } from './shapes'

const SUMMARY =
  /^((grand|sub|overall)[- ]?)?(totals?|totale|sums?|summe|gesamt|somme|suma|totaal|mean|average|avg|median|mittelwert|moyenne|sd|st\.?d\.? ?(dev\.?)?|count|min|max|合計|合计|总计|итого)( ?\(.*\))?:?$/i
const PROSE = /^[#*†`]|: |^(notes?|sources?)\b|^\(.*\)$|^(\S+ ){4}/i

/** The last rows that are totals or notes, from the last rows of the file. `whole` says that these are all its data. */
export function findFooter(shapes: Shape[], body: Body, whole: boolean): Shape[] {
  let start = shapes.length
  while (start > 1) {
    const rest = shapes.slice(0, start)
    const last = rest[start - 1]
    const count = isSummary(last, body) || (whole && isSum(last, rest.slice(0, -1), body)) ? 1 : notesAtEnd(rest, body)
    if (count === 0) break
    start -= count
  }
  return shapes.slice(start)
}

function isSummary(shape: Shape, body: Body): boolean {
  const label = shape.texts.findIndex(Boolean)
  return (
    label >= 0 &&
    SUMMARY.test(shape.texts[label]) &&
    !body.recurs(shape, label) &&
    (body.values(shape) > 0 || body.oddWords(shape) > 0)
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
    PROSE.test(shape.texts.find(Boolean) ?? '') ||
    (body.filled > 1 && body.oddWords(shape) > 0)
  return run.length < shapes.length - 1 && run.some(readsAsNote) ? run.length : 0
}
