import type { Warning } from '@shared/contracts/warning'
import { listed, quoted } from '@shared/contracts/wording'
import { detached } from '../values/cells'

/** A name that marks the column as an identifier, so that it is no predictor by default. */
export const ROW_NAMES = 'row'

/** Names that are all distinct and none empty. One that was already so is never changed. */
export function uniqueNames(given: readonly string[]): string[] {
  const taken = new Set(given)
  const seen = new Set<string>()
  const suffixes = new Map<string, number>()
  return given.map((name, index) => {
    let unique = name || `column_${index + 1}`
    if (!name || seen.has(name)) {
      const stem = unique
      let suffix = suffixes.get(stem) ?? 1
      while (taken.has(unique)) unique = `${stem}_${++suffix}`
      suffixes.set(stem, suffix)
      taken.add(unique)
    }
    seen.add(name)
    return detached(unique)
  })
}

export function renamingNotes(columns: { given: string; name: string }[]): Warning[] {
  const changes = columns
    .filter(({ given, name }) => given !== name)
    .map(
      ({ given, name }) => `${given ? `a repeated ${quoted(given)}` : 'a column with no name'} is now ${quoted(name)}`,
    )
  return changes.length
    ? [{ code: 'renamed-columns', message: `Each column needs a name of its own: ${listed(changes)}.` }]
    : []
}
