import type { ColumnSummary } from '@shared/contracts/table'
import { isIdentifier } from './identifiers'
import { namesClusters } from './subjects'
import { isoText, type Column } from './table'

const MOST_LEVELS_LISTED = 200
const MOST_CODES = 10

export function summariseColumn(column: Column): ColumnSummary {
  const { name, type, values, levels } = column
  const origin = values.find((value) => !Number.isNaN(value)) ?? 0
  // One by one, since destructured numbers slow this loop down.
  let present = 0
  let sum = 0
  let min = Infinity
  let max = -Infinity
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (Number.isNaN(value)) continue
    present++
    sum += value - origin
    if (value < min) min = value
    if (value > max) max = value
  }
  const missing = values.length - present
  // Filled in place, since a table may have 120,000 columns.
  const summary: ColumnSummary = {
    name,
    type,
    missing,
    mean: null,
    min: null,
    max: null,
    identifier: isIdentifier(column),
  }
  if (namesClusters(column)) summary.subjects = true
  if (type === 'category') return { ...summary, levelCount: levels.length, levels: levels.slice(0, MOST_LEVELS_LISTED) }
  if (present === 0) return summary
  if (type === 'date') return { ...summary, min: isoText(min), max: isoText(max) }
  return Object.assign(summary, { mean: origin + sum / present, min, max }, fewValuesIn(values))
}

function fewValuesIn(values: Float64Array): Pick<ColumnSummary, 'fewValues'> {
  const seen: number[] = []
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row]) || seen.includes(values[row])) continue
    if (seen.push(values[row]) > MOST_CODES) return {}
  }
  return { fewValues: seen.sort((a, b) => a - b) }
}
