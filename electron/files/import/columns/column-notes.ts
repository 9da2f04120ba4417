import type { ImportOptions } from '@shared/contracts/import'
import type { Warning } from '@shared/contracts/warning'
import { grouped, listed, quoted } from '@shared/contracts/wording'
import { isInfinite } from '../values/missing'
import { cautions } from './cautions'
import { namesOf, type FinishedColumn } from './finish-column'
import { questions } from './questions'
import { MOST_TEXTS_LISTED, strayNotes } from './stray-notes'

/** All that the user should know about how the values were read, with the questions first. */
export function columnNotes(columns: FinishedColumn[], options: ImportOptions): Warning[] {
  return [
    ...questions(columns, options),
    ...strayNotes(columns, options),
    ...cautions(columns, options),
    ...missingNotes(columns, true),
    ...missingNotes(columns, false),
  ]
}

function missingNotes(columns: FinishedColumn[], infinite: boolean): Warning[] {
  const totals = new Map<string, number>()
  const found = columns.filter(({ reader, categories }) => {
    const spellings = [...(categories?.missing ?? reader.missing ?? [])].filter(
      ([text]) => isInfinite(text) === infinite,
    )
    for (const [text, count] of spellings) totals.set(text, (totals.get(text) ?? 0) + count)
    return spellings.length > 0
  })
  if (found.length === 0) return []
  const counts = Array.from(totals, ([text, count]) => `${quoted(text)} (${grouped(count)})`)
  const read = `Read ${listed(counts, MOST_TEXTS_LISTED)} as missing in ${namesOf(found)}`
  return infinite
    ? [{ code: 'infinite-values', message: `${read}, since no analysis can use an infinite value.` }]
    : [{ code: 'read-as-missing', message: `${read}.` }]
}
