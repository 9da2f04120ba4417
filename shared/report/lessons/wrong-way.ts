import { FOLDS, type wrongWay } from '../../contracts/lessons/wrong-way'
import { counted, grouped, quoted } from '../../contracts/wording'
import { rule } from '../charts/scatter'
import { formatNumber } from '../format'
import type { Chart } from '../report'
import { boxes, ceiling, labels, type Box } from './marks'
import { chart, figure, percent, type LessonPage } from './page'
import { strip } from './strips'

const STEPS = ['1. Screen', '2. Fit', '3. Test']

/** The rows that each step reads while the last fold is held out. */
function diagram(foldSizes: number[], rows: number): Chart {
  const edges = foldSizes.reduce((ends, size) => [...ends, ends[ends.length - 1] + size], [0])
  // Lines run downwards: each way has a heading, then its three steps.
  const cells = (line: number, from: number, to: number): Box[] =>
    edges
      .slice(from, to)
      .map((edge, i) => [edge + rows / 400, edges[from + i + 1] - rows / 400, line + 0.4, line - 0.4])
  const training = (line: number): Box[] => cells(line, 0, FOLDS - 1)
  const heldOut = (line: number): Box[] => cells(line, FOLDS - 1, FOLDS)
  return chart(
    'what-each-saw',
    'The rows that each step sees, with the last fold held out',
    ({ blue, orange, green, grey, ink, paper }) => ({
      x: { title: 'Rows, fold by fold', min: 0, max: rows },
      y: { title: '', min: -0.5, max: 8, inverse: true, hidden: true },
      legend: ['Training rows', 'Held-out rows', 'Leak'],
      series: [
        boxes('Unseen', [2, 5.5, 6.5].flatMap(heldOut).concat([3, 7.5].flatMap(training)), grey, 0.08),
        boxes('Training rows', [1, 2, 5.5, 6.5].flatMap(training), blue, 0.3),
        boxes('Held-out rows', [3, 7.5].flatMap(heldOut), green),
        boxes('Leak', heldOut(1), orange),
        labels([[(edges[FOLDS - 1] + rows) / 2, 1, 'Leak']], paper, 'inside'),
        labels([[0, 0, 'Wrong: screen once, before the split']], orange, 'right'),
        labels([[0, 4.5, 'Right: screen again inside each fold']], blue, 'right'),
        labels(
          [1, 5.5].flatMap((first) => STEPS.map((step, i) => [0, first + i, step] as const)),
          ink,
          'right',
        ),
      ],
    }),
  )
}

export const wrongWayPage: LessonPage<typeof wrongWay> = {
  text: 'Among thousands of random predictors, some match the classes by luck. Keep those, then cross-validate, and the model looks superb, because the held-out rows helped to choose them. Choosing belongs inside each fold, where the workbench always does it. The wrong way exists only here.',
  show({ predicts, rows, predictors, foldSizes, wrong, right, guessing }, { keep, response }) {
    const isRate = predicts === 'classes'
    const scale = isRate ? 100 : 1
    const shown = (error: number): string => (isRate ? percent(error, 1) : formatNumber(error, 3))
    const runs = counted(right.each.length, response === undefined ? 'data set' : 'run')
    const highest = 1.15 * scale * Math.max(guessing, ...right.each, ...wrong.each)
    const errors = chart('errors', `The error that 10-fold reports, in ${runs}`, ({ blue, orange, ink }) => ({
      x: {
        title: isRate ? 'Error rate (%)' : 'Mean squared error',
        min: 0,
        max: isRate ? 100 : ceiling(highest, 10 ** Math.floor(Math.log10(highest))),
      },
      y: {
        title: '',
        categories: [`Wrong way: ${shown(wrong.mean)}`, `Right way: ${shown(right.mean)}`],
        inverse: true,
      },
      legend: ['Guessing'],
      series: [
        rule('Guessing', { xAxis: guessing * scale }, ink),
        ...strip(0, wrong, orange, scale),
        ...strip(1, right, blue, scale),
      ],
    }))
    const task =
      response === undefined
        ? `There is nothing to find in these ${rows} rows`
        : `Five nearest neighbours predict ${quoted(response)} in ${counted(rows, 'row')}`
    return {
      charts: [diagram(foldSizes, rows), errors],
      figures: [
        figure('Wrong way', shown(wrong.mean), 'orange'),
        figure('Right way', shown(right.mean), 'blue'),
        figure('Guessing', shown(guessing), 'ink'),
      ],
      finding:
        keep < predictors
          ? `${task}. With the best ${keep} of ${grouped(predictors)} predictors, the wrong way claims an error of ${shown(wrong.mean)}. The honest figure is ${shown(right.mean)}.`
          : `With only ${counted(predictors, 'predictor')}, keeping ${keep} screens nothing out, so the two ways agree. Keep fewer.`,
    }
  },
}
