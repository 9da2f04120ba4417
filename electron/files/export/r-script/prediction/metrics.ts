import type { MetricName } from '@shared/contracts/prediction/metrics'
import { AUC } from '../design-code'
import type { Code } from '../script'

const POOL: Code = {
  text: `# The mean loss, and its standard error from the folds, or from the rows if there is one fold.
pool <- function(loss, fold) {
  parts <- if (length(unique(fold)) > 1) tapply(loss, fold, mean) else loss
  c(mean(loss), sd(parts) / sqrt(length(parts)))
}`,
}

export interface MetricCode {
  /** Of `predicted` and `actual`: one value for each tested row. */
  loss: string
  /** Of one repeat's `loss`, `actual` and `fold`: the error and its standard error. */
  score: Code
}

const SQUARED = '(actual - predicted)^2'
const MISTAKEN =
  'as.integer(actual) != if (nlevels(y) == 2) 1 + (predicted[, 2] > threshold) else max.col(predicted, "first")'
const pooled = (text = 'pool(loss, fold)'): Code => ({ text, needs: [POOL] })

export const METRICS_IN_R: Record<MetricName, MetricCode> = {
  mse: { loss: SQUARED, score: pooled() },
  rmse: { loss: SQUARED, score: pooled('mse <- pool(loss, fold)\nc(sqrt(mse[1]), mse[2] / (2 * sqrt(mse[1])))') },
  r2: {
    loss: SQUARED,
    score: pooled('share <- pool(loss, fold) / mean((actual - mean(actual))^2)\nc(1 - share[1], share[2])'),
  },
  mae: { loss: 'abs(actual - predicted)', score: pooled() },
  'error-rate': { loss: MISTAKEN, score: pooled() },
  'balanced-error': {
    loss: MISTAKEN,
    score:
      pooled(`by_class <- sapply(unique(actual), function(class) pool(loss[actual == class], fold[actual == class]))
c(mean(by_class[1, ]), sqrt(sum(by_class[2, ]^2)) / ncol(by_class))`),
  },
  'log-loss': { loss: '-log(pmax(predicted[cbind(seq_along(actual), actual)], 1e-15))', score: pooled() },
  brier: {
    loss: 'rowSums((predicted - diag(nlevels(y))[actual, , drop = FALSE])^2) / if (nlevels(y) == 2) 2 else 1',
    score: pooled(),
  },
  auc: {
    loss: 'predicted[, 2] # The AUC has no loss for a row, and takes its probability instead.',
    score: {
      needs: [AUC],
      text: `positive <- as.integer(actual) == 2
by_fold <- na.omit(mapply(auc, split(loss, fold), split(positive, fold)))
if (length(by_fold) != 1) return(c(mean(by_fold), sd(by_fold) / sqrt(length(by_fold))))
# DeLong's standard error, from each row's place among the other class.
placed <- (rank(loss) - ave(loss, positive, FUN = rank)) / ifelse(positive, sum(!positive), sum(positive))
c(by_fold, sqrt(var(placed[positive]) / sum(positive) + var(placed[!positive]) / sum(!positive)))`,
    },
  },
}
