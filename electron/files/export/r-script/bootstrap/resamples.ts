import { seriesFor } from '@engine/analyses/bootstrap/replicates'
import type { Sample } from '@engine/analyses/bootstrap/sample'
import { Random } from '@engine/math/random'
import { mean } from '@engine/math/summaries'
import { Resample } from '@engine/schemes/bootstrap/resample'
import type { FittedModel, Sampling } from '@engine/schemes/bootstrap/scheme'
import { BOOTSTRAP_SCHEMES } from '@engine/schemes/bootstrap/schemes'
import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { BootstrapSchemeType } from '@shared/contracts/bootstrap/schemes'
import { rEntries } from '../r-text'
import { INDEX_BYTES, NUMBER_BYTES, setSeed } from '../script'

interface Listing {
  /** What one resample's entry means. */
  legend: string
  bytesPerRow: number
  /** The scheme draws on this model in place of the fitted one, so that its bare draws show in the response. */
  probe?(model: FittedModel): FittedModel
  entry(resample: Resample): Float64Array | string
  /** R that turns `draws` into one replicate, after `setUp`. */
  replicate: string
  setUp?: string
}

const digits = (values: ArrayLike<number>): string => `"${Array.from(values, (value) => value.toString(36)).join('')}"`
const DIGITS = 'strtoi(strsplit(draws, "")[[1]], 36)'
const withResponse = (y: string): string => `statistic(replace(data, 1, list(${y})), 1:n)`
const responseOf = ({ response = new Float64Array() }: Resample): Float64Array => response
const onZeros = ({ fitted }: FittedModel, residuals: Float64Array): FittedModel => ({
  fitted: new Float64Array(fitted.length),
  errors: { residuals, sd: 1 },
})

const FIT = `fit <- lm(data[[1]] ~ x[, kept] - 1, tol = 1e-10)`
const ADJUSTED = `${FIT}\nadjusted <- ifelse(hatvalues(fit) > 1 - 1e-10, NA, resid(fit) / sqrt(1 - hatvalues(fit)))`

const COUNTS: Listing = {
  legend: 'a digit for each row: how many times it was drawn',
  bytesPerRow: 1,
  entry: (resample) => digits(resample.counts()),
  replicate: `statistic(data, rep(1:n, ${DIGITS}))`,
}

const COINS: Listing = {
  legend: 'a digit for each row: its new response',
  bytesPerRow: 1,
  entry: (resample) => digits(responseOf(resample)),
  replicate: withResponse(DIGITS),
}

/** The residual scheme centres its pool, so the rows' numbers come back less their mean. */
function residualListing({ errors }: FittedModel): Listing {
  const numbers = (errors?.residuals ?? new Float64Array()).map((residual, row) => residual * 0 + row + 1)
  const centre = mean(numbers.filter(Number.isFinite))
  return {
    legend: 'the row whose residual each row takes',
    bytesPerRow: INDEX_BYTES,
    probe: (model) => onZeros(model, numbers),
    entry: (resample) => responseOf(resample).map((number) => Math.round(number + centre)),
    setUp: ADJUSTED,
    replicate: withResponse('fitted(fit) + adjusted[draws] - mean(adjusted, na.rm = TRUE)'),
  }
}

const MODEL_LISTINGS: Partial<Record<BootstrapSchemeType, (model: FittedModel) => Listing>> = {
  residual: residualListing,
  wild: () => ({
    legend: 'a digit for each row: 1 keeps the sign of its residual, and 0 flips it',
    bytesPerRow: 1,
    probe: (model) => onZeros(model, new Float64Array(model.fitted.length).fill(1)),
    entry: (resample) => digits(responseOf(resample).map((sign) => Number(sign > 0))),
    setUp: `${ADJUSTED}\nadjusted[is.na(adjusted)] <- 0`,
    replicate: withResponse(`fitted(fit) + adjusted * (2 * ${DIGITS} - 1)`),
  }),
  parametric: ({ errors }) =>
    errors
      ? {
          legend: 'a standard normal draw for each row',
          bytesPerRow: NUMBER_BYTES,
          probe: (model) => onZeros(model, errors.residuals),
          entry: responseOf,
          setUp: FIT,
          replicate: withResponse('fitted(fit) + sigma(fit) * draws'),
        }
      : COINS,
}

function listingOf({ model }: Sampling, type: BootstrapSchemeType): Listing {
  return (model && MODEL_LISTINGS[type]?.(model)) ?? COUNTS
}

export function resampleBytes({ sampling }: Sample, { scheme, generator }: BootstrapAnalysis): number {
  return generator === 'r' ? 0 : scheme.replicates * (6 + sampling.rows * listingOf(sampling, scheme.type).bytesPerRow)
}

/** Writes `replicates`, a matrix with a column for each estimate. `index` is the sample's place among the groups. */
export function replicatesInR(sample: Sample, index: number, { scheme, seed, generator }: BootstrapAnalysis): string {
  if (generator === 'r') {
    return `${setSeed(seed)}\nreplicates <- boot::boot(data, statistic, R = ${scheme.replicates}, strata = stratum)$t`
  }
  const { sampling, purpose } = seriesFor(sample, index, 0, false)
  const { legend, probe, entry, setUp, replicate } = listingOf(sampling, scheme.type)
  const model = probe && sampling.model ? probe(sampling.model) : sampling.model
  const draw = BOOTSTRAP_SCHEMES[scheme.type].start({ ...sampling, model })
  const resample = new Resample(sampling.rows)
  const entries = rEntries('resamples', scheme.replicates, (i) => {
    draw(resample, new Random(seed, i, purpose), i)
    return entry(resample)
  })
  return [
    `# Each resample has ${legend}.`,
    entries,
    ...(setUp ? [setUp] : []),
    `replicates <- do.call(rbind, lapply(resamples, function(draws) {\n  ${replicate}\n}))`,
  ].join('\n')
}
