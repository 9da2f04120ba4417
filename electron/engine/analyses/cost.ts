import { InputError } from '@shared/contracts/input-error'
import { counted, grouped } from '@shared/contracts/wording'

// A cost is a rough guess at nanoseconds on one core. It depends on sizes alone, so it is the same on every machine.

const MILLISECOND = 1e6
const HOUR = 3.6e12
const MOST_HOURS = 2

/** How many pieces of this cost make one unit of work. */
export function perUnitOf(cost: number): number {
  return Math.ceil(MILLISECOND / cost)
}

/** `remedy` is given the share of the job that would be allowed. */
export function requireTime(cost: number, remedy: (share: number) => string): void {
  if (cost <= MOST_HOURS * HOUR) return
  const hours = counted(Number((cost / HOUR).toPrecision(1)), 'hour')
  throw new InputError(
    `This would take too long: roughly ${hours} on one core, where the limit is ${MOST_HOURS}. ${remedy((MOST_HOURS * HOUR) / cost)}`,
  )
}

/** For `count` pieces that each cost the same. */
export function requireTimeFor(count: number, noun: string, each: number): void {
  requireTime(count * each, (share) => `Use at most ${grouped(Math.floor(share * count))} ${noun}s.`)
}
