import type { Fit, Note } from '../../models/model'

/** Counts of what happened in the fits, beside their errors. Plain data, so that it can cross threads. */
export interface FitLog {
  /** By code, then by subject: the splits that had this note. */
  notes: Map<Note['code'], Map<string, number>>
  /** By reason: the splits in which a fit failed. */
  failures: Map<string, number>
  /** By column, then by predictor: the splits in which it was selected. */
  selections: Map<number, Map<number, number>>
  /** By label: the splits in which tuning settled on it. */
  choices: Map<string, number>
}

export function emptyLog(): FitLog {
  return { notes: new Map(), failures: new Map(), selections: new Map(), choices: new Map() }
}

/** Records one split's fits. Each fit's candidates start at its `column`. */
export function logSplit(
  log: FitLog,
  fits: { fit: Fit; column: number; candidates: number }[],
  extra: Note[] = [],
): void {
  logNotes(log, [...extra, ...fits.flatMap(({ fit }) => fit.notes)])
  for (const reason of new Set(fits.flatMap(({ fit }) => fit.failures ?? []))) if (reason) add(log.failures, reason, 1)
  for (const { fit, column, candidates } of fits) {
    if (fit.choice !== undefined) add(log.choices, fit.choice, 1)
    for (let c = 0; fit.selected && c < candidates; c++) {
      const counts = inner(log.selections, column + c)
      if (!fit.failures?.[c]) for (const predictor of fit.selected(c)) add(counts, predictor, 1)
    }
  }
}

/** Records the notes of one split, or of so many alike, each once. */
export function logNotes(log: FitLog, notes: Note[], splits = 1): void {
  if (notes.length === 0) return
  const distinct = new Map(notes.map((note) => [`${note.code} ${note.subject}`, note]))
  for (const { code, subject = '' } of distinct.values()) add(inner(log.notes, code), subject, splits)
}

export function mergeLog(into: FitLog, from: FitLog): void {
  from.notes.forEach((counts, code) => addAll(inner(into.notes, code), counts))
  from.selections.forEach((counts, column) => addAll(inner(into.selections, column), counts))
  addAll(into.failures, from.failures)
  addAll(into.choices, from.choices)
}

function inner<Outer, Inner>(maps: Map<Outer, Map<Inner, number>>, key: Outer): Map<Inner, number> {
  const map = maps.get(key) ?? new Map<Inner, number>()
  maps.set(key, map)
  return map
}

function add<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count)
}

function addAll<Key>(into: Map<Key, number>, from: Map<Key, number>): void {
  from.forEach((count, key) => add(into, key, count))
}
