import type { Warning } from '@shared/contracts/warning'
import { listed, quoted } from '@shared/contracts/wording'
import { isValue } from '../values/content'
import { detached } from '../values/cells'
import { COLUMNS_SEEN, type Shape } from './shapes'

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

/** A header in two rows: the upper one names the columns that the lower leaves empty, and tells repeated names apart. */
export function withGroups(names: string[], above?: Shape): string[] {
  if (!above || above.filled < 2 || names.length > COLUMNS_SEEN || above.contents.some(isValue)) return names
  return names.map((name, column) => {
    if (!name) return above.texts[column] ?? ''
    const group = above.texts.slice(0, column + 1).findLast(Boolean)
    return group && names.indexOf(name) !== names.lastIndexOf(name) ? `${group} ${name}` : name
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
