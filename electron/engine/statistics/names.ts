import type { Column } from '../table/table'

// The names of the statistics that both the bootstrap and the permutation tests offer.

export function differenceName(
  of: string,
  column: string,
  level: string | undefined,
  { name, levels }: Column,
): string {
  // Codes alone would read as a subtraction.
  const groups = levels.map((group) => (Number.isFinite(Number(group)) ? `${name} ${group}` : group))
  return `Difference in ${of} ${level === undefined ? column : `of ${column} = ${level}`} (${groups[1]} − ${groups[0]})`
}

export function correlationName({ x, y, method }: { x: string; y: string; method: string }): string {
  return `${method === 'spearman' ? 'Rank correlation' : 'Correlation'} of ${x} and ${y}`
}

export function pairedName({ x, y }: { x: string; y: string }): string {
  return `Mean of ${y} − ${x}`
}
