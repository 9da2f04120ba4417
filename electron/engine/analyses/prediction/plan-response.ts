import type { Target } from '@shared/contracts/fields'
import { InputError } from '@shared/contracts/input-error'
import { METRICS, type MetricName } from '@shared/contracts/prediction/metrics'
import { describeModel, type ModelSpec } from '@shared/contracts/prediction/models'
import { counted, quoted, quotedList } from '@shared/contracts/wording'
import type { Problem } from '../../models/training-set'
import { chosenLevel } from '../../statistics/classes'
import { asCategory } from '../../table/levels'
import { requireNumbers } from '../../table/select'
import type { Column } from '../../table/table'

const MAX_CLASSES = 100

/** The response as these models take it: a model that only classifies takes numbers as classes. */
export function responseFor(column: Column, models: readonly ModelSpec[]): Column {
  const only = (target: Target): string | undefined =>
    models.map(describeModel).find((model) => model.target === target)?.title
  const [regression, classifier] = [only('numbers'), only('classes')]
  if (regression && classifier) {
    throw new InputError(
      `${regression} predicts numbers and ${classifier} predicts classes, so they cannot be compared. Remove one.`,
    )
  }
  if (regression || column.type === 'date') return requireNumbers(column, regression ?? 'A response')
  return classifier ? asCategory(column) : column
}

/** Takes the response on the rows used. Of two classes, the positive one is put second. */
export function codeResponse(
  { name, type, values, levels }: Column,
  wanted: string | undefined,
): Pick<Problem, 'response' | 'classes'> & { positive?: string } {
  if (type === 'number') return { response: values, classes: [] }
  if (levels.length < 2) {
    throw new InputError(
      `${quoted(name)} has only one class, ${quoted(levels[0])}, in the rows used. Choose another response.`,
    )
  }
  if (levels.length > Math.min(MAX_CLASSES, Math.max(2, values.length / 2))) {
    throw new InputError(
      `${quoted(name)} has ${counted(levels.length, 'distinct value')} in ${counted(values.length, 'row')}, too many ` +
        'to be classes. Choose a model for numbers, or another response.',
    )
  }
  const positive = chosenLevel({ name, levels }, wanted)
  if (levels.length > 2 || positive === levels[1]) return { response: values, classes: levels, positive }
  for (let row = 0; row < values.length; row++) values[row] = 1 - values[row]
  return { response: values, classes: levels.toReversed(), positive }
}

/** The metric to use, once it is known to suit the response and every model. */
export function metricFor(
  wanted: MetricName | undefined,
  models: readonly ModelSpec[],
  name: string,
  { response, classes }: Omit<Problem, 'frame'>,
): MetricName {
  const target: Target = classes.length ? 'classes' : 'numbers'
  const metric = wanted ?? (classes.length ? 'error-rate' : 'mse')
  const { noun, needsProbabilities } = METRICS[metric]
  if (METRICS[metric].target !== target) {
    const remedy = classes.length ? '' : `, or treat ${quoted(name)} as categories`
    throw new InputError(
      `The ${noun} (${metric}) is for ${METRICS[metric].target}, but this analysis predicts ${target}. Choose another metric${remedy}.`,
    )
  }
  if (metric === 'r2' && response.every((value) => value === response[0])) {
    throw new InputError(`${quoted(name)} is constant, so R² does not exist. Choose another metric.`)
  }
  const tooMany = `needs two classes, but ${quoted(name)} has ${classes.length}: ${quotedList(classes)}`
  if (metric === 'auc' && classes.length > 2) throw new InputError(`The AUC ${tooMany}. Choose another metric.`)
  for (const spec of models) {
    const { title, twoClassesOnly, lacksProbabilities } = describeModel(spec)
    if (twoClassesOnly && classes.length > 2)
      throw new InputError(
        `${title} ${tooMany}. Correct any strays or read them as missing, or choose LDA, QDA or nearest neighbours.`,
      )
    if (lacksProbabilities && needsProbabilities) {
      throw new InputError(
        `${title} gives no probabilities, which the ${noun} needs. Choose the error rate or another model.`,
      )
    }
  }
  return metric
}
