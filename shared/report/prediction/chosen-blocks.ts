import type { Diagnostics, PredictionResult } from '../../contracts/prediction/result'
import { counted, quoted } from '../../contracts/wording'
import { line, type Point } from '../charts/frame'
import { GUIDE, rule } from '../charts/scatter'
import { formatNumber } from '../format'
import { joined } from '../phrases'
import type { Block, Chart } from '../report'
import { diagonal, pointChart } from './point-chart'

const MOST_COEFFICIENTS = 500

export function chosenBlocks({ chosen, analysis, classes }: PredictionResult): Block[] {
  if (!chosen?.curve && !chosen?.coefficients) return []
  const { label, curve, coefficients } = chosen
  const blocks: Block[] = [{ kind: 'paragraph', text: `The chosen model (${label}), refitted on all rows.` }]
  if (curve) {
    blocks.push(
      pointChart({
        id: 'fitted-curve',
        title: 'The fit over the data',
        points: curve.data,
        x: { title: curve.predictor },
        y: { title: classes ? `Probability of ${classes[1]}` : analysis.response },
        guides: ({ series }) => [
          {
            ...line(
              'Fit',
              curve.x.map((x, i) => [x, curve.y[i]]),
              series[1],
              { width: 2.5 },
            ),
            z: 5,
          },
        ],
      }),
    )
  }
  if (coefficients) {
    const unlisted = coefficients.length - MOST_COEFFICIENTS
    const notes = [
      classes && `On the scale of the log-odds of ${quoted(classes[1])}.`,
      coefficients.some(({ value }) => value === null) && 'A dash marks a term that was left out.',
      unlisted > 0 && `${counted(unlisted, 'more term')} can be saved with all the coefficients.`,
    ]
    blocks.push({
      kind: 'table',
      id: 'coefficients',
      title: 'Coefficients',
      columns: [{ title: 'Term' }, { title: 'Coefficient', format: (value) => formatNumber(value, 6) }],
      rows: coefficients.slice(0, MOST_COEFFICIENTS).map(({ name, value }) => [name, value]),
      caption: joined(notes) || undefined,
    })
  }
  return blocks
}

export function diagnosticCharts({
  residualsByFitted,
  normalQuantiles,
  scaleLocation,
  residualsByLeverage,
  rank,
}: Diagnostics): Chart[] {
  const [fitted, standardised] = [{ title: 'Fitted value' }, { title: 'Standardised residual' }]
  const reach = Math.ceil(Math.max(...residualsByLeverage.y.map(Math.abs), 1))
  const widest = Math.max(...residualsByLeverage.x, 0)
  const cookContour = (distance: number, sign: number): Point[] =>
    Array.from({ length: 60 }, (_, i): [number, number] => {
      const leverage = (widest * (i + 1)) / 60
      return [leverage, sign * Math.sqrt((distance * rank * (1 - leverage)) / leverage)]
    })
  return [
    pointChart({
      id: 'residuals-against-fitted',
      title: 'Residuals against fitted',
      caption: 'A bend means that the model misses a curve.',
      half: true,
      points: residualsByFitted,
      x: fitted,
      y: { title: 'Residual' },
      guides: ({ muted }) => [rule('Zero', { yAxis: 0 }, muted)],
    }),
    pointChart({
      id: 'normal-qq',
      title: 'Normal Q-Q',
      caption: 'Normal errors lie along the line.',
      half: true,
      points: normalQuantiles,
      x: { title: 'Normal quantile' },
      y: standardised,
      guides: ({ muted }) => [line('Normal', diagonal(normalQuantiles.x), muted, GUIDE)],
    }),
    pointChart({
      id: 'scale-location',
      title: 'Scale-location',
      caption: 'A slope means that the errors’ spread is not constant.',
      half: true,
      points: scaleLocation,
      x: fitted,
      y: { title: '√|standardised residual|', min: 0 },
      guides: () => [],
    }),
    pointChart({
      id: 'residuals-against-leverage',
      title: 'Residuals against leverage',
      caption: 'Dashed lines, where in range, mark Cook’s distances of 0.5 and 1.',
      half: true,
      points: residualsByLeverage,
      x: { title: 'Leverage', min: 0 },
      y: { ...standardised, min: -reach, max: reach },
      guides: ({ muted, series }) => [
        rule('Zero', { yAxis: 0 }, muted),
        ...[0.5, 1].flatMap((distance) =>
          [-1, 1].map((sign) => line(`Cook ${distance}`, cookContour(distance, sign), series[1], GUIDE)),
        ),
      ],
      details: (i) => [`Cook’s distance: ${formatNumber(residualsByLeverage.cooksDistance[i], 3)}`],
    }),
  ]
}
