import { gather } from '../../math/arrays'
import { Purpose, Random } from '../../math/random'
import { estimate } from '../../metrics/estimate'
import { FitFailure } from '../../models/model'
import { kFold } from '../../schemes/prediction/k-fold'
import { codesOf } from '../../schemes/prediction/population'
import { rollingOrigin, rollingSizes } from '../../schemes/prediction/rolling-origin'
import { rowsOf } from '../../schemes/prediction/row-set'
import type { Splitter } from '../../schemes/prediction/scheme'
import { runOf } from '../../schemes/prediction/split-run'
import { candidateLabel, pickCandidates, sweepOf } from './candidates'
import { holdOut, tallyHeldOut } from './hold-out'
import { orFailure, type Learner } from './pipeline'
import type { Plan, Study } from './study'

/** "Tune, then fit" as one learner: it cross-validates every candidate within its training rows, and fits the best. */
export function tunedLearner({ plan, pipelines, scorer }: Study, folds: number): Learner {
  return {
    candidates: 1,
    fit: (training, stream) =>
      orFailure(1, () => {
        const sweeps = plan.models.map((model, m) => sweepOf(model, () => pipelines[m].prepare(training).training))
        const splitter = innerSplitter(plan, rowsOf(training), folds)
        const splitAt = splitter.draw(new Random(plan.draws.seed, stream, Purpose.tuning))
        const splits = Array.from({ length: splitter.splitsPerRepeat }, (_, index) => splitAt(index))
        const learners = pipelines.map((pipeline, m) => pipeline.learner(sweeps[m]))
        const inner = holdOut(plan.problem, learners, runOf(splits), 0, { bySums: scorer.metric.isSquared })
        const { predictions, log } = inner
        const tallies = tallyHeldOut(inner, scorer)
        const estimates = predictions.map((_, column) => estimate(tallies, column, scorer.metric))
        const candidates = sweeps.flatMap((values, model) => values.map((value) => ({ model, value })))
        const picks = pickCandidates(plan, candidates, estimates)
        if (!picks) throw new FitFailure([...log.failures.keys()][0] ?? 'no inner fold could be scored')
        const { model: m, value } = candidates[picks.chosen]
        const fit = pipelines[m].learner([value]).fit(training, stream)
        return { ...fit, selected: undefined, choice: candidateLabel(plan.models, m, value) }
      }),
  }
}

/** Respects whatever the outer scheme does: time order, groups, and the copies of a row in a bootstrap resample. */
function innerSplitter({ problem, draws: { scheme, population } }: Plan, rows: Int32Array, folds: number): Splitter {
  const tooFew = new FitFailure('there are too few training rows or groups to tune within; train on more of them')
  if (scheme.type === 'rolling-origin') {
    const spec = { ...scheme, initial: undefined, horizon: undefined }
    const sizes = rollingSizes(spec, rows.length, folds)
    if (sizes.initial + scheme.gap + sizes.horizon > rows.length) throw tooFew
    return rollingOrigin({ ...spec, ...sizes }, { rows, times: population.times })
  }
  const outerGroups = population.groups?.codes
  const together = outerGroups ? rows.map((row) => outerGroups[row]) : scheme.type === 'bootstrap' ? rows : undefined
  const groups = together && codesOf(together)
  const units = groups?.count ?? rows.length
  if (units < 2) throw tooFew
  const classes = problem.classes.length
  const strata = classes ? { codes: gather(problem.response, rows), count: classes } : undefined
  return kFold({ folds: Math.min(folds, units), repeats: 1 }, { rows, groups, strata })
}
