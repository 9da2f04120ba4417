import type { IntervalName } from '@shared/contracts/bootstrap/intervals'
import type { Code } from '../script'

const BCA: Code = {
  text: `# Ties count as half. The acceleration is from the jackknife, with each stratum as a sample of its own.
bca <- function(value, t, jackknife) {
  tied <- abs(t - value) <= 1e-9 * sd(t) + 2 * .Machine$double.eps * abs(value)
  bias <- qnorm(mean(t < value & !tied) + mean(tied) / 2)
  u <- ave(jackknife, stratum[!duplicated(unit)], FUN = function(j) (mean(j) - j) * (1 - 1 / length(j)))
  acceleration <- sum(u^3) / (6 * sum(u^2)^1.5)
  z <- bias + qnorm(tails)
  if (!all(is.finite(c(z, acceleration))) || any(acceleration * z >= 1)) return(c(NA, NA))
  quantile(t, pnorm(bias + z / (1 - acceleration * z)))
}`,
}

/** Both ends, from `value`, its valid replicates `t`, the two `tails` and, for BCa, the estimate's index `i`. */
export const INTERVALS_IN_R: Partial<Record<IntervalName, Code>> = {
  percentile: { text: 'quantile(t, tails)' },
  basic: { text: '2 * value - quantile(t, rev(tails))' },
  normal: { text: 'value + qnorm(tails) * sd(t)' },
  bca: { text: 'bca(value, t, jackknife[, i])', needs: [BCA] },
}
