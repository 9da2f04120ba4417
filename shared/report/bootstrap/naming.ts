import { INTERVAL_TITLES, type IntervalName } from '../../contracts/bootstrap/intervals'
import type { BootstrapResult, Estimate } from '../../contracts/bootstrap/result'
import { formatLevel } from '../format'

export function labelOf({ name, group }: { name: string; group?: string }): string {
  return group === undefined ? name : `${group}: ${name}`
}

export function levelOf({ analysis }: BootstrapResult): string {
  return formatLevel(analysis.level)
}

/** Such as "log returns". */
export function changesOf({ analysis }: BootstrapResult): string | undefined {
  return analysis.changes?.replace('-', ' ')
}

/** In the order asked for. */
export function intervalsOf({ analysis }: BootstrapResult): IntervalName[] {
  return analysis.intervals ?? []
}

/** The studentized interval, which covers best, or else the first one asked for that exists. */
export function leadingInterval(
  result: BootstrapResult,
  estimate: Estimate,
): { name: IntervalName; ends: [number, number] } | undefined {
  return (['studentized', ...intervalsOf(result)] as const).flatMap((name) => {
    const ends = estimate.intervals[name]
    return ends ? [{ name, ends }] : []
  })[0]
}

/** Each interval keeps one colour in every chart. The first colour is the replicates'. */
export function colourIndexOf(name: IntervalName): number {
  return 1 + Object.keys(INTERVAL_TITLES).indexOf(name)
}

export function isIntercept({ name, textbookSe }: Estimate): boolean {
  return textbookSe !== undefined && name === 'Intercept'
}

export interface RowNaming {
  heading: string
  label(estimate: Estimate): string
  /** The one statistic that the rows give for different groups. */
  shared?: string
}

export function rowNaming(estimates: Estimate[]): RowNaming {
  const [first] = estimates
  if (estimates.every(({ name, group }) => name === first.name && group !== undefined)) {
    return { heading: 'Group', label: ({ group }) => group ?? '', shared: first?.name }
  }
  return { heading: first.textbookSe === undefined ? 'Statistic' : 'Term', label: labelOf }
}
