const EVERYWHERE = new Set(['', '""', '.', '?', 'NA', 'N/A', 'n/a', 'NaN', 'nan', 'NULL', 'null', '<NA>', 'NaT', '\\N'])
const ERROR_CELL = /^(#(N\/A|NA|NV|[\p{Lu}¡¿][\p{Lu}\d/]+[!?]|##+)|Err:\d{3})$/u
const AMONG_VALUES = /^(n[./]?[ad]\.?|-?nan|null|none|nil|missing|unknown|[-–—−]+|[.?*:]+|…|\.[a-z])$/i
const INFINITE = /^[-+−]?(inf(inity)?|∞)$/i

/** Spellings that mean "no value" in any column. */
export function isMissing(text: string): boolean {
  return EVERYWHERE.has(text) || ERROR_CELL.test(text)
}

/** Also those that only mean it among numbers or dates: "none" and "-" can be categories, and "Na" is sodium. */
export function isMissingValue(text: string): boolean {
  return isMissing(text) || AMONG_VALUES.test(text) || isInfinite(text)
}

/** No analysis can use an infinite value, so it is read as missing. */
export function isInfinite(text: string): boolean {
  return INFINITE.test(text)
}
