import type * as z from 'zod'
import { analysisSchema, type Analysis } from './analysis'
import { InputError } from './input-error'
import { grouped, quoted, quotedList } from './wording'

type Issue = z.core.$ZodIssue

/** Checks a document and fills in its defaults, or says in plain words what is wrong with it. */
export function parseAnalysis(document: unknown): Analysis {
  const parsed = analysisSchema.safeParse(withPositiveInStatistic(document), { reportInput: true })
  if (parsed.success) return parsed.data
  const faults = new Set(parsed.error.issues.flatMap((issue) => describe(issue, [])))
  throw new InputError([...faults].slice(0, 3).join(' '))
}

/** `positive` may stand at the top of any analysis, as it does in a prediction. */
function withPositiveInStatistic(document: unknown): unknown {
  if (!(document instanceof Object && 'positive' in document && 'statistic' in document)) return document
  const { positive, statistic, ...rest } = document
  if (!(statistic instanceof Object) || 'positive' in statistic) return document
  return { ...rest, statistic: { ...statistic, positive } }
}

function describe(issue: Issue, parent: PropertyKey[]): string[] {
  const path = [...parent, ...issue.path]
  const field = path.length ? quoted(path.map(String).join('.')) : 'The analysis'
  if (issue.code === 'unrecognized_keys') {
    return [`${field} has no field named ${quotedList(issue.keys)}. Remove it or correct its spelling.`]
  }
  if (issue.input === undefined) return [`${field} is missing. Add it to the analysis.`]
  if (issue.code === 'invalid_union' && issue.errors.length) {
    // The branch that has the right shape knows what is wrong.
    const closest = issue.errors.find((branch) => !branch.some(isWrongShape)) ?? issue.errors[0]
    return closest.flatMap((inner) => describe(inner, path))
  }
  return [`${field} must be ${requirement(issue)}.`]
}

function isWrongShape(issue: Issue): boolean {
  return issue.code === 'invalid_type' && issue.path.length === 0
}

const TYPE_NAMES: Partial<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in square brackets',
}

function requirement(issue: Issue): string {
  const oneOf = (values: readonly unknown[]): string => `one of ${values.map((v) => JSON.stringify(v)).join(', ')}`
  const bound = (words: string, limit: number | bigint, origin: string): string =>
    `${words} ${grouped(Number(limit))}${origin === 'number' || origin === 'int' ? '' : ' long'}`
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_NAMES[issue.expected] ?? 'an object in braces'
    case 'invalid_value':
      return oneOf(issue.values)
    case 'invalid_union':
      return 'options' in issue && issue.options ? oneOf(issue.options) : 'one of the known types'
    case 'too_small':
      return bound(issue.inclusive ? 'at least' : 'above', issue.minimum, issue.origin)
    case 'too_big':
      return bound(issue.inclusive ? 'at most' : 'below', issue.maximum, issue.origin)
    default:
      return issue.message
  }
}
