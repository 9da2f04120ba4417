// What a column's name says about time.

const YEAR = /^(((fiscal|school)[\W_]?)?year|fy|yr)$/i
const CYCLE = /^(quarter|month|week|day)$/i
const COUNTER = /^(t|time|timestamp|period|epoch|yyyymm(dd)?)$/i
const DATE = /(^|[^a-zA-Z])(date|Date|DATE)($|[^a-z])|[a-z]Date$/
const ENDS_IN_UNIT =
  /^(?!.*per[\W_])(.*[^a-z])?(time|hour|shift|(week)?day|week|month|quarter|season|year|yr)([\W_]?name)?$/i

/** Of a time in several columns. Short names count here, since the other parts bear them out. */
export const PART_NAMES = {
  year: YEAR,
  month: /^(month([\W_]?name)?|mnth|mon?|period)$/i,
  quarter: /^(quarter|qtr|period)$/i,
  week: /^(week|wk)$/i,
  day: /^day$/i,
  hour: /^(hour|hr|time)$/i,
  minute: /^minute$/i,
}
export type Unit = keyof typeof PART_NAMES

export const isYear = (name: string): boolean => YEAR.test(name)
export const isFiscalYear = (name: string): boolean => isYear(name) && !/^y/i.test(name)
/** Its values may start again within one series. */
export const isCycle = (name: string): boolean => CYCLE.test(name)
export const isNamedLikeDate = (name: string): boolean => DATE.test(name)
export const isNamedLikeTime = (name: string): boolean => [YEAR, CYCLE, COUNTER, DATE].some((kind) => kind.test(name))
export const endsInUnit = (name: string): boolean => ENDS_IN_UNIT.test(name)
