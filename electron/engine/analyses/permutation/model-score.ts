import { METRICS } from '@shared/contracts/prediction/metrics'
import { gather, rowsByCode } from '../../math/arrays'
import { bestOf, estimate } from '../../metrics/estimate'
import { emptyTallies, placeTallies } from '../../metrics/tallies'
import { crossValidationTask } from '../prediction/cross-validation'
import { strataOf } from '../prediction/plan-splits'
import { Study, type Plan } from '../prediction/study'

export interface ModelScoring {
  kind: 'model'
  plan: Plan
  /** What an arrangement moves the responses among. */
  among: 'rows' | 'whole-groups' | 'rows-within-groups'
  /** For a time series, the rows in order: arrangements are then of places in time. */
  timeOrder?: Int32Array
}

export function modelScorer(scoring: ModelScoring): (arrangement: Int32Array) => number {
  const sourcesOf = sourceFinder(scoring)
  const { plan } = scoring
  return (arrangement) => bestError(plan, gather(plan.problem.response, sourcesOf(arrangement)))
}

/** Returns a function that gives, for each row, the row whose response it takes. */
function sourceFinder({ plan, among, timeOrder }: ModelScoring): (arrangement: Int32Array) => Int32Array {
  const { rows, groups } = plan.draws.population
  const sources = new Int32Array(rows.length)
  if (among === 'rows' || !groups) {
    return (arrangement) => {
      timeOrder?.forEach((row, place) => (sources[row] = timeOrder[arrangement[place]]))
      return timeOrder ? sources : arrangement
    }
  }
  const members = rowsByCode(groups.codes, groups.count)
  if (among === 'whole-groups') return (arrangement) => rows.map((row) => members[arrangement[groups.codes[row]]][0])
  return (arrangement) => {
    const filled = new Int32Array(groups.count)
    for (const row of arrangement) sources[members[groups.codes[row]][filled[groups.codes[row]]++]] = row
    return sources
  }
}

/** The whole procedure again: strata, default sweeps, every fit, and the choice of the best candidate. */
function bestError(original: Plan, response: Float64Array): number {
  const problem = { ...original.problem, response }
  const { population } = original.draws
  const plan: Plan = {
    ...original,
    problem,
    models: original.models.map((model) => ({ ...model, values: undefined })),
    draws: { ...original.draws, population: { ...population, strata: population.strata && strataOf(problem) } },
  }
  const { splits, columns, scorer, baselineColumn } = Study.of(plan)
  const tallies = emptyTallies(splits.count, columns, scorer)
  const validate = crossValidationTask.start({ plan })
  for (let unit = 0, done = 0; done < splits.count; unit++) {
    const part = validate(unit)
    placeTallies(tallies, part.tallies, done)
    done += part.done
  }
  const estimates = Array.from({ length: baselineColumn }, (_, candidate) =>
    estimate(tallies, candidate, scorer.metric, splits.splitter.splitsPerRepeat),
  )
  const best = bestOf(estimates, estimates.keys(), METRICS[plan.metric].higherIsBetter)
  return best === undefined ? NaN : (estimates[best].error ?? NaN)
}
