import { Random } from '../../electron/engine/math/random.ts'

/** CSV text: normal predictors, each correlated 0.5 with the one before, of which the first ten matter. */
export function simulate(rows, predictors, kind) {
  const random = new Random(rows + predictors)
  const lines = [
    [...Array.from({ length: predictors }, (_, j) => `x${j + 1}`), kind === 'levels' ? 'group,y' : 'y'].join(),
  ]
  for (let row = 0, previous = 0; row < rows; row++) {
    let value = random.normal()
    const x = Array.from({ length: predictors }, () => (value = 0.5 * value + Math.sqrt(0.75) * random.normal()))
    const signal = x.slice(0, 10).reduce((total, one) => total + 0.4 * one, 0)
    const noise = random.normal()
    const responses = {
      number: () => (signal + noise).toFixed(6),
      levels: (group = random.below(300)) => `g${group},${(signal + Math.sin(group) + noise).toFixed(6)}`,
      curve: () => (Math.sin(2 * x[0]) + noise).toFixed(6),
      series: () => (previous = 0.6 * previous + noise).toFixed(6),
      class: () => (random.uniform() < 1 / (1 + Math.exp(-signal)) ? 'yes' : 'no'),
    }
    lines.push([...x.map((one) => one.toFixed(6)), responses[kind]()].join())
  }
  return lines.join('\n')
}
