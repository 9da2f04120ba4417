import type { Random } from '../../math/random'
import { mean } from '../../math/summaries'
import type { FittedModel, Scheme } from './scheme'

type Simulate = (random: Random, response: Float64Array) => void

/** Keeps every row's predictors, and gives it a new response. */
function modelScheme(simulator: (model: FittedModel) => Simulate): Scheme {
  return {
    family: 'model',
    start({ rows, model }) {
      if (!model) throw new Error('This scheme needs a fitted model')
      const simulate = simulator(model)
      const response = new Float64Array(rows)
      return (resample, random) => simulate(random, (resample.response = response))
    },
  }
}

function residualsOf({ errors }: FittedModel): Float64Array {
  if (!errors) throw new Error('This scheme needs least squares')
  return errors.residuals
}

export const residualScheme = modelScheme((model) => {
  const known = residualsOf(model).filter((residual) => !Number.isNaN(residual))
  const centre = mean(known)
  const pool = known.map((residual) => residual - centre)
  const drawn = new Int32Array(model.fitted.length)
  return (random, response) => {
    random.fillBelow(pool.length, drawn)
    for (let row = 0; row < drawn.length; row++) response[row] = model.fitted[row] + pool[drawn[row]]
  }
})

export const wildScheme = modelScheme((model) => {
  const residuals = residualsOf(model).map((residual) => residual || 0)
  const coins = new Int32Array(residuals.length)
  return (random, response) => {
    random.fillBelow(2, coins)
    for (let row = 0; row < coins.length; row++)
      response[row] = model.fitted[row] + (2 * coins[row] - 1) * residuals[row]
  }
})

export const parametricScheme = modelScheme(({ fitted, errors }) => (random, response) => {
  for (let row = 0; row < fitted.length; row++) {
    response[row] = errors ? fitted[row] + errors.sd * random.normal() : Number(random.uniform() < fitted[row])
  }
})
