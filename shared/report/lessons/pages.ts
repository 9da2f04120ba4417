import type { LessonId } from '../../contracts/lessons/catalogue'
import type { ContractOf } from '../../contracts/lessons/lessons'
import { blocksPage } from './blocks'
import { coveragePage } from './coverage'
import { findingTruthPage } from './finding-truth'
import { flatteryPage } from './flattery'
import { junkPredictorsPage } from './junk-predictors'
import { kFoldPage } from './k-fold'
import { leveragePage } from './leverage'
import { oneResamplePage } from './one-resample'
import { oneSplitPage } from './one-split'
import { trainingErrorPage } from './training-error'
import { twoWorldsPage } from './two-worlds'
import { wrongWayPage } from './wrong-way'
import type { LessonPage } from './page'

export const PAGES: { [Id in LessonId]: LessonPage<ContractOf<Id>> } = {
  'training-error': trainingErrorPage,
  'one-split': oneSplitPage,
  'k-fold': kFoldPage,
  leverage: leveragePage,
  'finding-truth': findingTruthPage,
  'junk-predictors': junkPredictorsPage,
  'wrong-way': wrongWayPage,
  'one-resample': oneResamplePage,
  'two-worlds': twoWorldsPage,
  coverage: coveragePage,
  blocks: blocksPage,
  flattery: flatteryPage,
}
