import { InputError } from '@shared/contracts/input-error'
import type { TestStatisticOf } from '@shared/contracts/permutation/analysis'
import { quoted } from '@shared/contracts/wording'
import { concatenate, gather, rowsByCode, sharedFloats } from '../../math/arrays'
import { dot, largestSize, rescale } from '../../math/matrix'
import { mean } from '../../math/summaries'
import { chosenLevel, requireTwoLevels } from '../../statistics/classes'
import { correlationName, differenceName, pairedName } from '../../statistics/names'
import { midranks, sortedOnce } from '../../statistics/summaries/sorted'
import { asCategory } from '../../table/levels'
import { columnFinder, completeRows, requireNumbers, takeRows } from '../../table/select'
import type { Column } from '../../table/table'
import type { Source, TestPlan } from './test-plan'

type Common = Pick<TestPlan, 'rows' | 'warnings' | 'cost'>

function twoColumns({ table, types }: Source, names: string[]): { columns: Column[]; common: Common } {
  if (names[0] === names[1]) throw new InputError(`Both columns are ${quoted(names[0])}. Choose two different ones.`)
  const found = names.map(columnFinder(table, types))
  const { rows, counts, warnings } = completeRows(table.rows, found, 2)
  return {
    columns: found.map((column) => takeRows(column, rows)),
    common: { rows: counts, warnings, cost: 4 * rows.length },
  }
}

const numbersOf = (column: Column): Float64Array => requireNumbers(column, 'This test').values

function scaled(values: Float64Array, centre: number, scale = 1): Float64Array {
  const out = sharedFloats(values.length)
  out.set(values)
  return rescale(out, centre, scale)
}

/** Sums that tie in decimals differ by the rounding of the additions, and of the data themselves. */
function toleranceFor(spread: number, magnitude: number): () => number {
  return () => 1e-10 * spread + 4 * Number.EPSILON * magnitude
}

export function differenceTest(
  { column, group, of, positive }: TestStatisticOf<'difference'>,
  source: Source,
): TestPlan {
  const { columns, common } = twoColumns(source, [column, group])
  const groups = requireTwoLevels(asCategory(columns[1]), 'A difference')
  const classes = of === 'proportion' ? asCategory(columns[0]) : undefined
  const level = classes && chosenLevel(classes, positive)
  const measured = classes?.values.map((code) => Number(classes.levels[code] === level)) ?? numbersOf(columns[0])
  // Drawing the smaller group is enough, and quicker.
  const members = rowsByCode(groups.values, 2)
  const sign = members[1].length <= members[0].length ? 1 : -1
  const [drawn, others] = sign > 0 ? members.toReversed() : members
  const order = concatenate([drawn, others])
  const values = gather(measured, order)
  const scores = scaled(values, mean(values))
  const chosen = drawn.length
  const weights = sharedFloats(chosen).fill(sign * (1 / chosen + 1 / others.length))
  return {
    ...common,
    name: differenceName(of, column, level, groups),
    columns: [{ name: column, values, levels: [] }, takeRows(groups, order)],
    shuffle: { kind: 'subset', rows: values.length, chosen },
    shuffled: 'the group labels',
    scoring:
      of === 'median'
        ? { kind: 'medians', sorted: sortedOnce(values), chosen, sign }
        : { kind: 'sum', weights, scores },
    tolerance: toleranceFor(of === 'median' ? 0 : largestSize(scores) / chosen, largestSize(values)),
    positive: level,
  }
}

export function pairedTest({ x, y }: TestStatisticOf<'paired-difference'>, source: Source): TestPlan {
  const { columns, common } = twoColumns(source, [x, y])
  const [first, second] = columns.map(numbersOf)
  const weights = scaled(
    second.map((value, row) => value - first[row]),
    0,
    1 / first.length,
  )
  return {
    ...common,
    name: pairedName({ x, y }),
    columns,
    shuffle: { kind: 'signs', rows: first.length },
    shuffled: 'the two values in each pair',
    scoring: { kind: 'sum', weights, scores: Float64Array.of(1, -1) },
    tolerance: toleranceFor(largestSize(weights), largestSize(first) + largestSize(second)),
  }
}

export function correlationTest({ x, y, method }: TestStatisticOf<'correlation'>, source: Source): TestPlan {
  const ranks = (values: Float64Array): Float64Array =>
    midranks(sortedOnce(values), new Uint8Array(values.length).fill(1), new Float64Array(values.length))
  const name = correlationName({ x, y, method })
  return associationTest(
    name,
    [x, y],
    source,
    (xx, yy) => Math.sqrt(xx) * Math.sqrt(yy),
    method === 'spearman' ? ranks : undefined,
  )
}

export function slopeTest({ response, predictor }: TestStatisticOf<'slope'>, source: Source): TestPlan {
  return associationTest(`Slope of ${response} on ${predictor}`, [predictor, response], source, (xx) => xx)
}

/** The sum of centred products, over a divisor that shuffling leaves as it is. */
function associationTest(
  name: string,
  names: string[],
  source: Source,
  divisor: (xx: number, yy: number) => number,
  transform = (values: Float64Array): Float64Array => values,
): TestPlan {
  const { columns, common } = twoColumns(source, names)
  const raw = columns.map((column) => transform(numbersOf(column)))
  const [x, y] = raw.map((values) => scaled(values, mean(values)))
  const [xx, yy] = [dot(x, x), dot(y, y)]
  if (xx === 0 || yy === 0) {
    throw new InputError(
      `${quoted(names[xx === 0 ? 0 : 1])} is constant, so there is nothing to test. Choose a column that varies.`,
    )
  }
  const scale = 1 / divisor(xx, yy)
  const magnitude = Math.sqrt(x.length) * (largestSize(raw[0]) * Math.sqrt(yy) + largestSize(raw[1]) * Math.sqrt(xx))
  return {
    ...common,
    name,
    columns,
    shuffle: { kind: 'order', rows: x.length },
    shuffled: names[1],
    scoring: { kind: 'sum', weights: scaled(x, 0, scale), scores: y },
    tolerance: toleranceFor(scale * Math.sqrt(xx) * Math.sqrt(yy / x.length), scale * magnitude),
  }
}
