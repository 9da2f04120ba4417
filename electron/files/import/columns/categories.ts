import { isAnswer, sortLevels } from '@engine/table/levels'
import type { ImportOptions } from '@shared/contracts/import'
import { isMissing } from '../values/missing'
import { isListed, type ColumnReader, type Occurrence } from './column-reader'

export interface Categories {
  levels: string[]
  missing: Map<string, number>
  /** Spellings that differ only in case, spacing or a final full stop, and became one level or were kept apart. */
  merged: string[][]
  keptApart: string[][]
  /** What NA was taken for, where it could be a code like the other levels. */
  doubtfulNa?: 'missing' | 'level'
}

const CASE_STYLES = [/^[a-z]+$/, /^[A-Z]+$/, /^[A-Z][a-z]+$/]
const NEEDS_FOLDING = /[^ -~]|\.$| {2}/
const REGION = /^(EU|SA|AS|AF|OC|APAC|EMEA|LATAM)$/

/** Settles the levels of a column of text, and recodes its values in place. */
export function settleCategories(
  { texts, codes, values }: ColumnReader,
  rows: number,
  options: ImportOptions,
): Categories {
  const alsoMissing = new Set(options.missing)
  const doubtfulNa = options.naText || alsoMissing.has('NA') ? undefined : naAmongCodes(texts)
  const naIsLevel = (options.naText ?? doubtfulNa) === 'level'
  const isLevel = ({ text }: Occurrence): boolean =>
    !isListed(text, alsoMissing) && (!isMissing(text) || (text === 'NA' && naIsLevel))
  const present: Occurrence[] = []
  const missing = new Map<string, number>()
  for (const found of texts) {
    if (isLevel(found)) present.push(found)
    else missing.set(found.text, found.count)
  }

  const renamed = new Map<string, string>()
  const answers = options.letterCase === 'keep' ? [] : present.filter(({ text }) => isAnswer(text))
  // "Yes" would sort before "no", and become the baseline.
  if (!CASE_STYLES.some((style) => answers.every(({ text }) => style.test(text)))) {
    for (const { text } of answers) renamed.set(text, text.toLowerCase())
  }
  const findLevel = (text: string): Occurrence | undefined => {
    const found = texts.at(codes.get(text) ?? texts.length)
    return found && isLevel(found) ? found : undefined
  }
  const [merged, keptApart]: string[][][] = [[], []]
  for (const spellings of options.letterCase === 'keep' ? [] : caseVariants(present, findLevel)) {
    const merge = options.letterCase === 'merge' || isAnswer(spellings[0])
    ;(merge ? merged : keptApart).push(spellings)
    if (merge) for (const text of spellings) renamed.set(text, renamed.get(spellings[0]) ?? spellings[0])
  }

  const distinct = present.map(({ text }) => renamed.get(text) ?? text)
  const levels = sortLevels(renamed.size ? [...new Set(distinct)] : distinct)
  const spellingsOf = new Map<string, string[]>()
  for (const [text, level] of renamed) spellingsOf.set(level, [...(spellingsOf.get(level) ?? [level]), text])
  const recoded = new Float64Array(texts.length).fill(NaN)
  // Through the reader's own map, since making another is slow where every text is distinct.
  levels.forEach((level, code) => {
    for (const text of spellingsOf.get(level) ?? [level]) recoded[codes.get(text) ?? -1] = code
  })
  for (let row = 0; row < rows; row++) if (values[row] >= 0) values[row] = recoded[values[row]]
  return { levels, missing, merged, keptApart, doubtfulNa }
}

/** Beside EU and SA it is North America. Beside other two-letter codes it could be Namibia, but seldom is. */
function naAmongCodes(texts: Occurrence[]): Categories['doubtfulNa'] {
  if (!texts.some(({ text }) => text === 'NA')) return undefined
  const others = texts.map(({ text }) => text).filter((text) => !isMissing(text) && !isAnswer(text))
  const share = (pattern: RegExp): number => others.filter((text) => pattern.test(text)).length / others.length
  if (share(REGION) >= 0.5) return 'level'
  return share(REGION) > 0 || share(/^[A-Z]{2}$/) >= 0.5 ? 'missing' : undefined
}

function fold(text: string): string {
  return (NEEDS_FOLDING.test(text) ? text.normalize('NFKC').replace(/\.+$| (?= )/g, '') : text).toLowerCase()
}

/** Each group has its commonest spelling first. */
function caseVariants(texts: Occurrence[], find: (text: string) => Occurrence | undefined): string[][] {
  const firsts = new Map<string, Occurrence>()
  const groups = new Map<Occurrence, Occurrence[]>()
  for (const found of texts) {
    const folded = fold(found.text)
    if (folded === found.text) continue
    const first = firsts.get(folded) ?? find(folded)
    if (first) groups.set(first, [...(groups.get(first) ?? [first]), found])
    else firsts.set(folded, found)
  }
  const byUse = (a: Occurrence, b: Occurrence): number => b.count - a.count || a.rows[0] - b.rows[0]
  return Array.from(groups.values(), (group) => group.sort(byUse).map(({ text }) => text))
}
