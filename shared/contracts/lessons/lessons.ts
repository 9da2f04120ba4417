import { blocks } from './blocks'
import { coverage } from './coverage'
import { findingTruth } from './finding-truth'
import { flattery } from './flattery'
import { junkPredictors } from './junk-predictors'
import { kFold } from './k-fold'
import { leverage } from './leverage'
import { oneResample } from './one-resample'
import { oneSplit } from './one-split'
import { trainingError } from './training-error'
import { twoWorlds } from './two-worlds'
import { wrongWay } from './wrong-way'
import type { LessonId } from './catalogue'
import type { LessonContract } from './contract'

export const CONTRACTS = {
  'training-error': trainingError,
  'one-split': oneSplit,
  'k-fold': kFold,
  leverage,
  'finding-truth': findingTruth,
  'junk-predictors': junkPredictors,
  'wrong-way': wrongWay,
  'one-resample': oneResample,
  'two-worlds': twoWorlds,
  coverage,
  blocks,
  flattery,
} satisfies Record<LessonId, LessonContract>

export type ContractOf<Id extends LessonId> = (typeof CONTRACTS)[Id]
