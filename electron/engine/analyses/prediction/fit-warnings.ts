import type { Warning } from '@shared/contracts/warning'
import { counted, grouped, listed, quotedList } from '@shared/contracts/wording'
import type { Note } from '../../models/model'
import type { FitLog } from './fit-log'

const SENTENCES: Record<Note['code'], (subjects: string[], where: string) => string> = {
  'left-out': (subjects, where) =>
    `Left out ${quotedList(subjects)} ${where}, for being constant or collinear with earlier predictors there.`,
  'too-many-predictors': (_, where) =>
    `There were more predictors than the training rows can fit ${where}, so the later ones were collinear there and were left out. Screen the predictors, or choose ridge or the lasso.`,
  separation: (_, where) =>
    `The classes were perfectly separated ${where}, wholly or for some rows. Logistic coefficients then grow without limit and probabilities go to 0 or 1. Ridge gives finite ones.`,
  'unseen-level': (subjects, where) =>
    `No training row had the level ${listed(subjects)} ${where}. Rows with such a level were predicted at the training mean of its predictor’s indicators. Merging rare levels avoids this.`,
  'leverage-one': (_, where) =>
    `The held-out row had a leverage of 1 ${where}, where the leave-one-out formula fails, so the model was refitted without it.`,
  'not-converged': (_, where) =>
    `A penalised fit had not fully converged ${where}. Leave out the smallest values of λ.`,
}

/** One warning for each kind of note, and one for each reason that fits failed. */
export function fitWarnings({ notes, failures }: FitLog, splits: number, noun = 'split'): Warning[] {
  const among = (counts: number[]): string => {
    const most = counts.reduce((a, b) => Math.max(a, b))
    const prefix = counts.some((count) => count < most) ? 'up to ' : ''
    return most === splits && !prefix ? `in every ${noun}` : `in ${prefix}${grouped(most)} of ${counted(splits, noun)}`
  }
  const reasons = [...failures].sort((a, b) => b[1] - a[1])
  const unlisted = reasons.splice(5).length
  return [
    ...Array.from(notes, ([code, counts]) => ({
      code,
      message: SENTENCES[code]([...counts.keys()], among([...counts.values()])),
    })),
    ...reasons.map(([reason, count]) => ({
      code: 'fit-failed',
      message: `A fit failed ${among([count])}: ${reason}.${count < splits ? ` Its error covers only the other ${noun}s.` : ''}`,
    })),
    ...(unlisted
      ? [{ code: 'fit-failed', message: `Fits also failed for ${counted(unlisted, 'other reason')}.` }]
      : []),
  ]
}
