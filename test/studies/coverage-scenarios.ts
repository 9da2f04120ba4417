import type { Random } from '@engine/math/random'
import { range } from '../unit/support'
import { formula, meanOf } from '../unit/engine/analyses/bootstrap/helpers'

const slope = { type: 'coefficients', response: 'y', predictors: ['x'] }
const normals = (size: number, random: Random) => range(size, () => random.normal())

const normal = (size, random) => ({ y: normals(size, random) })
const logNormal = (size, random) => ({ y: normals(size, random).map(Math.exp) })

function heteroscedastic(size, random) {
  const x = normals(size, random)
  return { x, y: x.map((value) => value + Math.abs(value) * random.normal()) }
}

/** Clusters of five rows, which share half their variance. */
function clustered(size, random) {
  const effects = normals(size / 5, random)
  const id = range(size, (row) => Math.floor(row / 5))
  return { id, y: id.map((cluster) => effects[cluster] + random.normal()) }
}

function autoregressive(size, random) {
  let value = random.normal() / Math.sqrt(1 - 0.5 ** 2)
  return { y: range(size, () => (value = 0.5 * value + random.normal())) }
}

const [mean, median] = [meanOf('y'), formula('median(y)')]

/** `peer` names the function in coverage-peers.py that offers the same method. */
export const SCENARIOS = [
  { data: 'Normal, mean', simulate: normal, sizes: [10, 30, 100], statistic: mean, truth: 0, peer: 'mean' },
  {
    data: 'Log-normal, mean',
    simulate: logNormal,
    sizes: [15, 100],
    statistic: mean,
    truth: Math.exp(0.5),
    peer: 'skewed_mean',
  },
  { data: 'Log-normal, median', simulate: logNormal, sizes: [15, 100], statistic: median, truth: 1, peer: 'median' },
  ...[{ peer: 'slope' }, { scheme: { type: 'wild' } }, { scheme: { type: 'residual' } }].map((how) => ({
    data: 'Heteroscedastic, slope',
    simulate: heteroscedastic,
    sizes: [20, 100],
    statistic: slope,
    truth: 1,
    ...how,
  })),
  ...[{ scheme: { cluster: 'id' }, sizes: [40, 200], peer: 'clusters' }, { sizes: [200] }].map((how) => ({
    data: 'Clusters of 5, mean',
    simulate: clustered,
    statistic: mean,
    truth: 0,
    ...how,
  })),
  ...[
    { scheme: { type: 'stationary' }, sizes: [50, 400], peer: 'stationary' },
    { scheme: { type: 'circular-block' }, sizes: [50, 400] },
    { sizes: [400] },
  ].map((how) => ({ data: 'AR(1), φ = 0.5, mean', simulate: autoregressive, statistic: mean, truth: 0, ...how })),
]
