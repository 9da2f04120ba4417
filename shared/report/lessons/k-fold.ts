import { FOLD_COUNTS, ROWS, type kFold } from '../../contracts/lessons/k-fold'
import { counted } from '../../contracts/wording'
import { line, type Point } from '../charts/frame'
import { rule } from '../charts/scatter'
import { whiskers } from '../charts/whiskers'
import { formatFixed } from '../format'
import { BOLD, boxes, dots, FAINT, rings, segments, zip, type Box } from './marks'
import { chart, figure, type LessonPage } from './page'

export const kFoldPage: LessonPage<typeof kFold> = {
  text: `Deal ${ROWS} rows into K folds. Hide one, fit the model to the rest, and measure its error on the hidden rows. Then hide the next. The estimate is the average of the folds’ errors, weighted by their sizes. With few folds, each fit sees too little data and the estimate runs high.`,
  widths: [1.15, 1, 1],
  show({ data, grid, samples, trueError, byCount }, { fold, folds: count, target }) {
    const { folds, bias, spread } = byCount[FOLD_COUNTS.indexOf(count)]
    const now = folds[fold - 1]
    const isNumbers = target === 'numbers'
    const metric = isNumbers ? 'Mean squared error' : 'Error rate'
    const points = zip(data.x, data.y)
    const held = now.rows.map((row) => points[row])
    const misses = held.map((point, i): [Point, Point] => [point, [point[0], now.predicted[i]]])
    const wrong = isNumbers ? [] : held.filter((_, i) => now.losses[i] > 0)
    const fit = chart('fold', `Fold ${fold} of ${count} held out`, ({ blue, orange, ink, grey }) => ({
      x: { title: 'x', min: 0, max: 10 },
      y: isNumbers ? { title: 'y', min: 0, max: 10 } : { title: 'Probability of class B', min: 0, max: 1 },
      legend: ['Training', 'Held out', ...(isNumbers ? [] : ['Called wrongly'])],
      series: [
        ...(isNumbers ? [] : [rule('Threshold', { yAxis: 0.5 }, grey)]),
        dots(
          'Training',
          points.filter((point) => !held.includes(point)),
          blue,
          FAINT,
        ),
        line('Fit', zip(grid, now.fit), blue, BOLD),
        segments('Miss', misses, orange, { width: 1.5 }),
        dots('Held out', held, orange, { symbolSize: 9 }),
        rings('Called wrongly', wrong, ink),
      ],
    }))
    const bars = folds.map(({ error }, i): Box => [i + 0.6, i + 1.4, 0, error])
    const averages = folds.slice(0, fold).map(({ average }, i): Point => [i + 1, average])
    const building = chart('average', 'The average builds', ({ orange, ink }) => ({
      x: { title: 'Fold', min: 0.4, max: count + 0.6, whole: true, bareEnds: true },
      y: { title: metric, min: 0 },
      legend: ['Fold error', 'Average so far'],
      series: [
        boxes('To come', bars.slice(fold), ink, 0.05),
        boxes('Earlier', bars.slice(0, fold - 1), orange, 0.35),
        boxes('Fold error', [bars[fold - 1]], orange),
        { ...line('Average so far', averages, ink), symbol: 'circle', symbolSize: count > 10 ? 4 : 8 },
      ],
    }))
    const chosen = FOLD_COUNTS.indexOf(count)
    const overSamples = chart('bias-and-spread', `Over ${samples} data sets`, ({ green, ink }) => ({
      x: { title: metric },
      y: { title: 'Folds (K)', categories: FOLD_COUNTS.map(String), inverse: true },
      legend: ['Mean ± 1 SD', 'True error'],
      series: [
        rule('True error', { xAxis: trueError }, ink),
        whiskers(
          'Spread',
          byCount.map((own, k) => [k, own.mean - own.spread, own.mean + own.spread]),
          green,
        ),
        dots(
          'Mean ± 1 SD',
          byCount.map(({ mean }, k) => [mean, k]),
          green,
          { symbolSize: 10 },
        ),
        rings('Chosen', [[byCount[chosen].mean, chosen]], ink, { symbolSize: 18 }),
      ],
    }))
    const progress = `Fold ${fold} holds ${counted(now.rows.length, 'row')}, so its error counts ${now.rows.length}/${ROWS} of the estimate.`
    return {
      charts: [fit, building, overSamples],
      figures: [
        figure('This fold', now.error, 'orange'),
        figure('Average so far', now.average, 'ink'),
        figure(`Bias, K = ${count}`, bias, 'green', 3),
        figure('Spread', spread, 'green', 3),
      ],
      finding:
        fold < count
          ? progress
          : `Every row has now been tested once, and the estimate is ${formatFixed(now.average, 2)}.`,
    }
  },
}
