import { InputError } from '@shared/contracts/input-error'
import type { PredictionResult } from '@shared/contracts/prediction/result'
import { estimate, type Estimate } from '../../metrics/estimate'
import type { Runner } from '../runner'
import { bootstrapError } from './bootstrap-error'
import { crossValidate, type CrossValidation } from './cross-validation'
import type { FitLog } from './fit-log'
import { fitWarnings } from './fit-warnings'
import type { FoldSums } from './fold-sums'
import type { Planned } from './plan'
import { strataOf } from './plan-splits'
import { Study } from './study'
import { summariseErrors } from './summarise'
import { fitWhole, type WholeFit } from './whole-fits'

interface Estimated {
  result: PredictionResult
  /** The cross-validation behind the comparisons and the held-out predictions. */
  folds: CrossValidation
  foldStudy: Study
  wholes: WholeFit[]
}

/** Runs the scheme, for each candidate's error. */
export function estimateErrors(planned: Planned, sums: FoldSums, run: Runner): Promise<Estimated> {
  return planned.plan.draws.scheme.type === 'bootstrap' ? byBootstrap(planned, run) : byFolds(planned, sums, run)
}

export function estimatesOf({ columns, scorer, splits }: Study, { tallies, done }: CrossValidation): Estimate[] {
  return Array.from({ length: columns }, (_, column) =>
    estimate(tallies, column, scorer.metric, splits.splitter.splitsPerRepeat, done),
  )
}

async function byFolds(planned: Planned, sums: FoldSums, run: Runner): Promise<Estimated> {
  const study = Study.of(planned.plan)
  let wholes: WholeFit[] = []
  const summarise = (folds: CrossValidation): PredictionResult | undefined =>
    summariseErrors(planned, estimatesOf(study, folds), wholes, folds.log, folds.done)
  const folds = await crossValidate(study, run, {
    sums,
    meanwhile: () => (wholes = fitWhole(study)),
    preview: summarise,
  })
  const result = summarise(folds) ?? refuse(folds.log)
  result.warnings = fitWarnings(folds.log, folds.done)
  return { result, folds, foldStudy: study, wholes }
}

/** The bootstrap's estimates, with 10-fold cross-validation beside them. */
async function byBootstrap(planned: Planned, run: Runner): Promise<Estimated> {
  const { plan } = planned
  const study = Study.of(plan)
  const { population } = plan.draws
  const scheme = {
    type: 'k-fold',
    folds: Math.min(10, population.groups?.count ?? population.rows.length),
    repeats: 1,
  } as const
  const strata = plan.problem.classes.length ? strataOf(plan.problem) : undefined
  const foldStudy = Study.of({ ...plan, draws: { ...plan.draws, scheme, population: { ...population, strata } } })
  const folds = await crossValidate(foldStudy, run)
  const resamples = await bootstrapError(study, run)
  const wholes = fitWhole(study)
  const result =
    summariseErrors(planned, resamples.outOfBag, wholes, resamples.log, study.splits.count) ?? refuse(resamples.log)
  const kFold = estimatesOf(foldStudy, folds)
  result.candidates.forEach((candidate, c) => {
    const { fitted } = wholes[c]
    if (fitted) candidate.bootstrap = { ...resamples.errors(c, fitted()), kFold: kFold[c].error }
  })
  result.warnings = fitWarnings(resamples.log, study.splits.count, 'resample')
  return { result, folds, foldStudy, wholes }
}

function refuse({ failures }: FitLog): never {
  const [reason] = failures.keys()
  throw new InputError(
    failures.size
      ? `The model could not be fitted in any split: ${reason}.`
      : 'No split could be scored: each tested only one class or one value. Use fewer folds, or another metric.',
  )
}
