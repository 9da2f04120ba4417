import { runAnalysis } from '@engine/analyses/run-analysis'
import { runInline } from '@engine/analyses/runner'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { Worker } from 'node:worker_threads'
import { afterAll, expect, test } from 'vitest'
import { ThreadPool } from '../../../electron/workers/thread-pool'
import { range, tableOf } from '../support'

const workers = { started: 0, replies: 0 }

/** One of the last build, counted. */
function newWorker() {
  workers.started++
  return new Worker('./out/main/task-worker.js').on('message', () => workers.replies++)
}

const [x, z, noise] = [1, 2, 3].map((j) => range(600, (i) => Math.sin(i * i * Math.sqrt(j))))
const y = x.map((value, i) => value + noise[i])
const wide = Object.fromEntries(range(50, (j) => [`v${j}`, range(600, (i) => Math.sin(i * i * Math.sqrt(j + 5)))]))
const table = tableOf({
  ...wide,
  x,
  z,
  y,
  event: y.map((value) => (value > 0 ? 'yes' : 'no')),
  site: range(600, (i) => i % 40),
})

const line = { response: 'y', predictors: ['x', 'z'], model: { type: 'linear' } }
const classes = { ...line, response: 'event', model: { type: 'logistic' } }
const predict = (fields) => ({ kind: 'prediction-error', ...fields })

const ANALYSES = {
  'repeated folds': predict({
    ...classes,
    model: ['logistic', 'qda', 'lasso', 'knn'].map((type) => ({ type })),
    scheme: { type: 'k-fold', folds: 5, repeats: 2 },
    metric: 'log-loss',
  }),
  'nested folds with an interval': predict({
    ...line,
    model: { type: 'linear', degree: [1, 2] },
    nested: {},
    interval: { repeats: 10 },
  }),
  'errors from sums': predict({
    ...line,
    model: [{ type: 'lasso' }, { type: 'ridge' }],
    scheme: { type: 'k-fold', repeats: 3 },
  }),
  'sums that the threads share': predict({
    ...line,
    predictors: Object.keys(wide),
    model: [{ type: 'lasso' }, { type: 'linear' }],
  }),
  'leave-one-out': predict({
    ...classes,
    model: [{ type: 'logistic' }, { type: 'lda' }],
    scheme: { type: 'leave-one-out' },
  }),
  'out-of-bag error': predict({ ...classes, scheme: { type: 'bootstrap', replicates: 200 } }),
  'a bootstrap of clusters': {
    kind: 'bootstrap',
    statistic: { type: 'coefficients', ...classes },
    scheme: { type: 'rows', cluster: 'site', replicates: 500 },
    intervals: ['bca', 'studentized'],
  },
  'a bootstrap of blocks': {
    kind: 'bootstrap',
    statistic: { type: 'median', column: 'y' },
    scheme: { type: 'stationary', replicates: 5000 },
  },
  'a permutation test': { kind: 'permutation', statistic: { type: 'prediction-error', ...line }, permutations: 200 },
}

const pool = new ThreadPool(3, newWorker)
afterAll(() => pool.close())

async function resultOf(analysis, run) {
  const { result } = await runAnalysis(table, parseAnalysis(analysis), { run })
  return { ...result, timing: undefined }
}

test('a small job starts no worker', async () => {
  await resultOf(predict(line), pool.context().run)
  expect(workers.started).toBe(0)
})

test.each(Object.entries(ANALYSES))('one thread and three give the same bits for %s', async (_, analysis) => {
  const alone = await resultOf(analysis, runInline)
  const shared = (work) => pool.context().run({ ...work, cost: Infinity })
  // Until the workers have done a share, which they may be too late for.
  for (const before = workers.replies; workers.replies === before;)
    expect(await resultOf(analysis, shared)).toEqual(alone)
})
