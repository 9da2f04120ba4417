import { PREDICTORS, type junkPredictors } from '../../contracts/lessons/junk-predictors'
import { counted } from '../../contracts/wording'
import { band, line, type Point } from '../charts/frame'
import { rule } from '../charts/scatter'
import { BOLD, boxes, ceiling, DASHED, dots, labels, rings, type Box } from './marks'
import { chart, figure, type LessonPage } from './page'

export const junkPredictorsPage: LessonPage<typeof junkPredictors> = {
  text: 'The first few predictors drive the response, and the rest are random numbers. Least squares still finds a slope for each, because any column matches the noise a little by chance. So training error keeps falling. Those slopes are no use on new rows, and cross-validation notices.',
  show({ trueSlopes, bySize, best }, { size: wanted, useful }) {
    const size = Math.min(wanted, bySize.length)
    const now = bySize[size - 1]
    const top = Math.max(5, Math.ceil(now.error))
    const everySlope = [...trueSlopes, ...bySize.flatMap((fit) => fit.slopes)]
    const curveOf = (key: 'training' | 'error' | 'test'): Point[] => bySize.map((fit, i) => [i + 1, fit[key]])
    const errors = chart('errors', 'Error as predictors are added', ({ blue, orange, green, ink, grey }) => ({
      x: { title: 'Predictors in the model', min: 0, max: PREDICTORS },
      y: { title: 'Mean squared error', min: 0, max: top },
      legend: ['Training', '10-fold ± 1 SE', 'True test'],
      series: [
        boxes('Useful', [[0, useful, 0, top]], green, 0.1),
        labels([[useful, 0.25, 'Junk from here on']], grey, 'right'),
        band(
          'Band',
          bySize.map(({ error, se }, i) => [i + 1, error - se, error + se]),
          orange,
        ),
        rule('Chosen', { xAxis: size }, grey),
        line('True test', curveOf('test'), ink, DASHED),
        line('Training', curveOf('training'), blue, BOLD),
        line('10-fold ± 1 SE', curveOf('error'), orange, BOLD),
        rings('Training now', [[size, now.training]], blue),
        rings('10-fold now', [[size, now.error]], orange),
      ],
    }))
    const bars = now.slopes.map((slope, j): Box => [j + 0.62, j + 1.38, 0, slope])
    const slopes = chart('slopes', `The fitted slopes of ${counted(size, 'predictor')}`, ({ green, pink, ink }) => ({
      x: { title: 'Predictor', min: 0, max: PREDICTORS + 1, bareEnds: true },
      y: { title: 'Slope', min: -ceiling(-Math.min(...everySlope), 0.5), max: ceiling(Math.max(...everySlope), 0.5) },
      legend: ['Useful', 'Junk', 'True slope'],
      series: [
        boxes('Useful', bars.slice(0, useful), green, 0.8),
        boxes('Junk', bars.slice(useful), pink),
        dots(
          'True slope',
          trueSlopes.map((slope, j) => [j + 1, slope]),
          ink,
          { symbolSize: 5 },
        ),
      ],
    }))
    const held =
      size > useful
        ? `${counted(size - useful, 'junk predictor')} beside the ${useful} useful`
        : `${size} of the ${useful} useful`
    return {
      charts: [errors, slopes],
      figures: [
        figure('Training', now.training, 'blue'),
        figure('10-fold', now.error, 'orange'),
        figure('True test', now.test, 'ink'),
      ],
      finding: `The model holds ${held}. Training error would keep all ${PREDICTORS}, while cross-validation keeps ${best}.`,
    }
  },
}
