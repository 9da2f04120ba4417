import type { HeldOut, PredictionResult } from '../../contracts/prediction/result'
import { counted } from '../../contracts/wording'
import { line, markedLine, plot } from '../charts/frame'
import { GUIDE } from '../charts/scatter'
import { formatFixed, formatNumber, formatPercent } from '../format'
import type { Block, Chart } from '../report'
import { total } from '../total'
import { confusionTable, ratesTable } from './class-tables'
import { diagonal, pointChart } from './point-chart'

const UNIT = { min: 0, max: 1 }

export function heldOutBlocks({ heldOut, analysis, classes = [], metric, candidates }: PredictionResult): Block[] {
  if (!heldOut) return []
  const { label, points, confusion, roc, calibration } = heldOut
  const { scheme, response } = analysis
  const source =
    scheme.type === 'bootstrap'
      ? ', under K-fold'
      : 'repeats' in scheme && scheme.repeats > 1
        ? ', in the first repeat'
        : ''
  const blocks: Block[] = [
    { kind: 'paragraph', text: `Each tested row, as predicted by a fit that never saw it (${label}${source}).` },
  ]
  if (points) {
    blocks.push(
      pointChart({
        id: 'predicted-against-actual',
        title: 'Predicted against actual',
        points,
        x: { title: `Actual ${response}` },
        y: { title: `Predicted ${response}` },
        guides: ({ muted }) => [line('Perfect', diagonal(points.x), muted, GUIDE)],
      }),
    )
  }
  const auc = metric === 'auc' ? candidates.find((candidate) => candidate.label === label)?.error : undefined
  if (roc && calibration && confusion)
    blocks.push(rocChart(roc, confusion, analysis.threshold, auc), calibrationChart(calibration, classes[1]))
  if (confusion) blocks.push(confusionTable(confusion, classes), ratesTable(confusion, classes))
  return blocks
}

/** With the AUC, if the analysis was scored by it, so that the figure can stand alone in a paper. */
function rocChart(
  roc: NonNullable<HeldOut['roc']>,
  [negatives, positives]: number[][],
  threshold: number,
  auc?: number | null,
): Chart {
  const here = { threshold, sensitivity: positives[1] / total(positives), specificity: negatives[0] / total(negatives) }
  const curve = typeof auc === 'number' ? `Held-out AUC ${formatFixed(auc, 2)}` : 'ROC'
  const marker = `Threshold ${threshold}`
  return {
    kind: 'chart',
    id: 'roc',
    title: 'ROC curve',
    caption:
      typeof auc === 'number' ? 'The curve pools the held-out rows. The AUC is the one in the table.' : undefined,
    half: true,
    option: (theme) =>
      plot(theme, {
        x: { title: '1 − specificity', ...UNIT },
        y: { title: 'Sensitivity', ...UNIT },
        legend: [curve, marker],
        series: [
          line('Chance', diagonal([0, 1]), theme.muted, GUIDE),
          {
            ...markedLine(
              curve,
              roc.sensitivity.map((found, i) => [1 - roc.specificity[i], found]),
              theme.series[0],
              8,
            ),
            itemStyle: { opacity: 0 },
            emphasis: { itemStyle: { opacity: 1 } },
          },
          {
            type: 'scatter',
            name: marker,
            data: [[1 - here.specificity, here.sensitivity]],
            color: theme.series[1],
            symbolSize: 12,
            itemStyle: { opacity: 1 },
            z: 5,
          },
        ],
        tooltip(series, i) {
          const at =
            series === marker
              ? here
              : { threshold: roc.thresholds[i], sensitivity: roc.sensitivity[i], specificity: roc.specificity[i] }
          return [
            `Threshold ${formatNumber(at.threshold, 3)}`,
            `Sensitivity ${formatPercent(at.sensitivity)}`,
            `Specificity ${formatPercent(at.specificity)}`,
          ]
        },
      }),
  }
}

function calibrationChart(bins: NonNullable<HeldOut['calibration']>, positive: string): Chart {
  const top = Math.min(
    1,
    Math.ceil(10.5 * Math.max(...bins.flatMap(({ predicted, observed }) => [predicted, observed]))) / 10,
  )
  return {
    kind: 'chart',
    id: 'calibration',
    title: 'Calibration',
    half: true,
    option: (theme) =>
      plot(theme, {
        x: { title: `Predicted probability of ${positive}`, min: 0, max: top },
        y: { title: 'Observed share', min: 0, max: top },
        legend: ['Perfect calibration'],
        series: [
          line('Perfect calibration', diagonal([0, top]), theme.muted, GUIDE),
          markedLine(
            'Rows',
            bins.map(({ predicted, observed }) => [predicted, observed]),
            theme.series[0],
            8,
          ),
        ],
        tooltip: (_, i) => [
          counted(bins[i].count, 'row'),
          `Predicted ${formatPercent(bins[i].predicted)}`,
          `Observed ${formatPercent(bins[i].observed)}`,
        ],
      }),
  }
}
