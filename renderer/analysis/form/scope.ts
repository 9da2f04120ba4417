import type { GlobalMeta } from 'zod'
import type { Target } from '@shared/contracts/fields'
import { METRICS, type MetricName } from '@shared/contracts/prediction/metrics'
import { describeModel, type ModelSpec } from '@shared/contracts/prediction/models'
import type { ColumnSummary, ColumnType } from '@shared/contracts/table'
import { listOf, type Draft, type Field } from './field'
import { settingsOf } from './kinds'

/** What decides the offers of the pickers at one place in a document. */
export interface Scope {
  /** As the table has them. */
  original: ColumnSummary[]
  /** With the document's `types` applied. */
  columns: ColumnSummary[]
  hasModel: boolean
  /** The part of the document that the field is in. */
  holder: Draft
  response?: ColumnSummary
  predictors?: string[]
}

export function scopeOf(document: Draft, original: ColumnSummary[]): Scope {
  const types = new Map(Object.entries((document.types ?? {}) as Record<string, ColumnType>))
  const columns = types.size
    ? original.map((column) => ({ ...column, type: types.get(column.name) ?? column.type }))
    : original
  const hasModel = settingsOf(document).some(({ field }) => field.key === 'model')
  return within({ original, columns, hasModel, holder: document }, document)
}

export function within(scope: Scope, holder: Draft): Scope {
  const response = findColumn(scope.columns, holder.response) ?? scope.response
  return { ...scope, holder, response, predictors: (holder.predictors as string[] | undefined) ?? scope.predictors }
}

export function findColumn(columns: ColumnSummary[], name: unknown): ColumnSummary | undefined {
  return name === undefined ? undefined : columns.find((column) => column.name === name)
}

/** Empty for a numeric column with many values. */
export function levelsOf(column?: ColumnSummary): string[] {
  return column?.levels ?? column?.fewValues?.map(String) ?? []
}

export function distinctCount(column: ColumnSummary): number {
  return column.levelCount ?? column.fewValues?.length ?? Infinity
}

export function targetOf({ response }: Scope): Target | undefined {
  return response && (response.type === 'category' ? 'classes' : 'numbers')
}

/** Those chosen, or else those that the engine takes when none are. */
export function predictorsOf({ columns, response, predictors }: Scope): ColumnSummary[] {
  const chosen = predictors && new Set(predictors)
  const isUsual = (column: ColumnSummary): boolean => !column.identifier && column.type !== 'date'
  return columns.filter((column) => column !== response && (chosen?.has(column.name) ?? isUsual(column)))
}

function hasOneNumericPredictor(scope: Scope): boolean {
  const predictors = predictorsOf(scope)
  return predictors.length === 1 && predictors[0].type !== 'category'
}

function suitsModels({ needsProbabilities, usesProbabilities }: GlobalMeta, { model }: Draft): boolean {
  const gives = listOf<ModelSpec>(model).map((spec) => !describeModel(spec).lacksProbabilities)
  return needsProbabilities ? gives.every(Boolean) : !usesProbabilities || gives.some(Boolean)
}

function hasRowLosses({ metric, scheme }: Draft): boolean {
  const { type, group } = (scheme ?? {}) as Draft
  const independent = group === undefined && type !== 'column' && type !== 'rolling-origin'
  return independent && !METRICS[metric as MetricName]?.comparesClasses
}

/** Whether a field, a type or a value of an enum makes sense for the chosen columns. */
export function suits(meta: GlobalMeta, scope: Scope): boolean {
  const { target, twoClassesOnly, needsModel, needsRowLosses, onePredictor } = meta
  if (!suitsModels(meta, scope.holder) || (needsRowLosses && !hasRowLosses(scope.holder))) return false
  if (needsModel && !scope.hasModel) return false
  if (!scope.response) return true
  if (onePredictor && !hasOneNumericPredictor(scope)) return false
  if (twoClassesOnly && targetOf(scope) === 'classes' && distinctCount(scope.response) > 2) return false
  return target === undefined || target === targetOf(scope)
}

export function offeredValues({ values, meta }: Field, scope: Scope): string[] {
  return values.filter((value) => suits(meta.conditions?.[value] ?? {}, scope))
}

export function offeredLevels({ meta }: Field, { columns, holder }: Scope): string[] {
  return levelsOf(findColumn(columns, listOf(holder[meta.levelsOf ?? '']).at(0)))
}

/** The response is offered for no other role. */
export function isOffered(column: ColumnSummary, { key, meta }: Field, scope: Scope): boolean {
  if (meta.twoValues && distinctCount(column) !== 2) return false
  return (meta.accepts?.includes(column.type) ?? true) && (key === 'response' || column !== scope.response)
}

export function offeredColumns(field: Field, scope: Scope): ColumnSummary[] {
  return scope.columns.filter((column) => isOffered(column, field, scope))
}
