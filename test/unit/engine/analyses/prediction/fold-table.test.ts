import { attachedTable } from '@engine/analyses/attached-table'
import { expect, test } from 'vitest'
import { cellsOf } from '../../../files/import/fixtures'
import { DATA, outcomeOf, predicting } from '../../../report/export/helpers'

async function foldsOf(scheme) {
  const outcome = await outcomeOf(predicting({ scheme }))
  const { Row, ...columns } = cellsOf(attachedTable(outcome, 'fold-assignments'))
  return { error: outcome.result.candidates[0].error, rows: Row.map((row) => row - 1), columns: Object.values(columns) }
}

const mean = (values) => values.reduce((a, b) => a + b) / values.length

/** By the textbook formulas for a straight line. */
function squaredErrors(training, tested) {
  const { x, y } = DATA
  const [mx, my] = [x, y].map((values) => mean(training.map((i) => values[i])))
  const slope = mean(training.map((i) => (x[i] - mx) * (y[i] - my))) / mean(training.map((i) => (x[i] - mx) ** 2))
  return tested.map((i) => (y[i] - my - slope * (x[i] - mx)) ** 2)
}

test.each([
  [{ type: 'k-fold', folds: 4, repeats: 3 }, 3],
  [{ type: 'k-fold', folds: 3, repeats: 2, group: 'site' }, 2],
  [{ type: 'leave-one-out' }, 1],
])('refitting on the saved folds of %j gives the reported error', async (scheme, repeats) => {
  const { error, rows, columns } = await foldsOf(scheme)
  expect(columns).toHaveLength(repeats)
  const losses = columns.flatMap((folds) =>
    rows.flatMap((row, i) =>
      squaredErrors(
        rows.filter((_, j) => folds[j] !== folds[i]),
        [row],
      ),
    ),
  )
  expect(mean(losses)).toBeCloseTo(error, 9)
})

test.each([
  { type: 'holdout', repeats: 3 },
  { type: 'rolling-origin', initial: 10, horizon: 4, gap: 1, window: 8 },
])('refitting on the saved splits of %j gives the reported error', async (scheme) => {
  const { error, rows, columns } = await foldsOf(scheme)
  const losses = columns.flatMap((roles) =>
    squaredErrors(...['Training', 'Held out'].map((role) => rows.filter((_, i) => roles[i] === role))),
  )
  expect(mean(losses)).toBeCloseTo(error, 9)
})

test('refitting on the saved resamples gives the out-of-bag error', async () => {
  const { error, rows, columns } = await foldsOf({ type: 'bootstrap', replicates: 40 })
  const drawn = (copies) => rows.flatMap((row, i) => Array(copies[i]).fill(row))
  const losses = rows.map((row, i) =>
    mean(columns.filter((copies) => copies[i] === 0).flatMap((copies) => squaredErrors(drawn(copies), [row]))),
  )
  expect(mean(losses)).toBeCloseTo(error, 9)
})
