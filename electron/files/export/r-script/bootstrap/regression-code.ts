import type { Sample } from '@engine/analyses/bootstrap/sample'
import { DAY_MS } from '@engine/table/table'
import { takeRows } from '@engine/table/select'
import type { StatisticOf } from '@shared/contracts/bootstrap/statistics'
import { INDICATORS, INTERACT, interactionsIn } from '../design-code'
import { rFunction, type Code } from '../script'
import type { StatisticCode } from './statistic-code'

const ESTIMABLE: Code = {
  text: `# A coefficient that these rows cannot tell from the others has lost its meaning, and is NA.
estimable <- function(fit, rows) {
  b <- coef(fit)
  if (anyNA(b)) {
    scaled <- sweep(x[rows, kept], 2, sqrt(colSums(x[, kept]^2)), "/")
    free <- svd(scaled)$v[, -seq_len(fit$rank), drop = FALSE]
    b[rowSums(abs(free)) > 1e-8] <- NA
  }
  replace(rep(NA, ncol(x)), kept, b)
}`,
}

const FITS: Record<'linear' | 'logistic' | 'r-squared', Code> = {
  linear: { needs: [ESTIMABLE], text: 'estimable(lm.fit(x[rows, kept], y, tol = 1e-10), rows)' },
  logistic: {
    needs: [ESTIMABLE],
    text: `design <- lm.fit(x[rows, kept], y, tol = 1e-10)
used <- kept[!is.na(coef(design))]
fit <- suppressWarnings(glm.fit(x[rows, used], y, family = binomial(), control = list(epsilon = 1e-10)))
# Where the classes are separated, a coefficient has no estimate, and its variance grows without end.
inflation <- diag(chol2inv(fit$qr$qr, length(used))) / diag(chol2inv(design$qr$qr, length(used)))
b <- replace(rep(NA, ncol(x)), used, ifelse(inflation < 1e6, coef(fit), NA))
replace(b, is.na(estimable(design, rows)), NA)`,
  },
  'r-squared': { text: '1 - sum(resid(lm.fit(x[rows, kept], y, tol = 1e-10))^2) / sum((y - mean(y))^2)' },
}

export function regressionInR({ plan, rows }: Sample, spec: StatisticOf<'coefficients' | 'r-squared'>): StatisticCode {
  const { degree, interactions = [] } = spec.model
  const columns = plan.variables.map((variable) => {
    const column = takeRows(variable, rows)
    return column.type === 'date' ? { ...column, values: column.values.map((time) => time / DAY_MS) } : column
  })
  const { text, needs = [] } = FITS[spec.type === 'r-squared' ? spec.type : spec.model.type]
  const products = `lapply(${interactionsIn(interactions)}, function(set) interact(columns[set]))`
  const powers = `lapply(columns, function(column) if (is.matrix(column)) column else outer(column, 1:${degree}, "^"))`
  const terms = [degree > 1 ? powers : 'columns', ...(interactions.length ? [products] : [])]
  return {
    definition: rFunction('statistic', 'data, rows', {
      text: `y <- data[[1]][rows]\n${text}`,
      needs: [INDICATORS, ...(interactions.length ? [INTERACT] : []), ...needs],
    }),
    columns,
    setUp: [
      `# The first column of the data is the response. The model's columns are coded once, on all rows.
columns <- lapply(data[-1], indicators, 1:n)
x <- cbind(1, do.call(cbind, unname(c(${terms.join(', ')}))))
kept <- with(qr(x, tol = 1e-10), pivot[seq_len(rank)])`,
    ],
  }
}
