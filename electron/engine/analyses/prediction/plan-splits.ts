import { InputError } from '@shared/contracts/input-error'
import type { PredictionAnalysis } from '@shared/contracts/prediction/analysis'
import type { PredictionScheme } from '@shared/contracts/prediction/schemes'
import type { Warning } from '@shared/contracts/warning'
import { counted, quoted, quotedList } from '@shared/contracts/wording'
import { indices } from '../../math/arrays'
import { orderOf } from '../../math/order'
import type { Problem } from '../../models/training-set'
import { foldsAsR } from '../../schemes/prediction/k-fold'
import { countByCode } from '../../schemes/prediction/population'
import { rollingSizes } from '../../schemes/prediction/rolling-origin'
import type { Codes, Population } from '../../schemes/prediction/scheme'
import { splitterOf, type Draws } from '../../schemes/prediction/schemes'
import { asCategory } from '../../table/levels'
import { requireNumbers, type FindColumn } from '../../table/select'
import type { Column } from '../../table/table'
import { asClock } from '../../time/times'

const DRAWS_NOTHING: PredictionScheme['type'][] = ['leave-one-out', 'column', 'rolling-origin']

/** The columns that a scheme reads. */
export function schemeColumns(scheme: PredictionScheme): { group?: string; orderBy?: string } {
  const { group, column, orderBy }: { type: string; group?: string; column?: string; orderBy?: string } = scheme
  return { group: group ?? column, orderBy }
}

/**
 * `find` gives a column on the rows used, and `times` their order where no column is named. The scheme comes back with
 * its defaults filled in.
 */
export function planSplits(
  { scheme: given, seed, generator }: Pick<PredictionAnalysis, 'scheme' | 'seed' | 'generator'>,
  problem: Problem,
  find: FindColumn,
  times?: Column,
): { draws: Draws; warnings: Warning[] } {
  const size = problem.response.length
  const { group, orderBy } = schemeColumns(given)
  const scheme = { ...given }
  const population: Population = { rows: indices(size) }
  const warnings: Warning[] = []
  if (group !== undefined) population.groups = groupsOf(group, find)
  const clock = orderBy === undefined ? times : asClock(find(orderBy))
  if (clock) {
    population.times = (clock.type === 'date' ? clock : requireNumbers(clock, 'Time order')).values
    if (new Set(population.times).size < size) {
      const message = `Some rows share ${'parts' in clock ? 'a time' : `a value of ${quoted(clock.name)}`}. Rows from the same time as a tested row were not trained on.`
      warnings.push({ code: 'tied-times', message })
    }
  }
  if (scheme.type === 'rolling-origin') Object.assign(scheme, rollingSizes(scheme, size))
  if (scheme.type === 'k-fold' || scheme.type === 'holdout') {
    scheme.stratify ??= problem.classes.length > 0 && generator !== 'r'
    if (scheme.stratify) population.strata = strataOf(problem)
  }
  const { drawAsR } = splitterOf(scheme, population)
  if (generator === 'r' && !DRAWS_NOTHING.includes(scheme.type)) {
    if (!drawAsR || population.groups || population.strata) {
      const kind = population.strata ? 'stratified ' : 'group' in scheme && scheme.group ? 'grouped ' : ''
      throw new InputError(
        `The generator "r" matches R for plain holdout and K-fold only, not for the ${kind}${scheme.type} scheme. Use the default generator.`,
      )
    }
    const folds = scheme.type === 'k-fold' && foldsAsR(scheme.folds, size)
    if (folds && folds !== scheme.folds) {
      warnings.push({
        code: 'folds-changed',
        message: `As R’s cv.glm does for ${counted(size, 'row')}, K was changed from ${scheme.folds} to ${folds}.`,
      })
      scheme.folds = folds
    }
  }
  if (scheme.type === 'k-fold') warnings.push(...rareClasses(problem, scheme.folds))
  return { draws: { scheme, population, seed, generator }, warnings }
}

function groupsOf(name: string, find: FindColumn): Codes {
  const { values, levels } = asCategory(find(name))
  if (levels.length < 2) {
    throw new InputError(
      `${quoted(name)} has only one value, so it makes one group and nothing can be held out. Choose another column.`,
    )
  }
  return { codes: values, count: levels.length }
}

/** The classes, or for a number its quartiles. */
export function strataOf({ response, classes }: Problem): Codes {
  if (classes.length) return { codes: response, count: classes.length }
  const codes = new Int32Array(response.length)
  orderOf(response).forEach((row, rank) => (codes[row] = (4 * rank) / response.length))
  return { codes, count: 4 }
}

/** Empty when the response is a number. */
export function classCounts(problem: Problem): Int32Array {
  return problem.classes.length ? countByCode(strataOf(problem)) : new Int32Array()
}

function rareClasses(problem: Problem, folds: number): Warning[] {
  const counts = classCounts(problem)
  const rare = problem.classes.filter((_, c) => counts[c] < folds)
  if (rare.length === 0) return []
  const fewest = Math.min(...counts)
  const remedy =
    fewest > 1
      ? `Use at most ${fewest} folds`
      : 'A class of one row can never be predicted when it is held out: merge it with another'
  const subject = rare.length === 1 ? `Class ${quoted(rare[0])} has` : `Classes ${quotedList(rare)} have`
  return [
    {
      code: 'rare-class',
      message: `${subject} fewer rows than the ${folds} folds, so some folds test none. ${remedy}.`,
    },
  ]
}
