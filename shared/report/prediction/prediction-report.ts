import type { PredictionResult } from '../../contracts/prediction/result'
import { sectionsOf, type Report } from '../report'
import { chosenBlocks, diagnosticCharts } from './chosen-blocks'
import { comparisonTable } from './comparison-table'
import { errorCurve } from './error-curve'
import { errorTable, intervalTable, MOST_CANDIDATES_SHOWN, tuningTable } from './error-tables'
import { heldOutBlocks } from './held-out-blocks'
import { methodLine } from './method-line'
import { modelChart } from './model-chart'
import { newDataBlocks } from './new-data-blocks'
import { selectionBlocks } from './selection-blocks'
import { splitChart } from './split-chart'
import { summarySentences } from './summary'

export function predictionReport(result: PredictionResult): Report {
  const { models, candidates, chosen, analysis } = result
  const curves = models.flatMap((_, model) => errorCurve(result, model) ?? [])
  const comparison = comparisonTable(result)
  const compares = models.length > 1
  const sections = sectionsOf({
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
  })
  return {
    title: `Prediction error for ${analysis.response}`,
    summary: summarySentences(result),
    method: methodLine(result),
    warnings: result.warnings,
    sections,
  }
}
