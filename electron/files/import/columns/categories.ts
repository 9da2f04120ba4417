import { sortLevels } from '@engine/table/levels'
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

const ANSWER = /^(yes|no|true|false)$/i
const CASE_STYLES = [/^[a-z]+$/, /^[A-Z]+$/, /^[A-Z][a-z]+$/]
const REGION = /^(EU|SA|AS|AF|OC|APAC|EMEA|LATAM)$/

/** Settles the levels of a column of text, and recodes its values in place. */
export function settleCategories({ texts, values }: ColumnReader, rows: number, options: ImportOptions): Categories {
  const alsoMissing = new Set(options.missing)
  const doubtfulNa = options.naText || alsoMissing.has('NA') ? undefined : naAmongCodes(texts)
  const naIsLevel = (options.naText ?? doubtfulNa) === 'level'
  const isLevel = ({ text }: Occurrence): boolean =>
    !isListed(text, alsoMissing) && (!isMissing(text) || (text === 'NA' && naIsLevel))
  const present = texts.filter(isLevel)
  const missing = new Map(texts.filter((text) => !isLevel(text)).map(({ text, count }) => [text, count]))

  const renamed = new Map<string, string>()
  const answers = options.letterCase === 'keep' ? [] : present.filter(({ text }) => ANSWER.test(text))
  // "Yes" would sort before "no", and become the baseline.
  if (!CASE_STYLES.some((style) => answers.every(({ text }) => style.test(text)))) {
    for (const { text } of answers) renamed.set(text, text.toLowerCase())
  }
  const [merged, keptApart]: string[][][] = [[], []]
  for (const spellings of options.letterCase === 'keep' ? [] : caseVariants(present)) {
    const merge = options.letterCase === 'merge' || ANSWER.test(spellings[0])
    ;(merge ? merged : keptApart).push(spellings)
    if (merge) for (const text of spellings) renamed.set(text, renamed.get(spellings[0]) ?? spellings[0])
  }

  const levelOf = ({ text }: Occurrence): string => renamed.get(text) ?? text
  const levels = sortLevels([...new Set(present.map(levelOf))])
  const codes = new Map(levels.map((level, code) => [level, code]))
  const recoded = Float64Array.from(texts, (text) => codes.get(levelOf(text)) ?? NaN)
  for (let row = 0; row < rows; row++) if (values[row] >= 0) values[row] = recoded[values[row]]
  return { levels, missing, merged, keptApart, doubtfulNa }
}

/** Beside EU and SA it is North America. Beside other two-letter codes it could be Namibia, but seldom is. */
function naAmongCodes(texts: Occurrence[]): Categories['doubtfulNa'] {
  if (!texts.some(({ text }) => text === 'NA')) return undefined
  const others = texts.map(({ text }) => text).filter((text) => !isMissing(text) && !ANSWER.test(text))
  const share = (pattern: RegExp): number => others.filter((text) => pattern.test(text)).length / others.length
  if (share(REGION) >= 0.5) return 'level'
  return share(REGION) > 0 || share(/^[A-Z]{2}$/) >= 0.5 ? 'missing' : undefined
}

/** Each group has its commonest spelling first. */
function caseVariants(texts: Occurrence[]): string[][] {
  const firsts = new Map<string, Occurrence>()
  const groups = new Map<Occurrence, Occurrence[]>()
  for (const text of texts) {
    const folded = text.text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\.$| (?= )/g, '')
    const first = firsts.get(folded)
    if (first) groups.set(first, [...(groups.get(first) ?? [first]), text])
    else firsts.set(folded, text)
  }
  return Array.from(groups.values(), (group) => group.sort((a, b) => b.count - a.count).map(({ text }) => text))
}
