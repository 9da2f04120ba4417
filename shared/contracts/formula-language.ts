export interface FunctionHelp {
  /** How a call is written. */
  usage: string
  help: string
}

/** Functions of one row's values. */
export const ROW_FUNCTIONS = {
  log: { usage: 'log(x)', help: 'The natural logarithm.' },
  log10: { usage: 'log10(x)', help: 'The logarithm to base 10.' },
  log2: { usage: 'log2(x)', help: 'The logarithm to base 2.' },
  exp: { usage: 'exp(x)', help: 'e to the power x.' },
  sqrt: { usage: 'sqrt(x)', help: 'The square root.' },
  abs: { usage: 'abs(x)', help: 'The size of x, without its sign.' },
  sign: { usage: 'sign(x)', help: '−1, 0 or 1.' },
  round: { usage: 'round(x, digits)', help: 'Rounds halves away from zero. Without digits, to a whole number.' },
  floor: { usage: 'floor(x)', help: 'Rounds down.' },
  ceiling: { usage: 'ceiling(x)', help: 'Rounds up.' },
  sin: { usage: 'sin(x)', help: 'The sine of an angle in radians.' },
  cos: { usage: 'cos(x)', help: 'The cosine of an angle in radians.' },
  if: { usage: 'if(condition, yes, no)', help: 'One value where the condition holds, and another where it does not.' },
  missing: { usage: 'missing(x)', help: 'Whether x has no value.' },
  lag: { usage: 'lag(x, steps)', help: 'The value that many steps earlier. Without steps, one.' },
} satisfies Record<string, FunctionHelp>

/** Functions that turn columns into one number. Any can end in a condition: `mean(x where group == "a")`. */
export const SUMMARY_FUNCTIONS = {
  mean: { usage: 'mean(x)', help: 'The average. Of a condition, the share of rows that meet it.' },
  sum: { usage: 'sum(x)', help: 'The total. Of a condition, the number of rows that meet it.' },
  count: { usage: 'count(x)', help: 'The number of rows.' },
  var: { usage: 'var(x)', help: 'The variance, with divisor n − 1.' },
  sd: { usage: 'sd(x)', help: 'The standard deviation, with divisor n − 1.' },
  cov: { usage: 'cov(x, y)', help: 'The covariance, with divisor n − 1.' },
  cor: { usage: 'cor(x, y)', help: 'Pearson’s correlation.' },
  spearman: { usage: 'spearman(x, y)', help: 'The correlation of the ranks.' },
  median: { usage: 'median(x)', help: 'The middle value.' },
  quantile: { usage: 'quantile(x, probability)', help: 'The value below which that share of the rows lies.' },
  trimmed_mean: { usage: 'trimmed_mean(x, trim)', help: 'The mean without that share of the rows at each end.' },
  min: { usage: 'min(x)', help: 'The smallest value.' },
  max: { usage: 'max(x)', help: 'The largest value.' },
  auc: { usage: 'auc(score, condition)', help: 'The chance that a row that meets the condition has the higher score.' },
} satisfies Record<string, FunctionHelp>

export type SummaryName = keyof typeof SUMMARY_FUNCTIONS

export const KEYWORDS = ['and', 'or', 'not', 'where', 'true', 'false']

/** A name that needs no quotes, as the source of a regular expression with the `u` flag. */
export const PLAIN_NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_.]*`

/** A column's name as a formula writes it: in backticks, with its own doubled, unless it is a plain word. */
export function nameInFormula(name: string): string {
  const plain = new RegExp(`^${PLAIN_NAME}$`, 'u').test(name) && !KEYWORDS.includes(name.toLowerCase())
  return plain ? name : `\`${name.replaceAll('`', '``')}\``
}

/** A level as a formula writes it. */
export function textInFormula(text: string): string {
  return `"${text.replaceAll('"', '""')}"`
}
