import { methodsOf } from '@shared/report/methods/methods'
import { expect, test } from 'vitest'
import { version } from '../../../../package.json'
import { DATA, outcomeOf, predicting } from '../export/helpers'

const booting = (rest) => ({ kind: 'bootstrap', statistic: { type: 'median', column: 'y' }, ...rest })
const permuting = { kind: 'permutation', statistic: { type: 'difference', column: 'y', group: 'g' } }

test.each([
  [
    predicting({ scheme: { type: 'k-fold', folds: 3, repeats: 4, group: 'site' }, metric: 'mae', seed: 7 }),
    /mean absolute error.*“y”.*29 of the 30 rows.*3-fold.*“site”.*4 times.*least squares on “x”.*seed was 7/,
  ],
  [predicting({ scheme: { type: 'leave-one-out' } }), /^(?!.*seed).*leave-one-out/],
  [predicting({ scheme: { type: 'leave-one-out' }, nested: {}, generator: 'r' }), /^(?!.*set\.seed).*seed was 1/],
  // R's cv.glm turns 12 folds of 29 rows into round(29 / 2) = 14 or round(29 / 3) = 10, and takes the first nearest.
  [predicting({ scheme: { type: 'k-fold', folds: 12 }, generator: 'r' }), /14-fold.*set\.seed\(1\)/],
  [
    predicting({
      model: [
        { type: 'knn', k: [5, 1, 3] },
        { type: 'ridge', lambda: 0.5 },
      ],
      nested: { folds: 4 },
      impute: true,
    }),
    /from 30 rows.*k 1, 3 and 5.*λ 0\.5.*filled in.*4 candidates.*nested.*4 inner folds/,
  ],
  [
    predicting({ response: 'g', model: { type: 'logistic' }, threshold: 0.3 }),
    /error rate.*stratified 10-fold.*logistic.*“yes”.*above 0\.3/,
  ],
  [
    booting({ level: 0.9, intervals: ['basic', 'bca'], scheme: { type: 'rows', replicates: 500, cluster: 'site' } }),
    /30 rows.*median of y.*90%.*basic and BCa.*500 replicates of 6 clusters of site.*seed was 1/,
  ],
  [
    booting({ by: 'g', scheme: { type: 'moving-block', length: 3 } }),
    /each value of “g”.*\(percentile\).*blocks of length 3/,
  ],
  [
    booting({
      statistic: { type: 'coefficients', response: 'y', predictors: ['x'], model: { type: 'linear', degree: 2 } },
      scheme: { type: 'wild', replicates: 200 },
    }),
    /coefficients for “y”.*degree 2.*“x”.*200 replicates of residuals with random signs/,
  ],
  [{ ...permuting, permutations: 99, alternative: 'less' }, /one-sided \(less.*99 random permutations.*1 \+.*seed/],
])('tells the settings of %j', async (analysis, pattern) => {
  const methods = methodsOf((await outcomeOf(analysis)).result)
  expect(methods).toMatch(pattern)
  expect(methods).toContain(`Bootfold ${version}.`)
})

test('an exact test names all 6 choose 2 arrangements, and no seed', async () => {
  const { result } = await outcomeOf(permuting, { y: DATA.y.slice(0, 6), g: DATA.g.slice(0, 6) })
  expect(methodsOf(result)).toMatch(/^(?!.*seed).*exact two-sided.*all 15 arrangements/)
})

test('a saved result names the version that computed it', async () => {
  expect(methodsOf({ ...(await outcomeOf(permuting)).result, version: '0.0.7' })).toContain('Bootfold 0.0.7.')
})

test.each([
  ['a positive one of many classes', predicting({ response: 'site', model: { type: 'lda' } }), /positive/],
  [
    'a threshold with no probabilities',
    predicting({ response: 'g', model: { type: 'nearest-centroid' }, threshold: 0.3 }),
    /probability/,
  ],
  [
    'an undefined interval',
    booting({ intervals: ['normal', 'bca'], scheme: { type: 'block', replicates: 50 } }),
    /BCa/,
  ],
  ['a seed that changes nothing', predicting({ scheme: { type: 'rolling-origin' }, nested: {} }), /seed/],
  [
    'sizes that were not given',
    {
      kind: 'permutation',
      permutations: 5,
      statistic: {
        type: 'prediction-error',
        response: 'y',
        predictors: ['x'],
        model: { type: 'linear' },
        scheme: { type: 'rolling-origin' },
      },
    },
    /\b0 (rows|at a time)/,
  ],
])('does not claim %s', async (_, analysis, claim) => {
  expect(methodsOf((await outcomeOf(analysis)).result)).not.toMatch(claim)
})
