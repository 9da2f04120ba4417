import { HEIGHT, WIDTH, type leverage } from '../../contracts/lessons/leverage'
import { line, type Point } from '../charts/frame'
import { rule } from '../charts/scatter'
import { formatFixed } from '../format'
import { BOLD, DASHED, dots, rings, segments, zip } from './marks'
import { chart, figure, type LessonPage } from './page'

export const leveragePage: LessonPage<typeof leverage> = {
  text: 'Drag the orange point. The further it lies from the others along x, the harder it pulls the fit towards itself. That pull is its leverage, and it makes the point’s residual look too small. For least squares, dividing the residual by 1 − leverage undoes the pull exactly, so one fit gives every row’s leave-one-out error.',
  handle: { x: 'x', y: 'y', label: 'The movable point' },
  show({ rows, grid, withPoint, withoutPoint }) {
    const moved = rows[rows.length - 1]
    const at: Point = [moved.x, moved.y]
    const by = (key: 'y' | 'residual' | 'shortcut' | 'refit'): Point[] => rows.map((row) => [row.x, row[key]])
    const x = { title: 'x', min: 0, max: WIDTH }
    const fits = chart('fits', 'The fit with the point, and without it', ({ blue, orange, green, grey }) => ({
      x,
      y: { title: 'y', min: 0, max: HEIGHT },
      legend: ['Fit to all rows', 'Refit without the point'],
      series: [
        dots('Data', by('y').slice(0, -1), grey),
        line('Fit to all rows', zip(grid, withPoint), blue, BOLD),
        line('Refit without the point', zip(grid, withoutPoint), green, { ...BOLD, ...DASHED }),
        segments('Left-out residual', [[at, [moved.x, moved.y - moved.refit]]], green, { width: 9, opacity: 0.35 }),
        segments('Residual', [[at, [moved.x, moved.y - moved.residual]]], blue),
        dots('Point', [at], orange, { symbolSize: 14, itemStyle: { opacity: 1 } }),
      ],
    }))
    const stems = rows.map((row): [Point, Point] => [
      [row.x, row.residual],
      [row.x, row.refit],
    ])
    const residuals = chart('residuals', 'Every row’s residual, three ways', ({ blue, orange, green, grey }) => ({
      x,
      y: { title: 'Residual' },
      legend: ['Residual', 'Residual / (1 − leverage)', 'Real refit'],
      series: [
        rule('Zero', { yAxis: 0 }, grey),
        segments('Correction', stems, grey, { width: 1 }),
        dots('Residual', by('residual'), blue, { symbol: 'diamond', symbolSize: 9 }),
        dots('Residual / (1 − leverage)', by('shortcut'), orange, { symbolSize: 7, itemStyle: { opacity: 1 } }),
        rings('Real refit', by('refit'), green),
      ],
    }))
    const [residual, pull, shortcut] = [moved.residual, moved.leverage, moved.shortcut].map((v) => formatFixed(v, 3))
    return {
      charts: [fits, residuals],
      figures: [
        figure('Leverage', pull),
        figure('Residual', residual, 'blue'),
        figure('By the formula', shortcut, 'orange'),
        figure('By refitting', moved.refit, 'green', 3),
      ],
      finding: `The formula turns ${residual} into ${shortcut}, just as the refit finds. Every dot sits in its ring, so one fit does the work of ${rows.length}.`,
    }
  },
}
