export const INTERVAL_TITLES = {
  percentile: 'Percentile',
  bca: 'BCa',
  studentized: 'Studentized',
  basic: 'Basic',
  normal: 'Normal',
}
export type IntervalName = keyof typeof INTERVAL_TITLES

/** The name inside a sentence. */
export function intervalNoun(name: IntervalName): string {
  return name === 'bca' ? INTERVAL_TITLES.bca : name
}
