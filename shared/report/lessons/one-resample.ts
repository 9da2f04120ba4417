import { RESAMPLE_COUNTS, type oneResample } from '../../contracts/lessons/one-resample'
import { counted } from '../../contracts/wording'
import { histogramOption } from '../bootstrap/histogram-chart'
import { line, type Point } from '../charts/frame'
import { rule } from '../charts/scatter'
import type { Chart } from '../report'
import { dots, labels, rings, segments } from './marks'
import { chart, figure, percent, type LessonPage } from './page'

export const oneResamplePage: LessonPage<typeof oneResample> = {
  text: 'Our sample is the heights of some imaginary students. Draw one at random, note the height, and put them back. Do that once for each row and you have a resample, in which some rows repeat and others are missing. The spread of many resamples’ means estimates the standard error.',
  widths: [1.45, 1, 0.95],
  show({ heights, mean, draws, stages, shares, limit }, { drawn, resamples }) {
    const rows = heights.length
    const soFar = draws.slice(0, drawn)
    const latest = soFar[soFar.length - 1]
    const copies = soFar.map(({ row, copy }): Point => [row + 1, copy])
    const absent = heights.flatMap((_, row): Point[] => (soFar.some((draw) => draw.row === row) ? [] : [[row + 1, 0]]))
    const symbolSize = rows > 3 ? 8 : 34
    const stacks = chart('resample', `One resample: ${drawn} of ${rows} draws`, ({ blue, orange, grey, paper }) => ({
      x: { title: 'Row of the sample', min: 0.3, max: rows + 0.7, whole: true, bareEnds: true },
      y: { title: 'Times drawn', min: 0, max: Math.max(3, ...draws.map(({ copy }) => copy)) + 1, whole: true },
      legend: ['Drawn', 'Latest', 'Not drawn'],
      series: [
        segments(
          'Stem',
          soFar.map(({ row, copy }) => [
            [row + 1, copy - 1],
            [row + 1, copy],
          ]),
          blue,
          { opacity: 0.3 },
        ),
        rings('Not drawn', absent, grey, {
          symbolSize: rows > 3 ? 7 : 14,
          itemStyle: { borderWidth: 1.5, color: paper },
        }),
        labels(rows > 3 ? [] : absent.map(([at]) => [at, 0.05, String(heights[at - 1])]), grey),
        dots('Drawn', copies.slice(0, -1), blue, { symbolSize, itemStyle: { opacity: 1 } }),
        dots('Latest', copies.slice(-1), orange, { symbolSize: symbolSize + 4, itemStyle: { opacity: 1 } }),
        labels(rows > 3 ? [] : soFar.map(({ row, copy }) => [row + 1, copy, String(heights[row])]), paper, 'inside'),
      ],
    }))
    const { histogram, se } = stages[RESAMPLE_COUNTS.indexOf(resamples)]
    const means: Chart = {
      kind: 'chart',
      id: 'means',
      title: counted(resamples, 'resample'),
      half: true,
      option: (theme) =>
        histogramOption(theme, {
          histogram,
          title: 'Mean height (cm)',
          counting: 'Resamples',
          markers: [{ name: 'The sample’s mean', at: [mean], color: theme.text, dashed: true }],
        }),
    }
    const by = (key: 'observed' | 'expected'): Point[] => shares.map((share) => [share.rows, 100 * share[key]])
    const share = chart('share', 'Rows that appear', ({ green, ink }) => ({
      x: { title: 'Rows in the sample', log: true, min: 1, max: 1000 },
      y: { title: 'Share of rows (%)', min: 60, max: 78 },
      legend: ['Counted', 'Theory'],
      series: [
        rule('Limit', { yAxis: 100 * limit }, ink),
        labels([[1, 100 * limit - 1, percent(limit, 1)]], ink, 'right'),
        line('Theory', by('expected'), green),
        dots('Counted', by('observed'), green),
      ],
    }))
    return {
      charts: [stacks, means, share],
      figures: [
        figure('Rows seen', `${latest.distinct} of ${rows}`, 'blue'),
        figure('Mean of draws', latest.mean, undefined, 1),
        figure('Standard error', se ?? '–'),
      ],
      finding:
        drawn < rows
          ? `Draw ${drawn} is row ${latest.row + 1}, ${heights[latest.row]} cm tall${latest.copy > 1 ? ', who has come up before' : ''}.`
          : `This resample holds ${percent(latest.distinct / rows)} of the rows. As the sample grows, that share settles at 1 − 1/e, or ${percent(limit, 1)}.`,
    }
  },
}
