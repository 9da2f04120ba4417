import type { SummaryName } from '@shared/contracts/formula-language'
import { auc } from './auc'
import { MOMENT_SUMMARIES } from './moments'
import { QUANTILE_SUMMARIES } from './quantiles'
import { spearman } from './spearman'
import type { Summary } from './summary'
import { trimmedMean } from './trimmed-mean'

export const SUMMARIES: Record<SummaryName, Summary<unknown>> = {
  ...MOMENT_SUMMARIES,
  ...QUANTILE_SUMMARIES,
  trimmed_mean: trimmedMean,
  spearman,
  auc,
}
