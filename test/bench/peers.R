# Rscript peers.R WORKLOAD DATA.csv: prints the usual R counterpart's name, time and answer as JSON.
suppressMessages(for (name in c("boot", "class", "glmnet", "leaps", "MASS")) library(name, character.only = TRUE))
arguments <- commandArgs(trailingOnly = TRUE)
d <- as.data.frame(data.table::fread(arguments[2], stringsAsFactors = TRUE))
x <- as.matrix(d[startsWith(names(d), "x")])
y <- d$y
n <- nrow(d)
set.seed(1)

# `predict_from(train, test)` gives a column for each candidate.
best_error <- function(predict_from, fold = sample(rep_len(1:10, n))) {
  losses <- lapply(split(seq_len(n), fold), function(test) {
    predicted <- as.matrix(predict_from(-test, test))
    if (is.factor(y)) predicted != as.character(y[test]) else (predicted - y[test])^2
  })
  min(colMeans(do.call(rbind, losses)))
}

penalised <- function(alpha, folds = 10) function() {
  family <- if (is.factor(y)) "binomial" else "gaussian"
  measure <- if (is.factor(y)) "class" else "mse"
  min(cv.glmnet(x, y, alpha = alpha, family = family, type.measure = measure, nfolds = folds, grouped = folds < n)$cvm)
}

splines <- function(train, test) {
  fitted <- \(df) predict(smooth.spline(x[train], y[train], df = df), x[test])$y
  do.call(cbind, lapply(c(2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20), fitted))
}

last_se <- function(replicates) sd(replicates$t[, ncol(replicates$t)])

peers <- list(
  qda = list("MASS::qda", \() best_error(\(train, test) predict(qda(x[train, ], y[train]), x[test, ])$class)),
  spline = list("smooth.spline", \() best_error(splines)),
  ridge = list("cv.glmnet", penalised(0)),
  `wide ridge` = list("cv.glmnet", penalised(0)),
  `wide lasso` = list("cv.glmnet", penalised(1)),
  `logistic ridge` = list("cv.glmnet", penalised(0)),
  `logistic lasso` = list("cv.glmnet", penalised(1)),
  forward = list("leaps::regsubsets", \() best_error(\(train, test) {
    fit <- regsubsets(x[train, ], y[train], nvmax = 20, method = "forward")
    sapply(coef(fit, 1:20), \(b) b[1] + x[test, names(b)[-1], drop = FALSE] %*% b[-1])
  })),
  `many levels` = list("lm", \() best_error(\(train, test) predict(lm(y ~ ., d[train, ]), d[test, ]))),
  nested = list("cv.glmnet", \() best_error(\(train, test) {
    predict(cv.glmnet(x[train, ], y[train]), x[test, ], s = "lambda.min")
  })),
  `leave-one-out least squares` = list("lm, hatvalues", \() {
    fit <- lm(y ~ x)
    mean((residuals(fit) / (1 - hatvalues(fit)))^2)
  }),
  `leave-one-out logistic` = list("boot::cv.glm", \() {
    cv.glm(d, glm(y ~ ., binomial, d), \(actual, p) mean(abs(actual - p) > 0.5))$delta[1]
  }),
  `leave-one-out lda` = list("MASS::lda", \() mean(max.col(lda(x, y, CV = TRUE)$posterior, "first") != as.integer(y))),
  `leave-one-out qda` = list("MASS::qda", \() mean(max.col(qda(x, y, CV = TRUE)$posterior, "first") != as.integer(y))),
  `leave-one-out knn` = list("class::knn.cv", \() mean(knn.cv(scale(x), y, k = 15) != y)),
  `leave-one-out ridge` = list("cv.glmnet", penalised(0, n)),
  `leave-one-out lasso` = list("cv.glmnet", penalised(1, n)),
  `leave-one-out spline` = list("smooth.spline", \() best_error(splines, seq_len(n))),
  `logistic coefficients` = list("boot, glm.fit", \() {
    design <- cbind(1, x)
    last_se(boot(y, \(y, i) glm.fit(design[i, ], y[i], family = binomial())$coefficients, 2000))
  }),
  spearman = list("boot", \() last_se(boot(y, \(y, i) cor(x[i], y[i], method = "spearman"), 2000))),
  formula = list("boot", \() last_se(boot(y, \(y, i) mean(abs(y[i])) / sd(x[i]), 10000))),
  clusters = list("boot, on cluster totals", \() {
    last_se(boot(rowsum(cbind(y, 1), d$group), \(totals, i) sum(totals[i, 1]) / sum(totals[i, 2]), 10000))
  }),
  studentized = list("boot", \() {
    replicates <- boot(y, \(y, i) c(mean(y[i]), var(y[i]) / n), 10000)
    boot.ci(replicates, type = "stud")
    sd(replicates$t[, 1])
  }),
  permutations = list("sample", \() {
    difference <- \(second) mean(x[second]) - mean(x[-second])
    replicate(10000, difference(sample.int(n, sum(y == "yes"))))
    difference(which(y == "yes"))
  })
)

peer <- peers[[arguments[1]]]
timings <- numeric()
while (length(timings) < 3 && sum(timings) < 2) {
  timings <- c(timings, system.time(answer <- suppressWarnings(peer[[2]]()))[["elapsed"]])
}
cat(sprintf('{"peer": "%s", "seconds": %f, "answer": %.12g}', peer[[1]], min(timings), answer))
