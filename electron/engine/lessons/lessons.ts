import type { LessonId } from '@shared/contracts/lessons/catalogue'
import type { ContractOf } from '@shared/contracts/lessons/lessons'
import { blocksLesson } from './blocks'
import { coverageLesson } from './coverage'
import { findingTruthLesson } from './finding-truth'
import { flatteryLesson } from './flattery'
import { junkPredictorsLesson } from './junk-predictors'
import { kFoldLesson } from './k-fold'
import { leverageLesson } from './leverage'
import { oneResampleLesson } from './one-resample'
import { oneSplitLesson } from './one-split'
import { trainingErrorLesson } from './training-error'
import { twoWorldsLesson } from './two-worlds'
import { wrongWayLesson } from './wrong-way'
import type { Lesson } from './lesson'

export const LESSONS: { [Id in LessonId]: Lesson<ContractOf<Id>> } = {
  'training-error': trainingErrorLesson,
  'one-split': oneSplitLesson,
  'k-fold': kFoldLesson,
  leverage: leverageLesson,
  'finding-truth': findingTruthLesson,
  'junk-predictors': junkPredictorsLesson,
  'wrong-way': wrongWayLesson,
  'one-resample': oneResampleLesson,
  'two-worlds': twoWorldsLesson,
  coverage: coverageLesson,
  blocks: blocksLesson,
  flattery: flatteryLesson,
}
