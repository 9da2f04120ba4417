import type { ModelType } from '@shared/contracts/prediction/models'
import { library, type Code } from '../script'

const POLYNOMIAL: Code = {
  text: `# Adds the higher powers of each numeric predictor, in a basis that keeps the fit accurate.
with_powers <- function(x, degree) {
  powers <- lapply(attr(x, "numeric"), function(column) {
    most <- min(degree, length(unique(column)) - 1)
    if (most > 1) poly(column, most)[, -1]
  })
  cbind(1, scale(x, scale = FALSE), do.call(cbind, powers))
}`,
}

const LINEAR_PREDICTOR: Code = {
  text: `# A collinear column has no coefficient, and is left out.
linear_predictor <- function(fit, x) drop(x %*% replace(coef(fit), is.na(coef(fit)), 0))`,
}

const STANDARDISE: Code = {
  text: `# By the training rows, with divisor n. A constant column becomes zero.
standardise <- function(x, train) {
  x <- sweep(x, 2, apply(x[train, , drop = FALSE], 2, mean))
  spread <- sqrt(colMeans(x[train, , drop = FALSE]^2))
  sweep(x, 2, replace(spread, spread == 0, Inf), "/")
}`,
}

const DISCRIMINANT: Code = {
  needs: [library('MASS'), STANDARDISE],
  text: `# The class probabilities, without the predictors that are constant or collinear.
discriminant <- function(method, x, train, test) {
  x <- standardise(x, train)
  independent <- qr(x[train, , drop = FALSE])
  x <- x[, independent$pivot[seq_len(independent$rank)], drop = FALSE]
  posterior <- predict(method(x[train, , drop = FALSE], droplevels(y[train])), x[test, , drop = FALSE])$posterior
  p <- matrix(0, length(test), nlevels(y))
  p[, match(colnames(posterior), levels(y))] <- posterior
  list(p)
}`,
}

const PENALISED: Code = {
  needs: [library('glmnet')],
  text: `penalised <- function(alpha, x, train, test, lambdas) {
  x <- cbind(x, 0) # glmnet takes no fewer than two columns
  family <- if (is.factor(y)) "binomial" else "gaussian"
  fit <- glmnet(x[train, ], y[train], family, alpha = alpha, lambda = lambdas, thresh = 1e-14, maxit = 1e7)
  predicted <- predict(fit, x[test, , drop = FALSE], s = lambdas, type = "response")
  lapply(as.data.frame(predicted), function(p) if (is.factor(y)) cbind(1 - p, p) else p)
}`,
}

/**
 * The body of `function(x, train, test, values)`. It gives a list with the tested rows' predictions for each value:
 * numbers, or a column of probabilities for each class.
 */
export interface ModelCode extends Code {
  /** What it reads from the attributes of `x`: the numeric predictors, or the term that each column belongs to. */
  attribute?: 'numeric' | 'term'
}

/** A model without an entry is left out of the script, which says so. */
export const MODELS_IN_R: Partial<Record<ModelType, (classifies: boolean) => ModelCode>> = {
  linear: () => ({
    attribute: 'numeric',
    needs: [POLYNOMIAL, LINEAR_PREDICTOR],
    text: `lapply(values, function(degree) {
  x <- with_powers(x, degree)
  linear_predictor(lm.fit(x[train, ], y[train]), x[test, , drop = FALSE])
})`,
  }),
  logistic: () => ({
    attribute: 'numeric',
    needs: [POLYNOMIAL, LINEAR_PREDICTOR],
    text: `lapply(values, function(degree) {
  x <- with_powers(x, degree)
  fit <- glm.fit(x[train, ], y[train], family = binomial())
  p <- plogis(linear_predictor(fit, x[test, , drop = FALSE]))
  cbind(1 - p, p)
})`,
  }),
  lda: () => ({ needs: [DISCRIMINANT], text: 'discriminant(lda, x, train, test)' }),
  qda: () => ({ needs: [DISCRIMINANT], text: 'discriminant(qda, x, train, test)' }),
  lasso: () => ({ needs: [PENALISED], text: 'penalised(alpha = 1, x, train, test, values)' }),
  // For numbers, glmnet's ridge penalty depends on the spread of the response.
  ridge: (classifies) =>
    classifies
      ? { needs: [PENALISED], text: 'penalised(alpha = 0, x, train, test, values)' }
      : {
          needs: [STANDARDISE],
          text: `x <- standardise(x, train)
s <- svd(x[train, , drop = FALSE])
rotated <- crossprod(s$u, y[train] - mean(y[train]))
lapply(values, function(lambda) {
  slopes <- s$v %*% (rotated * s$d / (s$d^2 + length(train) * lambda))
  mean(y[train]) + drop(x[test, , drop = FALSE] %*% slopes)
})`,
        },
  forward: () => ({
    attribute: 'term',
    needs: [LINEAR_PREDICTOR],
    text: `term <- attr(x, "term")
on <- function(terms, rows) cbind(1, x[rows, term %in% terms, drop = FALSE])
fit <- function(terms) lm.fit(on(terms, train), y[train])
chosen <- c()
for (step in seq_len(min(max(values), length(unique(term))))) {
  rest <- setdiff(term, chosen)
  chosen <- c(chosen, rest[which.min(sapply(rest, function(one) sum(resid(fit(c(chosen, one)))^2)))])
}
lapply(values, function(size) linear_predictor(fit(head(chosen, size)), on(head(chosen, size), test)))`,
  }),
  'smoothing-spline': () => ({
    text: `lapply(values, function(df) {
  search <- list(low = -1.5, high = 2, tol = 1e-8)
  if (df == 2) return(drop(cbind(1, x[test]) %*% coef(lm(y[train] ~ x[train]))))
  predict(smooth.spline(x[train], y[train], df = df, all.knots = TRUE, control.spar = search), x[test])$y
})`,
  }),
  // class::knn breaks tied votes at random, and has no form for numbers.
  knn: (classifies) => ({
    needs: [STANDARDISE],
    text: `x <- t(standardise(x, train))
distances <- lapply(test, function(row) colSums((x[, train, drop = FALSE] - x[, row])^2))
lapply(values, function(k) {
  # Every row that ties with the kth neighbour counts too.
  near <- lapply(distances, function(d) y[train][d <= sort(d)[k] * (1 + 1e-10)])
  ${classifies ? 't(sapply(near, function(votes) tabulate(votes, nlevels(y)) / length(votes)))' : 'sapply(near, mean)'}
})`,
  }),
  'nearest-centroid': () => ({
    needs: [STANDARDISE],
    text: `x <- standardise(x, train)
centroids <- lapply(split(train, y[train]), function(rows) colMeans(x[rows, , drop = FALSE]))
nearest <- sapply(test, function(row) which.min(sapply(centroids, function(centre) sum((x[row, ] - centre)^2))))
list(diag(nlevels(y))[nearest, , drop = FALSE])`,
  }),
}
