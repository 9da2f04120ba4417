import { INTERVAL_TITLES, intervalNoun, type IntervalName } from '../../contracts/bootstrap/intervals'
import { LEVEL, type coverage } from '../../contracts/lessons/coverage'
import type { Point } from '../charts/frame'
import { rule } from '../charts/scatter'
import { whiskers } from '../charts/whiskers'
import { dots, rings, segments } from './marks'
import { chart, figure, percent, type LessonPage } from './page'

const METHODS = Object.keys(INTERVAL_TITLES) as IntervalName[]

export const coveragePage: LessonPage<typeof coverage> = {
  text: 'Each line is a 90% bootstrap interval for the mean, from a sample of its own. The truth stays put, and each interval holds it or does not. The 90% is a promise about the method, over many samples. Make the samples small or the population skewed, and see which methods keep it.',
  widths: [1.6, 1],
  show({ truth, samples, methods }, { method, rows }) {
    const reach = rows < 20 ? 2 : rows < 100 ? 1 : 0.6
    const { intervals, covered, tooLow, tooHigh, se } = methods[method]
    const lines = (wanted: boolean): [Point, Point][] =>
      intervals.flatMap(({ low, high, covers }, i): [Point, Point][] =>
        covers === wanted
          ? [
              [
                [i + 1, low],
                [i + 1, high],
              ],
            ]
          : [],
      )
    const title = `The first ${intervals.length} intervals: ${lines(false).length} miss`
    const many = chart('many-intervals', title, ({ blue, orange, ink }) => ({
      x: { title: 'Sample', min: 0, max: 100 },
      y: { title: 'Interval for the mean', min: truth - reach, max: truth + reach },
      legend: ['Holds the truth', 'Misses', 'Truth'],
      series: [
        segments('Holds the truth', lines(true), blue, { width: 2.5, opacity: 0.5 }),
        segments('Misses', lines(false), orange, { width: 3.5 }),
        rule('Truth', { yAxis: truth }, ink),
      ],
    }))
    const rates = METHODS.map((name) => [100 * methods[name].covered, 200 * methods[name].se])
    const compared = chart('coverage', `Coverage in ${samples} samples`, ({ blue, ink }) => ({
      x: { title: 'Intervals that hold the truth (%)', min: 50, max: 100 },
      y: { title: '', categories: Object.values(INTERVAL_TITLES), inverse: true },
      legend: ['Counted ± 2 SE', 'Promised'],
      series: [
        rule('Promised', { xAxis: 100 * LEVEL }, ink),
        whiskers(
          'Margin',
          rates.map(([rate, margin], m) => [m, Math.max(50, rate - margin), Math.min(100, rate + margin)]),
          blue,
        ),
        dots(
          'Counted ± 2 SE',
          rates.map(([rate], m) => [rate, m]),
          blue,
          { symbolSize: 10 },
        ),
        rings('Chosen', [[100 * covered, METHODS.indexOf(method)]], ink, { symbolSize: 18 }),
      ],
    }))
    const gap = covered - LEVEL
    const verdict =
      Math.abs(gap) <= 2 * se
        ? 'That is within chance of the promise.'
        : `That is ${gap < 0 ? 'short of' : 'above'} the promise, by more than chance.`
    return {
      charts: [many, compared],
      figures: [
        figure('Hold the truth', percent(covered, 1), 'blue'),
        figure('Too low', percent(tooLow, 1), 'orange'),
        figure('Too high', percent(tooHigh, 1), 'orange'),
      ],
      finding: `The ${intervalNoun(method)} interval caught the truth in ${percent(covered, 1)} of ${samples} samples. ${verdict}`,
    }
  },
}
