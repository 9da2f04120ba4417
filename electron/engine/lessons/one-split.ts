import type { Numbers } from '@shared/contracts/lessons/contract'
import { DEGREES, RUNS, type oneSplit } from '@shared/contracts/lessons/one-split'
import type { Estimate } from '../metrics/estimate'
import type { Lesson } from './lesson'
import { Trial, type PredictionInput } from './trial'

function analysisOf(scheme: PredictionInput['scheme'], seed: number): PredictionInput {
  const model = { type: 'linear', degree: DEGREES } as const
  return { kind: 'prediction-error', response: 'mpg', predictors: ['horsepower'], model, scheme, seed }
}

function holdouts(percent: number, repeats: number): PredictionInput['scheme'] {
  return { type: 'holdout', fraction: percent / 100, repeats }
}

function runsOf(byDegree: Estimate[]): Numbers<typeof oneSplit>['holdout'] {
  const [line, parabola] = byDegree.map(({ repeatErrors }) => repeatErrors)
  return line.map((_, run) => {
    const soFar = parabola.slice(0, run + 1)
    return {
      errors: byDegree.map(({ repeatErrors }) => repeatErrors[run]),
      range: Math.max(...soFar) - Math.min(...soFar),
      agreeing: soFar.filter((error, earlier) => error < line[earlier]).length,
    }
  })
}

export const oneSplitLesson: Lesson<typeof oneSplit> = {
  async *run({ percent, folds }, { seed, example }) {
    const auto = await example('auto')
    const by = (scheme: PredictionInput['scheme']): Promise<Estimate[]> =>
      new Trial(auto, analysisOf(scheme, seed)).crossValidated()
    const numbers = {
      holdout: runsOf(await by(holdouts(percent, RUNS))),
      kFold: runsOf(await by({ type: 'k-fold', folds, repeats: RUNS })),
      leaveOneOut: (await by({ type: 'leave-one-out' })).map(({ loss }) => loss),
    }
    yield () => numbers
  },
  workbench: ({ percent, runs }, seed) => ({ data: 'auto', analysis: analysisOf(holdouts(percent, runs), seed) }),
}
