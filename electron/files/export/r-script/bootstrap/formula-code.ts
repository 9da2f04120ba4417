import type { Sample } from '@engine/analyses/bootstrap/sample'
import { numbersOf } from '@engine/expressions/comparable'
import { parseFormula } from '@engine/expressions/parse'
import { entryOf, textOf, type Call, type Expression } from '@engine/expressions/syntax'
import { gather } from '@engine/math/arrays'
import type { Formulas } from '@engine/statistics/statistic'
import { SUMMARY_FUNCTIONS, type SummaryName } from '@shared/contracts/formula-language'
import { AUC } from '../design-code'
import { rColumn, rList, rString, type DataColumn } from '../r-text'
import { noScriptFor, rFunction, type Code } from '../script'
import type { StatisticCode } from './statistic-code'

type Template = (...args: string[]) => string

const named =
  (name: string, ...options: string[]): Template =>
  (...args) =>
    `${name}(${[...args, ...options].join(', ')})`
const infix =
  (symbol: string): Template =>
  (a, b) =>
    `(${a} ${symbol} ${b})`

const SUMMARIES_IN_R: Partial<Record<SummaryName, Template>> = {
  mean: named('mean'),
  sum: named('sum'),
  count: named('length'),
  var: named('var'),
  sd: named('sd'),
  cov: named('cov'),
  cor: named('cor'),
  spearman: named('cor', 'method = "spearman"'),
  median: named('median'),
  quantile: named('quantile', 'names = FALSE'),
  trimmed_mean: (x, trim) => `mean(${x}, trim = ${trim})`,
  min: named('min'),
  max: named('max'),
  auc: named('auc'),
}
const WITH_PARAMETER = ['quantile', 'trimmed_mean']

const OPERATIONS_IN_R: Record<string, Template> = {
  ...Object.fromEntries('+ - * / ^ == != < <= > >='.split(' ').map((symbol) => [symbol, infix(symbol)])),
  ...Object.fromEntries('log log10 log2 exp sqrt abs sign floor ceiling sin cos'.split(' ').map((f) => [f, named(f)])),
  and: infix('&'),
  or: infix('|'),
  negate: (a) => `(-${a})`,
  not: (a) => `(!${a})`,
  if: named('ifelse'),
  round: named('round_away'),
}

const HELPERS: Record<string, Code> = {
  auc: AUC,
  round: {
    text: `round_away <- function(x, digits = 0) {
  sign(x) * floor(abs(x) * 10^trunc(digits) * (1 + .Machine$double.eps) + 0.5) / 10^trunc(digits)
}`,
  },
}

/** Every statistic but the regressions is a formula, so one translation covers them all. */
export function formulasInR({ rows }: Sample, { texts, evaluate }: Formulas): StatisticCode {
  const columns = new Map<string, DataColumn>()
  const needs: Code[] = []

  function use(key: string, { name, values, levels }: DataColumn): string {
    const isTaken = [...columns].some(([other, column]) => other !== key && column.name === name)
    if (isTaken) return use(key, { name: `${name}.`, values, levels })
    if (!columns.has(key)) columns.set(key, { name, values: gather(values, rows), levels })
    return rColumn('d', name)
  }
  const useColumn = (part: Expression & { name: string }): string => use(`column ${part.name}`, evaluate(part))

  const isNumeric = (part: Expression): boolean =>
    part.kind === 'column' ? evaluate(part).type === 'number' : part.kind !== 'text' && !givesText(part)
  const givesText = (part: Expression): boolean =>
    part.kind === 'call' && ['if', 'lag'].includes(part.name) && !part.args.every(isNumeric)

  function levelTest({ name, args: [column, level] }: Call): string | undefined {
    if (!['==', '!='].includes(name) || column.kind !== 'column' || level.kind !== 'text') return undefined
    if (!evaluate(column).levels.includes(level.text)) return undefined
    return OPERATIONS_IN_R[name](useColumn(column), rString(level.text))
  }

  function summary({ name, args, where }: Call, template: Template): string {
    const among = where ? `[as.logical(${translate(where)})]` : ''
    const onRows = (part: Expression): string => {
      const code = translate(part)
      return (usesColumn(part) ? code : `rep(${code}, nrow(d))`) + among
    }
    return template(...args.map((arg, i) => (i === 1 && WITH_PARAMETER.includes(name) ? translate(arg) : onRows(arg))))
  }

  function translate(part: Expression): string {
    if (part.kind === 'number') return String(part.value)
    if (part.kind === 'column' && isNumeric(part)) return useColumn(part)
    if (part.kind === 'call') {
      const [summarise, operate] = [entryOf<Template>(SUMMARIES_IN_R, part.name), entryOf(OPERATIONS_IN_R, part.name)]
      if (!summarise && entryOf(SUMMARY_FUNCTIONS, part.name)) throw noScriptFor(`${part.name}()`)
      needs.push(...[entryOf(HELPERS, part.name) ?? []].flat())
      const code = summarise
        ? summary(part, summarise)
        : operate && part.args.every(isNumeric)
          ? operate(...part.args.map(translate))
          : levelTest(part)
      if (code) return code
    }
    // A lag must be taken before resampling. It becomes a column, as does a test on dates or text.
    return use(`part ${textOf(part)}`, { name: textOf(part), values: numbersOf(evaluate(part), part), levels: [] })
  }

  const estimates = texts.map((formula) => translate(parseFormula(formula)))
  const text = `d <- data[rows, , drop = FALSE]\n${estimates.length > 1 ? rList(estimates, 'c') : estimates[0]}`
  return {
    definition: rFunction('statistic', 'data, rows', { text, needs }),
    columns: [...columns.values()],
    setUp: [],
  }
}

function usesColumn(part: Expression): boolean {
  return part.kind === 'column' || (part.kind === 'call' && part.args.some(usesColumn))
}
