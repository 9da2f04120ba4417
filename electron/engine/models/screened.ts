import { screen, shortlister, type Screened } from '../preprocessing/screening'
import type { TrainingSet } from './training-set'

/** The predictors that survive screening in a training set. */
export function screened(training: TrainingSet, keep: number): number[] {
  const design = training.design()
  const dataOf = (set: TrainingSet): Screened => ({
    x: set.predictors(design),
    response: set.response(),
    classes: set.classes.length,
  })
  const isWorthGuiding = design.width > 8 * keep && training.holdsMostRows
  const shortlistFor = isWorthGuiding
    ? training.guide('shortlist', (all) => shortlister(design, dataOf(all), keep))
    : undefined
  return screen(design, dataOf(training), keep, shortlistFor?.(training.copiesOfRows()))
}
