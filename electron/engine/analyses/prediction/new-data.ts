import { InputError } from '@shared/contracts/input-error'
import { describeModel } from '@shared/contracts/prediction/models'
import type { Chosen } from '@shared/contracts/prediction/result'
import type { Warning } from '@shared/contracts/warning'
import { counted, quoted, quotedList } from '@shared/contracts/wording'
import { gather, indices } from '../../math/arrays'
import { finiteOrNull } from '../../math/summaries'
import { errorOf, scoreOnce } from '../../metrics/estimate'
import { predictionWidth } from '../../models/class-scores'
import { frameOf } from '../../preprocessing/frame'
import { asCategory, isAnswer } from '../../table/levels'
import { completeRows, requireNumbers } from '../../table/select'
import { cellOf, type Column, type Table } from '../../table/table'
import type { Planned } from './plan'
import { predictionColumns, predictionsAt, scatteredColumn } from './prediction-table'
import { Study, type ModelPlan } from './study'
import type { WholeFit } from './whole-fits'

export const NEW_PREDICTIONS = { id: 'new-predictions', title: 'Predictions for the other file' }

const PREVIEW_ROWS = 20

/** Predicts the rows of a second table, and scores those that hold the response. */
export function predictNewData(
  table: Table,
  { plan, analysis, predictors }: Planned,
  model: ModelPlan,
  { fit, index }: WholeFit,
): { summary: NonNullable<Chosen['newData']>; table: Table; warnings: Warning[] } {
  const { frame, classes } = plan.problem
  const byName = new Map(table.columns.map((column) => [column.name, column]))
  const lacking = model.predictors.map((p) => frame.names[p]).filter((name) => !byName.has(name))
  if (lacking.length) {
    throw new InputError(
      `The file to predict has no column named ${quotedList(lacking)}. It needs every predictor, under the same name.`,
    )
  }
  const warnings: Warning[] = []
  const needed = new Set(model.predictors)
  const blank = scatteredColumn('', table.rows, [], () => NaN)
  const columns = predictors.map((known, p) => {
    const column = needed.has(p) && byName.get(known.name)
    return column
      ? codedAs(
          column,
          known,
          frame.levels.get(p),
          warnings,
          'They are predicted at the training mean of its indicators.',
        )
      : blank
  })
  const { rows, counts } = completeRows(table.rows, analysis.impute ? [] : model.predictors.map((p) => columns[p]), 1)
  if (counts.dropped) {
    warnings.push({
      code: 'new-rows-dropped',
      message: `In the file to predict, ${counted(counts.dropped, 'row')} lacked a predictor’s value and got no prediction.`,
    })
  }
  const predicted = fit.predict({ frame: frameOf(columns, rows), rows: indices(rows.length) })[index]

  const given = byName.get(analysis.response)
  const asTrained = { name: analysis.response, type: classes.length ? 'category' : 'number' } as const
  const known = given
    ? codedAs(given, asTrained, classes.length ? classes : undefined, warnings, 'They were not scored.')
    : blank
  const actual = gather(known.values, rows)
  const scored = indices(rows.length).filter((i) => (classes.length ? actual[i] >= 0 : !Number.isNaN(actual[i])))
  const { scorer } = Study.of(plan)
  const score = scoreOnce(
    predictionsAt(predicted, scored, predictionWidth(classes.length)),
    gather(actual, scored),
    scorer,
  )

  const probabilities = !describeModel(model.spec).lacksProbabilities
  const added = predictionColumns(table.rows, rows, predicted, { ...analysis, classes, probabilities })
  const shown = given ? [given, ...added] : added
  return {
    summary: {
      rows: table.rows,
      predicted: rows.length,
      scored: scored.length,
      error: finiteOrNull(errorOf(score, scorer.metric)),
      columns: shown.map(({ name }) => name),
      preview: Array.from(indices(Math.min(table.rows, PREVIEW_ROWS)), (row) =>
        shown.map((column) => cellOf(column, row)),
      ),
    },
    table: { rows: table.rows, columns: [...table.columns, ...added] },
    warnings,
  }
}

/** A column as numbers in the training data's coding, with −1 for a level that they lack. */
function codedAs(
  column: Column,
  known: Pick<Column, 'name' | 'type'>,
  levels: string[] | undefined,
  warnings: Warning[],
  outcome: string,
): Column {
  if (column.values.every(Number.isNaN)) return { ...column, type: 'number' }
  if (known.type === 'number') return requireNumbers(column, 'In the file to predict, the model')
  if (!levels) {
    if (column.type === 'date') return column
    throw new InputError(`In the file to predict, ${quoted(known.name)} does not hold dates. Correct that column.`)
  }
  const own = asCategory(column)
  // A code such as 01 is read as the number 1 in a file that has no other text in that column.
  const matches = (text: string, level: string): boolean =>
    text === level ||
    (isAnswer(text) && text.toLowerCase() === level.toLowerCase()) ||
    (column.type === 'number' && Number(level) === Number(text))
  const codes = own.levels.map((text) => levels.findIndex((level) => matches(text, level)))
  const unseen = own.levels.filter((_, code) => codes[code] < 0)
  if (unseen.length) {
    const message = `In the file to predict, some rows have ${quotedList(unseen)} in ${quoted(known.name)}, which the training data lack. ${outcome}`
    warnings.push({ code: 'new-level', message })
  }
  return { ...own, type: 'number', values: own.values.map((code) => codes[code] ?? NaN), levels: [] }
}
