import type { SeriesOption } from 'echarts'
import { DEGREES, type oneSplit } from '../../contracts/lessons/one-split'
import { counted } from '../../contracts/wording'
import { line } from '../charts/frame'
import { formatFixed } from '../format'
import { ceiling, DASHED, zip } from './marks'
import { chart, figure, type LessonPage } from './page'

export const oneSplitPage: LessonPage<typeof oneSplit> = {
  text: 'We predict 392 cars’ fuel economy from horsepower, with polynomials of degree 1 to 10. Each line on the left trains on one random part of the cars and tests on the rest, so its level is partly luck. K-fold tests every car once and leaves far less to luck. Leave-one-out leaves nothing.',
  show({ holdout, kFold, leaveOneOut }, { runs, percent, folds }) {
    // High degrees can miss wildly, so the first two set the scale.
    const early = holdout.flatMap(({ errors }) => errors.slice(0, 2))
    const axes = {
      x: { title: 'Polynomial degree', min: 1, max: 10, whole: true },
      y: {
        title: 'Mean squared error',
        min: ceiling(Math.min(...holdout.flatMap(({ errors }) => errors)) - 3.2, 3),
        max: ceiling(Math.max(...early) + 1, 3),
      },
    }
    const lines = (name: string, all: typeof holdout, color: string): SeriesOption[] =>
      all.slice(0, runs).map(({ errors }, run) => {
        const isNewest = run === runs - 1 && runs < all.length
        return line(name, zip(DEGREES, errors), color, isNewest ? { width: 3 } : { width: 1.6, opacity: 0.6 })
      })
    const [split, folded] = [holdout[runs - 1], kFold[runs - 1]]
    const kFoldName = `One run of ${folds}-fold`
    return {
      charts: [
        chart('holdouts', `${counted(runs, 'split')}: ${percent}% train, ${100 - percent}% test`, ({ orange }) => ({
          ...axes,
          legend: ['One split'],
          series: lines('One split', holdout, orange),
        })),
        chart('k-fold', `${counted(runs, 'run')} of ${folds}-fold, and leave-one-out`, ({ blue, ink }) => ({
          ...axes,
          legend: [kFoldName, 'Leave-one-out'],
          series: [...lines(kFoldName, kFold, blue), line('Leave-one-out', zip(DEGREES, leaveOneOut), ink, DASHED)],
        })),
      ],
      figures: [
        figure('Range of splits', split.range, 'orange'),
        figure(`Range of ${folds}-fold`, folded.range, 'blue'),
        figure('Leave-one-out', leaveOneOut[1], 'ink'),
      ],
      finding:
        runs === 1
          ? `This split puts the error of degree 2 at ${formatFixed(split.errors[1], 1)}. Show more runs to see how far to trust that.`
          : `At degree 2 the splits lie up to ${formatFixed(split.range, 1)} apart. The level jumps about, yet ${split.agreeing} of ${runs} agree that degree 2 beats a straight line.`,
    }
  },
}
