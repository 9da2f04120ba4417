import type { StatisticOf } from '@shared/contracts/bootstrap/statistics'
import { nameInFormula, textInFormula } from '@shared/contracts/formula-language'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { requireNumbers } from '../table/select'
import { chosenLevel, requireTwoLevels } from './classes'
import { formulaPlan } from './formula-plan'
import { differenceName } from './names'
import type { Plan, SampleScope } from './statistic'

const MOST_LEVELS = 50

type Columns = string | string[]

const eachOf = (columns: Columns): string[] => [...new Set([columns].flat())]
const isLevel = (column: string, level: string): string => `${nameInFormula(column)} == ${textInFormula(level)}`

function numeric(scope: SampleScope, column: string): string {
  requireNumbers(scope.find(column), 'This statistic')
  return nameInFormula(column)
}

/** One estimate for each column. */
export function ofColumns(scope: SampleScope, columns: Columns, title: string, formula: (x: string) => string): Plan {
  return formulaPlan(
    scope,
    eachOf(columns).map((column) => ({ name: `${title} of ${column}`, formula: formula(numeric(scope, column)) })),
  )
}

export function ofPair(
  scope: SampleScope,
  { x, y }: { x: string; y: string },
  name: string,
  formula: (x: string, y: string) => string,
): Plan {
  if (x === y) throw new InputError(`Both columns are ${quoted(x)}. Choose two different ones.`)
  return formulaPlan(scope, [{ name, formula: formula(numeric(scope, x), numeric(scope, y)) }])
}

/** Without a level named: the positive one of two, or each of more. */
export function proportion({ column, of }: StatisticOf<'proportion'>, scope: SampleScope): Plan {
  const estimates = eachOf(column).flatMap((name) => {
    const classes = scope.classes(name)
    const levels = of === undefined && classes.levels.length > 2 ? classes.levels : [chosenLevel(classes, of)]
    if (levels.length > MOST_LEVELS) {
      throw new InputError(`${quoted(name)} has more than ${MOST_LEVELS} levels. Choose the level to count.`)
    }
    return levels.map((level) => ({
      name: `Proportion of ${name} = ${level}`,
      formula: `mean(${isLevel(name, level)})`,
      level,
    }))
  })
  return { ...formulaPlan(scope, estimates), positive: sharedLevel(estimates) }
}

/** The level that every estimate counts, if they agree on one. */
function sharedLevel([first, ...others]: { level?: string }[]): string | undefined {
  return others.every(({ level }) => level === first.level) ? first.level : undefined
}

export function difference({ column, group, of, positive }: StatisticOf<'difference'>, scope: SampleScope): Plan {
  const groups = requireTwoLevels(scope.classes(group), 'A difference')
  const [first, second] = groups.levels
  const estimates = eachOf(column).map((name) => {
    if (name === group) throw new InputError(`${quoted(name)} defines the groups. Choose another column to compare.`)
    const level = of === 'proportion' ? chosenLevel(scope.classes(name), positive) : undefined
    const x = level === undefined ? numeric(scope, name) : isLevel(name, level)
    const among = (which: string): string => `${of === 'median' ? of : 'mean'}(${x} where ${isLevel(group, which)})`
    return {
      name: differenceName(of, name, level, groups),
      formula: `${among(second)} - ${among(first)}`,
      level,
    }
  })
  return { ...formulaPlan(scope, estimates), groups, positive: sharedLevel(estimates) }
}

export function aucOfScores({ response, score, positive }: StatisticOf<'auc'>, scope: SampleScope): Plan {
  const groups = requireTwoLevels(scope.classes(response), 'The AUC')
  const level = chosenLevel(groups, positive)
  return { ...ofColumns(scope, score, 'AUC', (x) => `auc(${x}, ${isLevel(response, level)})`), groups, positive: level }
}
