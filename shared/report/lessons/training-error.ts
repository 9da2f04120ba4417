import { FLEXIBILITIES, type trainingError } from '../../contracts/lessons/training-error'
import { line } from '../charts/frame'
import { rule } from '../charts/scatter'
import { BOLD, ceiling, DASHED, dots, FAINT, rings, zip } from './marks'
import { chart, figure, type LessonPage } from './page'

const PARTS = [
  { name: 'Noise', key: 'noise', hue: 'grey' },
  { name: 'Variance', key: 'variance', hue: 'green' },
  { name: 'Bias²', key: 'squaredBias', hue: 'gold' },
] as const

export const trainingErrorPage: LessonPage<typeof trainingError> = {
  text: 'A more flexible curve always passes closer to the points that it was given, so training error only falls. On new points, the error is the sum of three parts: noise that no model can remove, the bias of a curve too stiff to follow the truth, and the variance of one that chases each sample’s accidents.',
  show({ data, truth, samples, noise, best, byFlexibility }, { df }) {
    const all = byFlexibility.map((errors) => ({ ...errors, noise }))
    const now = all[FLEXIBILITIES.indexOf(df)]
    const [own, ...others] = now.fits.map((fit) => zip(truth.x, fit))
    const curveOf = (key: 'test' | 'training' | (typeof PARTS)[number]['key']): [number, number][] =>
      all.map((errors) => [errors.df, errors[key]])
    const fit = chart('fit', 'One sample and its fit', ({ blue, ink, grey }) => ({
      x: { title: 'x', min: 0, max: 10 },
      y: { title: 'y', min: noise > 1 ? -3 : 0, max: noise > 1 ? 12 : 10 },
      legend: ['Truth', 'Fit', 'Fits to other samples'],
      series: [
        ...others.map((other) => line('Fits to other samples', other, blue, { width: 1, opacity: 0.3 })),
        dots('Data', zip(data.x, data.y), grey, FAINT),
        line('Truth', zip(truth.x, truth.y), ink, DASHED),
        line('Fit', own, blue, BOLD),
      ],
    }))
    const errors = chart('errors', `Error, averaged over ${samples} samples`, (palette) => ({
      x: { title: 'Flexibility (degrees of freedom)', min: 2, max: 30 },
      y: { title: 'Mean squared error', min: 0, max: ceiling(Math.max(2.5 * noise, now.test), noise < 1 ? 0.25 : 1) },
      legend: ['Test', 'Training', ...PARTS.map(({ name }) => name)],
      series: [
        ...PARTS.map(({ name, key, hue }) => ({
          ...line(name, curveOf(key), palette[hue], { width: 8, opacity: 0 }),
          stack: 'parts',
          areaStyle: { opacity: hue === 'grey' ? 0.14 : 0.4 },
          symbol: 'rect',
          showSymbol: false,
        })),
        rule('Chosen', { xAxis: df }, palette.grey),
        line('Training', curveOf('training'), palette.blue, BOLD),
        line('Test', curveOf('test'), palette.orange, BOLD),
        rings('Test now', [[df, now.test]], palette.orange),
        rings('Training now', [[df, now.training]], palette.blue),
      ],
    }))
    const verdict =
      df < best
        ? 'Too stiff: more flexibility would remove more bias than it adds variance.'
        : df > best
          ? 'Too flexible: training error still falls, but the fit is chasing noise.'
          : 'This is the best trade of bias against variance.'
    return {
      charts: [fit, errors],
      figures: [
        figure('Training', now.training, 'blue'),
        figure('True test', now.test, 'orange'),
        figure('= Bias²', now.squaredBias, 'gold'),
        figure('+ Variance', now.variance, 'green'),
        figure('+ Noise', noise, 'grey'),
      ],
      finding: `${verdict} Test error is lowest at ${best} degrees of freedom.`,
    }
  },
}
