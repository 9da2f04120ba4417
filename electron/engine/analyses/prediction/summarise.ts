import { METRICS } from '@shared/contracts/prediction/metrics'
import type { Candidate, Comparison, ErrorEstimate, PredictionResult } from '@shared/contracts/prediction/result'
import { finiteOrNull } from '../../math/summaries'
import { bestOf, type Estimate } from '../../metrics/estimate'
import { pairedTest } from '../../metrics/paired-test'
import { modelFor } from '../../models/models'
import { listCandidates, pickCandidates } from './candidates'
import type { CrossValidation } from './cross-validation'
import type { FitLog } from './fit-log'
import type { Planned } from './plan'
import type { Study } from './study'
import type { WholeFit } from './whole-fits'

const MOST_REPEATS_KEPT = 30
const MOST_PREDICTORS_LISTED = 200

/** The errors and the choices among them. Undefined while no candidate has an error. */
export function summariseErrors(
  { plan, analysis, used }: Planned,
  estimates: Estimate[],
  wholes: WholeFit[],
  { choices, selections }: FitLog,
  splits: number,
): PredictionResult | undefined {
  const { classes, frame } = plan.problem
  const { higherIsBetter } = METRICS[plan.metric]
  const candidates = listCandidates(plan.models).map(({ label, model, value }, c): Candidate => ({
    label,
    ...reported(estimates[c]),
    trainingError: wholes[c].trainingError,
    model,
    value: finiteOrNull(value),
    repeatErrors: estimates[c].repeatErrors.slice(0, MOST_REPEATS_KEPT).map(finiteOrNull),
    criteria: wholes[c].criteria,
  }))
  const picks = pickCandidates(plan, listCandidates(plan.models), candidates)
  if (!picks) return undefined
  const { best, oneSe, chosen } = picks
  const indicesOf = (model: number): number[] => [...candidates.keys()].filter((c) => candidates[c].model === model)
  const selected = selections.get(chosen)
  return {
    kind: 'prediction-error',
    rows: used.counts,
    predicts: classes.length ? 'classes' : 'numbers',
    classes: classes.length ? classes : undefined,
    positive: analysis.positive,
    metric: plan.metric,
    candidates,
    best,
    oneSe,
    baseline: { ...reported(estimates[candidates.length]), trainingError: wholes[candidates.length].trainingError },
    models: plan.models.map(({ label, spec, sweep }, model) => {
      const { parameter } = modelFor(spec)
      return {
        label,
        parameter: sweep && {
          name: sweep.name,
          title: sweep.title,
          logScale: parameter?.logScale === true && indicesOf(model).every((c) => candidates[c].value !== 0),
        },
        best: bestOf(candidates, indicesOf(model), higherIsBetter) ?? null,
      }
    }),
    comparisons: [],
    nested: analysis.nested && {
      ...reported(estimates[candidates.length + 1]),
      chosen: byCount(choices).map(([label, count]) => ({ label, count })),
    },
    selection: selected && {
      fits: splits - candidates[chosen].failed,
      everChosen: selected.size,
      predictors: byCount(selected)
        .slice(0, MOST_PREDICTORS_LISTED)
        .map(([predictor, count]) => ({ name: frame.names[predictor], count })),
    },
    splits: { count: splits, diagram: { splits: [], rows: [], roles: [] } },
    warnings: [],
    attachments: [],
    analysis,
    timing: { computeMs: 0 },
  }
}

function reported({ error, se, foldSpread, failed }: Estimate): ErrorEstimate {
  return { error, se, foldSpread, failed }
}

function byCount<Key>(counts: Map<Key, number>): [Key, number][] {
  return [...counts].sort((a, b) => b[1] - a[1])
}

/** Each model's best candidate against every earlier model's, and against the baseline, on the same splits. */
export function compareModels(
  { models, candidates }: PredictionResult,
  study: Study,
  { tallies, tested, trained }: CrossValidation,
): Comparison[] {
  const entrants = models.flatMap(({ best }) =>
    best === null ? [] : [{ column: best, label: candidates[best].label }],
  )
  const baseline = { column: study.baselineColumn, label: 'No predictors' }
  const tuned = study.plan.nestedFolds ? [{ column: baseline.column + 1, label: 'Tune, then fit' }] : []
  const pairs = [
    ...entrants.flatMap((later, i) => entrants.slice(0, i).map((earlier) => [later, earlier])),
    ...[...entrants, ...tuned].map((entrant) => [entrant, baseline]),
  ]
  return pairs.flatMap(([a, b]) => {
    const test = pairedTest(tallies, [a.column, b.column], study.scorer.metric, tested / trained)
    return test ? [{ label: a.label, against: b.label, ...test }] : []
  })
}
