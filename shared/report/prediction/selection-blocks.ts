import { chosenCandidate, type PredictionResult } from '../../contracts/prediction/result'
import { counted, grouped } from '../../contracts/wording'
import { plot } from '../charts/frame'
import { formatPercent } from '../format'
import type { Block } from '../report'

const MOST_BARS = 25

/** How often each predictor was chosen. */
export function selectionBlocks(result: PredictionResult): Block[] {
  const { selection, candidates } = result
  if (!selection?.predictors.length) return []
  const { fits, everChosen, predictors } = selection
  const top = predictors.slice(0, MOST_BARS)
  return [
    {
      kind: 'chart',
      id: 'selection',
      title: 'How often each predictor was chosen',
      caption: `${counted(everChosen, 'predictor')} ${everChosen === 1 ? 'was' : 'were'} chosen in at least one of ${counted(fits, 'training set')} (${candidates[chosenCandidate(result)].label}). One that comes and goes is not to be trusted.`,
      height: 100 + 22 * top.length,
      option: (theme) =>
        plot(theme, {
          x: { title: 'Share of training sets (%)', min: 0, max: 100 },
          y: { title: 'Predictor', categories: top.map(({ name }) => name), inverse: true },
          series: [
            {
              type: 'bar',
              data: top.map(({ count }) => (100 * count) / fits),
              barMaxWidth: 14,
              itemStyle: { borderRadius: [0, 3, 3, 0] },
            },
          ],
          tooltip: (_, i) => [top[i].name, `${grouped(top[i].count)} of ${counted(fits, 'training set')}`],
        }),
    },
    {
      kind: 'table',
      id: 'selection-counts',
      title: predictors.length < everChosen ? `The ${predictors.length} chosen most often` : 'Chosen predictors',
      columns: [
        { title: 'Predictor' },
        { title: 'Training sets', format: grouped },
        { title: 'Share', format: formatPercent },
      ],
      rows: predictors.map(({ name, count }) => [name, count, count / fits]),
    },
  ]
}
