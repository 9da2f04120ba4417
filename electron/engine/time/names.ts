// What a column's name says about time.

const YEAR = /^(((fiscal|financial|school|academic)[\W_]?)?year|fy|yr)$/i
const CYCLE = /^(quarter|month|week|day)$/i
const COUNTER = /^(t|time|datetime|period|wave|yyyymm(dd)?)$/i
const STAMP = /^(ts|timestamp|epoch)$/i
const DATE = /(^|[^a-zA-Z])(date|Date|DATE)($|[^a-z])|[a-z]Date$/
const ENDS_IN_UNIT =
  /^(?!.*per[\W_])(.*[^a-z])?(time|hour|shift|(week)?day|week|month|quarter|season|year|yr)([\W_]?name)?$/i

/** Of a time in several columns. Short names count here, since the other parts bear them out. */
export const PART_NAMES = {
  year: RegExp(`${YEAR.source}|^season$`, 'i'),
  month: /^(month([\W_]?(name|num|number|no))?|mnth|mon?|period)$/i,
  quarter: /^(quarter|qtr|period)$/i,
  week: /^(week|wk)$/i,
  day: /^day$/i,
  hour: /^(hour|hr|time)$/i,
  minute: /^minute$/i,
}
export type Unit = keyof typeof PART_NAMES

export const isYear = (name: string): boolean => YEAR.test(name)
export const isFiscalYear = (name: string): boolean => /fiscal|financial|school|academic|season|fy/i.test(name)
/** Its values may start again within one series. */
export const isCycle = (name: string): boolean => CYCLE.test(name)
export const isNamedLikeStamp = (name: string): boolean => STAMP.test(name)
export const isNamedLikeDate = (name: string): boolean => DATE.test(name)
export const isNamedLikeTime = (name: string): boolean =>
  [YEAR, CYCLE, COUNTER, STAMP, DATE].some((kind) => kind.test(name))
export const endsInUnit = (name: string): boolean => ENDS_IN_UNIT.test(name)
export const mayHoldYears = (name: string): boolean => /year|yr|fy|season|period|time/i.test(name)
export const mayHoldPart = (name: string): boolean =>
  mayHoldYears(name) || /mo|mnth|quarter|qtr|week|wk|day|hour|hr|minute/i.test(name)

/** Of a date that describes a row, and is not always when it was observed. */
export const isNamedLikeFact = (name: string): boolean =>
  /expir|hire|enrol|sign.?up|join|regist|open|found|bu?i?lt|remod|releas|vintage|model|due|launch|updat|modif/i.test(
    name,
  )

/** What a year's name adds to the word, and its month's does too: `Sold`, in YrSold and MoSold. */
export const affixOf = (year: string): string => withoutAffix(year, '').replace(/year|yr/, '')
export const withoutAffix = (name: string, affix: string): string =>
  name.toLowerCase().replace(/[\W_]/g, '').replace(affix, '')
