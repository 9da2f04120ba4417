import { gather, indices } from '../math/arrays'
import { orderOf } from '../math/order'
import { distinctCount } from '../table/subjects'
import type { Column } from '../table/table'
import { isCycle, isNamedLikeFact, isNamedLikeDate, isNamedLikeStamp } from './names'
import { directionOf, isBirthday, isDateOrYear, movesOf } from './times'

/** What to make of dates or years that the rows do not follow, as when a file was sorted by name. */
export interface Weighed {
  /** The columns that could be the time. With none, the rows' order stands. */
  candidates: Column[]
  /** Whether there is one, and little doubt of it. */
  isSure: boolean
  /** Those that lose to a clock which the rows do follow. */
  outweighed: Column[]
  /** One of them whose claim was as good. */
  runnerUp?: Column
}

/** How strong a column's claim to be the time is, by its name and type. */
const Claim = { fact: 0, year: 1, dated: 2, plain: 3 } as const

function claimOf({ name, type }: Column): number {
  if (isNamedLikeFact(name)) return Claim.fact
  if (type === 'date')
    return /^(date|time|day|week|month|quarter|period)[\W_]?(time|stamp)?$/i.test(name) ? Claim.plain : Claim.dated
  if (/^t$/i.test(name) || isNamedLikeStamp(name)) return Claim.plain
  return isNamedLikeDate(name) ? Claim.dated : Claim.year
}

export function weighClocks(all: readonly Column[], series?: Column): Weighed {
  const clocks = all.filter((clock) => !isBirthday(clock) && (clock.type === 'date' || !isCycle(clock.name)))
  const followed = clocks.filter((clock) => directionOf(clock, series) !== 0)
  const jumbled = clocks.filter(
    (clock) => !followed.includes(clock) && isDateOrYear(clock) && isFilled(clock) && movesOf(clock, series).back > 0,
  )
  const isRival = (clock: Column, other: Column): boolean =>
    claimOf(clock) - claimOf(other) < Claim.plain && !refines(clock, other)
  const rivals = new Map(jumbled.map((clock) => [clock, followed.filter((other) => isRival(clock, other))]))
  const rivalsOf = (clock: Column): Column[] => rivals.get(clock) ?? []
  const lead = (clock: Column): number => claimOf(clock) - Math.max(-1, ...rivalsOf(clock).map(claimOf))
  const outweighed = jumbled.filter((clock) => lead(clock) <= 0)
  const leaders = finestOf(strongestOf(jumbled.filter((clock) => !outweighed.includes(clock))))
  const candidates = [...new Set([...leaders, ...leaders.flatMap(rivalsOf)])]
  return {
    candidates,
    isSure: candidates.length === 1 && claimOf(candidates[0]) > Claim.fact,
    outweighed,
    runnerUp: outweighed.find((clock) => lead(clock) === 0),
  }
}

/** A date that many rows lack is that of an event. */
function isFilled({ values }: Column): boolean {
  return values.filter(Number.isNaN).length <= 0.1 * values.length
}

function strongestOf(clocks: Column[]): Column[] {
  const strongest = Math.max(...clocks.map(claimOf))
  return clocks.filter((clock) => claimOf(clock) === strongest)
}

/** The one that puts the others in order too, or else all. */
function finestOf(clocks: Column[]): Column[] {
  const finest = clocks
    .toSorted((a, b) => distinctCount(b) - distinctCount(a))
    .find((clock) => clocks.every((other) => other === clock || refines(clock, other)))
  return finest ? [finest] : clocks
}

/** As a date does a year: in its order, the other never goes back. */
function refines(fine: Column, coarse: Column): boolean {
  const rows = indices(fine.values.length).filter((row) => !Number.isNaN(fine.values[row]))
  const order = orderOf(gather(fine.values, rows)).map((at) => rows[at])
  return movesOf({ ...coarse, values: gather(coarse.values, order) }).back === 0
}
