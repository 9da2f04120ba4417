# Writes boot-fixture.json: simulated data, and what R's boot package makes of them. Run it with Rscript in this folder.
library(boot)
set.seed(7)
n <- 40
d <- data.frame(x = round(rnorm(n, 10, 2), 2), z = round(rexp(n), 1), g = rep(c("a", "b", "b", "a", "b"), 8),
                k = sample(c("p", "q", "r"), n, TRUE))
d$y <- round(1 + 0.5 * d$x + d$z + rnorm(n) * (1 + d$z), 2)
d$sick <- ifelse(runif(n) < plogis((d$x - 10) / 3), "yes", "no")

area <- function(score, positive) mean(outer(score[positive], score[!positive], function(a, b) (a > b) + (a == b) / 2))
apart <- function(d, f) f(d[d$g == "b", ]) - f(d[d$g == "a", ])
tight <- glm.control(epsilon = 1e-13)
case <- function(statistic, f, strata = rep(1, n)) {
  set.seed(1)
  strata <- as.integer(factor(strata))
  b <- boot(d, function(d, i) unname(f(d[i, ])), R = 300, strata = strata)
  jack <- matrix(sapply(1:n, function(i) f(d[-i, ])), ncol = n)
  jackknifeSe <- apply(jack, 1, function(v) sqrt(sum(tapply(v, strata, function(s) (length(s) - 1)^2 / length(s) * var(s)))))
  list(statistic = statistic, value = I(b$t0), se = I(apply(b$t, 2, sd)), bias = I(colMeans(b$t) - b$t0),
       low = I(apply(b$t, 2, quantile, 0.025, names = FALSE)), jackknifeSe = I(jackknifeSe))
}
regression <- function(predictors, ...) list(type = "coefficients", response = "y", predictors = I(predictors), ...)
cases <- list(
  case(list(type = "mean", column = c("y", "z")), function(d) c(mean(d$y), mean(d$z))),
  case(list(type = "median", column = "z"), function(d) median(d$z)),
  case(list(type = "sd", column = "y"), function(d) sd(d$y)),
  case(list(type = "variance", column = "y"), function(d) var(d$y)),
  case(list(type = "quantile", column = "y", probability = 0.8), function(d) quantile(d$y, 0.8)),
  case(list(type = "trimmed-mean", column = "z", trim = 0.15), function(d) mean(d$z, trim = 0.15)),
  case(list(type = "proportion", column = "k", of = "q"), function(d) mean(d$k == "q")),
  case(list(type = "correlation", x = "x", y = "y"), function(d) cor(d$x, d$y)),
  case(list(type = "correlation", x = "z", y = "y", method = "spearman"), function(d) cor(d$z, d$y, method = "spearman")),
  case(list(type = "paired-difference", x = "x", y = "y"), function(d) mean(d$y - d$x)),
  case(list(type = "min-variance-weight", x = "x", y = "y"),
       function(d) with(d, (var(y) - cov(x, y)) / (var(x) + var(y) - 2 * cov(x, y)))),
  case(list(type = "difference", column = "y", group = "g"), function(d) apart(d, function(s) mean(s$y)), d$g),
  case(list(type = "difference", column = "y", group = "g", of = "median"), function(d) apart(d, function(s) median(s$y)), d$g),
  case(list(type = "difference", column = "sick", group = "g", of = "proportion"),
       function(d) apart(d, function(s) mean(s$sick == "yes")), d$g),
  case(list(type = "auc", response = "sick", score = "z"), function(d) area(d$z, d$sick == "yes"), d$sick),
  case(list(type = "formula", formula = "-sum(z where x > 9)^2 / mean(log(x)) + max(y) / count(y)"),
       function(d) with(d, -sum(z[x > 9])^2 / mean(log(x)) + max(y) / length(y))),
  case(list(type = "r-squared", response = "y", predictors = c("x", "k")), function(d) summary(lm(y ~ x + k, d))$r.squared),
  case(regression(c("x", "k", "z"), model = list(type = "linear", degree = 2)),
       function(d) coef(lm(y ~ x + I(x^2) + k + z + I(z^2), d))),
  case(regression(c("x", "g"), model = list(type = "linear", interactions = list(c("x", "g")))), function(d) coef(lm(y ~ x * g, d))),
  case(list(type = "coefficients", response = "sick", predictors = c("x", "z"), model = list(type = "logistic")),
       function(d) coef(glm(sick == "yes" ~ x + z, binomial, d, control = tight)))
)

# Intervals for a skewed mean, with quantiles of type 7.
set.seed(1)
b <- boot(d$z, function(z, i) c(mean(z[i]), sd(z[i]) / sqrt(n)), R = 2000)
t <- b$t[, 1]; t0 <- b$t0[1]; p <- c(0.05, 0.95)
z0 <- qnorm(mean((t < t0 - 1e-9) + (t < t0 + 1e-9)) / 2)
a <- sum((d$z - t0)^3) / (6 * sum((d$z - t0)^2)^1.5)
intervals <- lapply(list(
  percentile = quantile(t, p), basic = 2 * t0 - quantile(t, rev(p)), normal = t0 + qnorm(p) * sd(t),
  bca = quantile(t, pnorm(z0 + (z0 + qnorm(p)) / (1 - a * (z0 + qnorm(p))))),
  studentized = t0 - b$t0[2] * quantile((t - t0) / b$t[, 2], rev(p))), unname)

fit <- lm(y ~ x + z, d)
bread <- solve(crossprod(model.matrix(fit)))
modified <- resid(fit) / sqrt(1 - hatvalues(fit))
errors <- lapply(list(
  textbook = sqrt(diag(vcov(fit))),
  wild = sqrt(diag(bread %*% crossprod(model.matrix(fit) * modified) %*% bread)),
  residual = sqrt(diag(bread) * mean((modified - mean(modified))^2)),
  logistic = sqrt(diag(vcov(glm(sick == "yes" ~ x + z, binomial, d, control = tight)))),
  autoregression = coef(lm(d$y[3:n] ~ d$y[2:(n - 1)] + d$y[1:(n - 2)]))), unname)

writeLines(jsonlite::toJSON(list(data = as.list(d), cases = cases, intervals = intervals, regression = errors),
                            auto_unbox = TRUE, digits = I(12)), "boot-fixture.json")
