# Writes r-fixture.json: simulated data, and what R makes of them. Run it in this folder with Rscript.
suppressMessages({ library(MASS); library(glmnet); library(class); library(boot); library(jsonlite) })
set.seed(42)
n <- 90
d <- data.frame(a = round(rnorm(n, 50, 10), 2), b = round(rexp(n), 3), g = sample(c("p", "q", "r"), n, TRUE))
d$c <- round(d$a / 10 + rnorm(n), 3)
d$y <- round(0.02 * (d$a - 45)^2 + 2 * d$b + 3 * (d$g == "q") + rnorm(n, 0, 2), 3)
d$event <- ifelse(runif(n) < plogis((d$a - 52) / 6 + d$b - 1), "case", "control")
d$kind <- c("k1", "k2", "k3")[cut(d$c + d$b + rnorm(n), 3, labels = FALSE)]
d$kind[1:24] <- rep(c("k1", "k3"), 12)
d$fold <- sample(rep(1:5, c(14, 16, 18, 20, 22)))
d$gappy <- replace(d$b, sample(n, 12), NA)
case <- as.numeric(d$event == "case")
wide <- matrix(round(rnorm(30 * 45), 2), 30, dimnames = list(NULL, paste0("x", 1:45)))
w <- data.frame(wide, y = round(wide[, 1] - wide[, 2] + rnorm(30, 0, 0.5), 2), fold = rep(1:3, 10))
w$event <- as.numeric(w$y > 0)

heldOut <- function(predictFor, folds = d$fold) {
  out <- NULL
  for (k in unique(folds)) {
    p <- as.matrix(predictFor(folds != k, folds == k))
    if (is.null(out)) out <- matrix(NA, length(folds), ncol(p))
    out[folds == k, ] <- p
  }
  out
}
mse <- function(p, y = d$y) colMeans((as.matrix(p) - y)^2)
logLoss <- function(p, y = case) -colMeans(y * log(p) + (1 - y) * log(1 - p))
foldSe <- function(loss, folds = d$fold) sd(tapply(loss, folds, mean)) / sqrt(length(unique(folds)))
scaled <- function(x, train) scale(x, colMeans(x[train, ]), apply(x[train, ], 2, function(v) sqrt(mean((v - mean(v))^2))))
X <- model.matrix(~ a + b + c + g, d)[, -1]
lmFor <- function(formula) function(train, test) predict(lm(formula, d[train, ]), d[test, ])
net <- function(x, y, alpha, lambda, family = "gaussian") function(train, test)
  predict(glmnet(x[train, ], y[train], family, alpha = alpha, lambda = lambda, thresh = 1e-20, maxit = 1e8), x[test, ], type = "response")
ridgeFor <- function(x, y, lambdas) function(train, test) {
  z <- scaled(x, train); m <- sum(train)
  sapply(lambdas, function(l) mean(y[train]) + z[test, ] %*% solve(crossprod(z[train, ]) / m + l * diag(ncol(x)), crossprod(z[train, ], y[train]) / m))
}
e <- list()
e$polynomial <- sapply(1:3, function(k) mse(heldOut(lmFor(y ~ poly(a, k) + poly(b, k) + g))))
e$interaction <- mse(heldOut(lmFor(y ~ a * g + a * b)))
e$logistic <- sapply(1:2, function(k) logLoss(heldOut(function(train, test)
  predict(glm(event == "case" ~ poly(a, k) + g, binomial, d[train, ], epsilon = 1e-14), d[test, ], type = "response"))))
posterior <- function(method) heldOut(function(train, test) predict(method(kind ~ a + b + c, d[train, ]), d[test, ])$posterior)
truth <- outer(d$kind, c("k1", "k2", "k3"), "==")
e$lda <- -mean(log(rowSums(posterior(lda) * truth)))
e$qdaBrier <- mean(rowSums((posterior(qda) - truth)^2))
e$ridge <- mse(heldOut(ridgeFor(X, d$y, c(5, 0.1))))
e$wideRidge <- mse(heldOut(ridgeFor(wide, w$y, c(5, 0.1)), w$fold), w$y)
e$lasso <- mse(heldOut(net(X, d$y, 1, c(1, 0.2, 0.01))))
e$wideLasso <- mse(heldOut(net(wide, w$y, 1, c(0.5, 0.1, 0.03)), w$fold), w$y)
e$logisticLasso <- logLoss(heldOut(net(X, case, 1, c(0.1, 0.02, 0.001), "binomial")))
e$logisticRidge <- logLoss(heldOut(net(X, case, 0, c(1, 0.01), "binomial")))
e$wideLogisticLasso <- logLoss(heldOut(suppressWarnings(net(wide, w$event, 1, c(0.2, 0.05), "binomial")), w$fold), w$event)
e$wideLogisticRidge <- logLoss(heldOut(suppressWarnings(net(wide, w$event, 0, c(2, 0.1), "binomial")), w$fold), w$event)
e$forward <- mse(heldOut(function(train, test) {
  chosen <- c()
  sapply(1:4, function(size) {
    left <- setdiff(c("a", "b", "c", "g"), chosen)
    chosen <<- c(chosen, left[which.min(sapply(left, function(v) deviance(lm(reformulate(c(chosen, v), "y"), d[train, ]))))])
    lmFor(reformulate(chosen, "y"))(train, test)
  })
}))
e$knnClasses <- sapply(c(1, 7), function(k) mean(heldOut(function(train, test) {
  z <- scaled(X, train); as.character(knn(z[train, ], z[test, ], d$event[train], k))
}) != d$event))
e$knnNumbers <- mse(heldOut(function(train, test) {
  distances <- as.matrix(dist(scaled(X, train)))[test, train]
  sapply(c(1, 6), function(k) apply(distances, 1, function(row) mean(d$y[train][order(row)[1:k]])))
}))
e$centroid <- mean(heldOut(function(train, test) {
  z <- scaled(X, train); centres <- rowsum(z[train, ], d$kind[train]) / c(table(d$kind[train]))
  rownames(centres)[apply(z[test, ], 1, function(row) which.min(colSums((t(centres) - row)^2)))]
}) != d$kind)
# The smoother in Green and Silverman's matrix form, since smooth.spline meets its df only roughly.
e$spline <- mse(heldOut(function(train, test) {
  x <- round(d$a[train]); u <- sort(unique(x)); m <- length(u); h <- diff(u); W <- diag(c(table(x)))
  Q <- matrix(0, m, m - 2); R <- matrix(0, m - 2, m - 2)
  for (j in 1:(m - 2)) {
    Q[j:(j + 2), j] <- c(1 / h[j], -1 / h[j] - 1 / h[j + 1], 1 / h[j + 1]); R[j, j] <- (h[j] + h[j + 1]) / 3
    if (j > 1) R[j, j - 1] <- R[j - 1, j] <- h[j] / 6
  }
  S <- function(l) solve(W + exp(l) * Q %*% solve(R, t(Q)), W)
  sapply(c(2.5, 5, 15), function(df) {
    l <- uniroot(function(l) sum(diag(S(l))) - df, c(-10, 15), tol = 1e-12)$root
    splinefun(u, S(l) %*% tapply(d$y[train], x, mean), "natural")(round(d$a[test]))
  })
}))
e$screened <- mse(heldOut(function(train, test) {
  top <- colnames(wide)[order(-abs(cor(wide[train, ], w$y[train])))[1:4]]
  predict(lm(reformulate(top, "y"), w[train, ]), w[test, ])
}, w$fold), w$y)
e$imputed <- mse(heldOut(function(train, test) {
  filled <- transform(d, gappy = replace(gappy, is.na(gappy), mean(gappy[train], na.rm = TRUE)))
  predict(lm(y ~ a + gappy, filled[train, ]), filled[test, ])
}))
e$nested <- mse(heldOut(function(train, test) {
  inner <- sapply(1:4, function(k) mse(heldOut(function(a, b) predict(lm(y ~ poly(a, k), d[train, ][a, ]), d[train, ][b, ]), d$fold[train]), d$y[train]))
  k <- which.min(inner); lmFor(y ~ poly(a, k))(train, test)
}))
e$rolling <- with(d[order(d$c), ], mean(sapply(seq(40, 90 - 2 - 8, 8), function(o) {
  train <- (o - 29):o; test <- o + 2 + 1:8; mean((y[test] - cbind(1, b[test]) %*% coef(lm(y[train] ~ b[train])))^2)
})))

p <- heldOut(lmFor(y ~ a + b)); loss <- c(p - d$y)^2; v <- mean((d$y - mean(d$y))^2)
e$metrics <- list(mse = c(mean(loss), foldSe(loss)), rmse = c(sqrt(mean(loss)), foldSe(loss) / 2 / sqrt(mean(loss))),
  mae = c(mean(sqrt(loss)), foldSe(sqrt(loss))), r2 = c(1 - mean(loss) / v, foldSe(loss) / v))
e$baseline <- mse(heldOut(lmFor(y ~ 1)))
p <- c(heldOut(function(train, test) predict(glm(event == "case" ~ a + b, binomial, d[train, ], epsilon = 1e-14), d[test, ], type = "response")))
wrong <- (p > 0.3) != case
aucs <- sapply(1:5, function(k) with(list(s = p[d$fold == k], t = case[d$fold == k]), wilcox.test(s[t == 1], s[t == 0])$statistic / sum(t) / sum(1 - t)))
e$classMetrics <- list(`error-rate` = c(mean(wrong), foldSe(wrong)), brier = c(mean((p - case)^2), foldSe((p - case)^2)), auc = c(mean(aucs), sd(aucs) / sqrt(5)),
  `balanced-error` = c(mean(tapply(wrong, case, mean)), sqrt(sum(sapply(0:1, function(k) foldSe(wrong[case == k], d$fold[case == k])^2))) / 2))
e$confusion <- unname(unclass(table(case, p > 0.3)))
even <- rep(1:5, 18)
gaps <- tapply((heldOut(lmFor(y ~ a + b), even) - d$y)^2 - (heldOut(lmFor(y ~ a), even) - d$y)^2, even, mean)
se <- sd(gaps) * sqrt(1 / 5 + 1 / 4)
e$paired <- c(mean(gaps), se, 2 * pt(-abs(mean(gaps) / se), 4))

fit <- lm(y ~ a + I(a^2) + g + b + I(b^2), d)
e$whole <- list(coefficients = unname(coef(fit)), aic = AIC(fit), bic = BIC(fit), cp = (deviance(fit) + 2 * 7 * sigma(fit)^2) / n,
  standardised = unname(rstandard(fit)), cook = unname(cooks.distance(fit)), quantiles = qnorm(ppoints(n)))
e$logOdds <- unname(coef(glm(case ~ a + b, binomial, d, epsilon = 1e-14)))
set.seed(7); e$rHoldout <- mean(replicate(3, { train <- sample(n, 63); mean((d$y - predict(lm(y ~ a, d[train, ]), d))[-train]^2) }))
e$rFolds <- sapply(c(7, 20), function(K) { set.seed(-3); suppressWarnings(cv.glm(d, glm(y ~ a, data = d), K = K))$delta[1] })
write_json(list(tall = as.list(d), wide = as.list(w), expected = e), "r-fixture.json", digits = NA, na = "null", auto_unbox = TRUE)
