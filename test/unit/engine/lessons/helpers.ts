import { readFileSync } from 'node:fs'
import { runAnalysis } from '@engine/analyses/run-analysis'
import { runInline } from '@engine/analyses/runner'
import { LESSONS } from '@engine/lessons/lessons'
import { CONTRACTS } from '@shared/contracts/lessons/lessons'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { tableOf } from '../../support'

const cars = JSON.parse(readFileSync('node_modules/vega-datasets/data/cars.json', 'utf8')).filter(
  (car) => car.Miles_per_Gallon !== null && car.Horsepower !== null,
)
const auto = tableOf({ mpg: cars.map((car) => car.Miles_per_Gallon), horsepower: cars.map((car) => car.Horsepower) })

export const controlsOf = (id, given = {}) => CONTRACTS[id].controls.parse(given)

/** The numbers after at most `steps` stretches of work, checked against the contract, which allows no NaN. */
export async function numbersOf(id, given = {}, { seed = 1, steps = Infinity, own = undefined } = {}) {
  let latest
  const context = { seed, example: async () => auto, ownTable: own }
  for await (latest of LESSONS[id].run(controlsOf(id, given), context)) if (--steps === 0) break
  return CONTRACTS[id].numbers.parse(latest())
}

/** The result that "Open in the workbench" leads to. */
export async function inWorkbench(id, given = {}) {
  const { data, analysis } = LESSONS[id].workbench(controlsOf(id, given), 1)
  return (await runAnalysis(data === 'auto' ? auto : data, parseAnalysis(analysis), { run: runInline })).result
}

export const isFalling = (values) => values.every((value, i) => i === 0 || value < values[i - 1])
