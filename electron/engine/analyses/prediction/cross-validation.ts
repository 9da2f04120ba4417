import type { Result } from '@shared/contracts/result'
import { emptyTallies, placeTallies, type Tallies } from '../../metrics/tallies'
import type { Predictions } from '../../models/model'
import { perUnitOf } from '../cost'
import type { Runner, Task } from '../runner'
import { emptyLog, mergeLog, type FitLog } from './fit-log'
import { rememberFolds, type FoldSums } from './fold-sums'
import { holdOut, tallyHeldOut, type HeldOutRun } from './hold-out'
import { Study, type Plan } from './study'
import { schemeCosts, splitCosts } from './study-cost'

/** Held-out predictions for some rows, by column. */
export type PredictedRows = Pick<HeldOutRun, 'rows' | 'edges' | 'predictions' | 'summed'>

export interface CrossValidation {
  tallies: Tallies
  /** How many splits are in. */
  done: number
  log: FitLog
  firstRepeat: PredictedRows[]
  /** Rows over all splits so far. */
  tested: number
  trained: number
}

const MOST_FOLDS_TOGETHER = 20
const MOST_TOGETHER = 20_000

export const crossValidationTask: Task<{ plan: Plan; sums?: FoldSums }, CrossValidation> = {
  name: 'cross-validation',
  start({ plan, sums = [] }) {
    rememberFolds(plan, sums)
    const study = Study.of(plan)
    const perUnit = splitsPerUnit(study)
    return (unit) => {
      const first = unit * perUnit
      const done = Math.min(perUnit, study.splits.count - first)
      const splits = study.splits.run(first, done)
      const heldOut = holdOut(plan.problem, study.learners, splits, first, study.shortcuts())
      const { rows, edges, predictions, summed, log } = heldOut
      const inFirstRepeat = Math.min(done, study.splits.splitter.splitsPerRepeat - first)
      const share = (values: Predictions): Predictions =>
        values.subarray(0, (values.length / rows.length) * edges[inFirstRepeat])
      return {
        tallies: tallyHeldOut(heldOut, study.scorer),
        done,
        log,
        firstRepeat:
          inFirstRepeat > 0
            ? [
                {
                  rows: rows.slice(0, edges[inFirstRepeat]),
                  edges: edges.slice(0, inFirstRepeat + 1),
                  predictions: predictions.map(share),
                  summed: summed.filter(({ split }) => split < inFirstRepeat),
                },
              ]
            : [],
        tested: rows.length,
        trained: splits.trained,
      }
    }
  },
}

/** A repeat's splits share sums, so a thread takes whole repeats where there are many, or where the sums are most of the work. */
function splitsPerUnit(study: Study): number {
  const { repeats, splitsPerRepeat } = study.splits.splitter
  const { shared, each } = schemeCosts(study)
  // Formulas for leave-one-out have a cost of their own in each unit.
  if (study.learners.every((learner) => study.hasShortcut(learner)))
    return Math.min(100 * perUnitOf(each), MOST_TOGETHER)
  const isMostlySums = shared > splitsPerRepeat * each
  const takesRepeats = isMostlySums || (repeats >= 8 && !study.plan.nestedFolds)
  if (takesRepeats && splitsPerRepeat <= MOST_FOLDS_TOGETHER) return splitsPerRepeat
  return Math.min(perUnitOf(each), MOST_TOGETHER, splitsPerRepeat)
}

/** What other threads could take over while this one fits all rows. Each must first have one repeat's sums. */
function costToShare(study: Study, sums: FoldSums = []): number {
  const { shared, each } = schemeCosts(study)
  const { length } = study.plan.draws.population.rows
  const { count, splitter } = study.splits
  return count * each + splitCosts(study, length, length).each + (sums.length ? 0 : (splitter.repeats - 2) * shared)
}

export async function crossValidate(
  study: Study,
  run: Runner,
  hooks: { sums?: FoldSums; meanwhile?(): void; preview?(soFar: CrossValidation): Result | undefined } = {},
): Promise<CrossValidation> {
  const { plan, splits } = study
  const tallies = emptyTallies(splits.count, study.columns, study.scorer)
  const all: CrossValidation = { tallies, done: 0, log: emptyLog(), firstRepeat: [], tested: 0, trained: 0 }
  await run({
    task: crossValidationTask,
    input: { plan, sums: hooks.sums },
    units: Math.ceil(splits.count / splitsPerUnit(study)),
    cost: costToShare(study, hooks.sums),
    stage: 'Cross-validating',
    meanwhile: hooks.meanwhile,
    receive(part) {
      placeTallies(tallies, part.tallies, all.done)
      mergeLog(all.log, part.log)
      all.firstRepeat.push(...part.firstRepeat)
      all.done += part.done
      all.tested += part.tested
      all.trained += part.trained
    },
    preview: () => hooks.preview?.(all),
  })
  return all
}
