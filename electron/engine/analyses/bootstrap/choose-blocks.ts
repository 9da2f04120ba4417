import type { BootstrapScheme } from '@shared/contracts/bootstrap/schemes'
import { InputError } from '@shared/contracts/input-error'
import { counted, grouped } from '@shared/contracts/wording'
import { gather, sharedFloats } from '../../math/arrays'
import { autocorrelations, mostLagFor, optimalBlockLength } from '../../schemes/bootstrap/block-length'
import { Resample } from '../../schemes/bootstrap/resample'
import type { Sample } from './sample'

const MOST_SERIES = 12
const MOST_LAGS_SHOWN = 40

/** The numeric variables of a statistic, on these rows. */
export function seriesOf({ plan }: Sample, rows: Int32Array): { name: string; values: Float64Array }[] {
  return (plan.summarised ?? plan.variables)
    .filter(({ type, name }) => type === 'number' && !/^lag\(|, lag \d+$/.test(name))
    .slice(0, MOST_SERIES)
    .map(({ name, values }) => ({ name, values: gather(values, rows) }))
    .filter(({ values }) => values.every(Number.isFinite))
}

/**
 * The longest length that any of the columns calls for, or any estimate's influence: returns can be uncorrelated
 * while their squares, on which their variance depends, are not.
 */
export function chooseBlocks(sample: Sample, scheme: BootstrapScheme): Sample {
  const { rows, scope, estimator, names } = sample
  const size = rows.length
  const given = 'length' in scheme ? scheme.length : undefined
  if (given !== undefined && given >= size) {
    throw new InputError(
      `The block length, ${grouped(given)}, must be shorter than the series, which has ${counted(size, 'row')}. ` +
        'Choose a shorter one, or leave it to be chosen from the data.',
    )
  }
  const steps = gather(scope.order.use().steps, rows, sharedFloats(size))
  const lagsShown = Math.min(MOST_LAGS_SHOWN, Math.ceil(size / 4))
  const assess = (
    name: string,
    values: Float64Array,
  ): { name: string; at: (lag: number) => number; length: number } => {
    const at = autocorrelations(values, steps, Math.max(lagsShown, mostLagFor(size)))
    return { name, at, length: optimalBlockLength(at, size, scheme.type === 'stationary') }
  }
  const columns = seriesOf(sample, rows).map(({ name, values }) => assess(name, values))
  const influences = estimator.influences(new Resample(size)).slice(0, MOST_SERIES)
  const all = [...columns, ...influences.map((values, i) => assess(`the influence on ${names[i]}`, values))]
  const suggestedLength = Math.max(1, ...all.map(({ length }) => Math.ceil(length - 1e-9)))
  const shown = columns.toSorted((a, b) => b.length - a.length).at(0) ?? all[0]
  const length = given ?? suggestedLength
  const values = Array.from({ length: lagsShown }, (_, i) => shown.at(i + 1))
  return {
    ...sample,
    sampling: { ...sample.sampling, blocks: { steps, length } },
    blocks: { length, suggestedLength, autocorrelation: { series: shown.name, values } },
  }
}
