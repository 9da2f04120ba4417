import type { PredictionResult } from '../../contracts/prediction/result'
import type { Block, Report } from '../report'
import { chosenBlocks, diagnosticCharts, newDataBlocks } from './chosen-blocks'
import { errorCurve } from './error-curve'
import { comparisonTable, errorTable, intervalTable, MOST_CANDIDATES_SHOWN, tuningTable } from './error-tables'
import { heldOutBlocks } from './held-out-blocks'
import { modelChart } from './model-chart'
import { selectionBlocks } from './selection-blocks'
import { methodLine, summarySentences } from './sentences'
import { splitChart } from './split-chart'

export function predictionReport(result: PredictionResult): Report {
  const { models, candidates, comparisons, chosen, analysis } = result
  const curves = models.flatMap((_, model) => errorCurve(result, model) ?? [])
  const comparison = comparisons.length ? comparisonTable(result) : undefined
  const compares = models.length > 1
  const sections: Record<string, (Block | undefined)[]> = {
    'Prediction error': [
      compares || curves.length === 0 ? modelChart(result) : curves[0],
      errorTable(result),
      intervalTable(result),
      compares ? comparison : undefined,
    ],
    'Other file': newDataBlocks(result),
    Tuning: [
      ...(compares ? curves : []),
      tuningTable(result),
      candidates.length > MOST_CANDIDATES_SHOWN ? errorTable(result, true) : undefined,
    ],
    'Held-out predictions': heldOutBlocks(result),
    'Chosen model': chosenBlocks(result),
    Diagnostics: chosen?.diagnostics ? diagnosticCharts(chosen.diagnostics) : [],
    Predictors: selectionBlocks(result),
    'Against baseline': compares ? [] : [comparison],
    Splits: result.splits.diagram.rows.length ? [splitChart(result)] : [],
  }
  return {
    title: `Prediction error for ${analysis.response}`,
    summary: summarySentences(result),
    method: methodLine(result),
    warnings: result.warnings,
    sections: Object.entries(sections)
      .map(([title, blocks]) => ({ title, blocks: blocks.filter((block) => block !== undefined) }))
      .filter(({ blocks }) => blocks.length),
  }
}
