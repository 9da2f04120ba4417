import type { SeriesOption } from 'echarts'
import { LENGTHS, type blocks } from '../../contracts/lessons/blocks'
import { line, type Point } from '../charts/frame'
import { rule } from '../charts/scatter'
import type { Chart } from '../report'
import { BOLD, boxes, ceiling, labels, rings, zip, type Box } from './marks'
import { chart, figure, percent, type LessonPage } from './page'

/** The two series are drawn one above the other, each this far from the middle. */
const OFFSET = 4.6
const REACH = 3
/** Shorter blocks are too narrow to number. */
const LEAST_NUMBERED = 12

function pasting(series: number[], starts: number[], length: number): Chart {
  const inOrder = starts.map((_, block) => block * length)
  const title =
    length > 1 ? `Cut into blocks of ${length}, drawn with replacement, and pasted` : 'Drawn one row at a time'
  return chart('pasting', title, ({ blue, orange, green, pink, gold, ink, grey }) => {
    const hues = [blue, orange, green, pink, gold]
    const strip = (from: number[], level: number, name: string): SeriesOption[] => {
      const values = from.flatMap((start) => series.slice(start, start + length))
      const tints = hues.map((color, hue) => {
        const own = inOrder.filter((_, block) => (from[block] / length) % hues.length === hue)
        return boxes(
          'Block',
          own.map((at): Box => [at, at + length - (length > 4 ? 0.8 : 0), level - REACH, level + REACH]),
          color,
          0.24,
        )
      })
      const numbers = from.map(
        (start, block) => [(block + 0.5) * length, level - REACH - 0.6, String(start / length + 1)] as const,
      )
      return [
        ...(length > 1 ? tints : []),
        line(
          name,
          values.map((value, t) => [t + 0.5, level + value * 0.9]),
          ink,
          { width: 1.3 },
        ),
        labels(length < LEAST_NUMBERED ? [] : numbers, grey, 'inside'),
        labels([[0, level + REACH + 0.7, name]], ink, 'right'),
      ]
    }
    return {
      x: { title: 'Time', min: 0, max: series.length },
      y: { title: 'Value', min: -OFFSET - REACH - 1.3, max: OFFSET + REACH + 0.7, hidden: true },
      series: [...strip(inOrder, OFFSET, 'The series'), ...strip(starts, -OFFSET, 'One resample')],
    }
  })
}

export const blocksPage: LessonPage<typeof blocks> = {
  text: 'Each value in this series carries part of the one before, so its rows tell us less than independent ones would. Resampling single rows shuffles that memory away, and the mean looks steadier than it is. Whole blocks keep the memory, though too few of them make the answer unsteady.',
  widths: [1.5, 1],
  show({ series, truth, samples, byLength }, { length }) {
    const [rows, now] = [byLength[0], byLength[LENGTHS.indexOf(length)]]
    const by = (key: 'se' | 'averageSe'): Point[] =>
      zip(
        LENGTHS,
        byLength.map((own) => own[key]),
      )
    const average = `Mean of ${samples}`
    const errors = chart('standard-errors', 'The standard error of the mean', ({ blue, orange, green, ink }) => ({
      x: { title: 'Block length', min: 0, max: 60 },
      y: {
        title: 'Standard error',
        min: 0,
        max: ceiling(Math.max(1.3 * truth, ...byLength.map(({ se }) => se)), 0.05),
      },
      legend: ['This series', average, 'Truth'],
      series: [
        rule('Truth', { yAxis: truth }, ink),
        line(average, by('averageSe'), green),
        line('This series', by('se'), blue, BOLD),
        rings('Rows', [[1, rows.se]], orange),
        labels([[2, rows.se * 0.9, 'Single rows']], orange, 'right'),
        rings('Chosen', [[length, now.se]], blue),
      ],
    }))
    const blocked = length > 1 ? `, and blocks of ${length} give ${percent(now.se / truth)}` : ''
    return {
      charts: [pasting(series, now.starts, length), errors],
      figures: [
        figure('From rows', rows.se, 'orange', 3),
        figure('From blocks', now.se, 'blue', 3),
        figure('Truth', truth, 'ink', 3),
      ],
      finding: `On this series, single rows give ${percent(rows.se / truth)} of the true standard error${blocked}.`,
    }
  },
}
