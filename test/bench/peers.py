"""peers.py WORKLOAD DATA.csv RUNS: prints the fastest peer's name, time and answer as JSON."""

import json
import sys
import time
import warnings

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LassoCV, LinearRegression, LogisticRegression
from sklearn.model_selection import GridSearchCV, KFold, RepeatedKFold, RepeatedStratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

warnings.simplefilter("ignore")
name, path, runs = sys.argv[1:]
frame = pd.read_csv(path)
X = np.ascontiguousarray(frame.drop(columns="y").to_numpy(float))
y = frame.y.to_numpy(float) if frame.y.dtype.kind == "f" else (frame.y == "yes").to_numpy(int)
n = len(y)
rng = np.random.default_rng(1)
BATCH = max(1, 200_000 // n)


def scipy_bootstrap(data, statistic, method):
    def run():
        options = dict(n_resamples=10_000, batch=BATCH, method=method, paired=len(data) > 1, rng=rng)
        return stats.bootstrap(data, statistic, **options).standard_error

    return {"SciPy": run}


def correlation(a, b, axis=-1):
    a, b = a - a.mean(axis, keepdims=True), b - b.mean(axis, keepdims=True)
    return np.vecdot(a, b) / np.sqrt(np.vecdot(a, a) * np.vecdot(b, b))


def coefficients():
    both = np.column_stack([np.ones(n), X, y])
    slopes = []
    for _ in range(2000):
        rows = both[rng.integers(n, size=n)]
        products = rows.T @ rows
        slopes.append(np.linalg.solve(products[:-1, :-1], products[:-1, -1]))
    np.quantile(slopes, [0.025, 0.975], axis=0)
    return np.std(slopes, axis=0, ddof=1)[-1]


def block():
    before, after, pairs = y[:-1], y[1:], n - 1
    values = []
    for _ in range(5000):
        starts = rng.integers(pairs - 19, size=-(-pairs // 20))
        rows = (starts[:, None] + np.arange(20)).ravel()[:pairs]
        values.append(correlation(before[rows], after[rows]))
    np.quantile(values, [0.025, 0.975])
    return np.std(values, ddof=1)


def with_each_job_count(run):
    return {"scikit-learn": lambda: run(1), "scikit-learn, all cores": lambda: run(-1)}


def error_rate(model, repeats):
    folds = RepeatedStratifiedKFold(n_splits=10, n_repeats=repeats, random_state=1)
    return with_each_job_count(lambda jobs: 1 - cross_val_score(model, X, y, cv=folds, n_jobs=jobs).mean())


def polynomial(jobs):
    model = make_pipeline(PolynomialFeatures(include_bias=False), LinearRegression())
    folds = RepeatedKFold(n_splits=10, n_repeats=3, random_state=1)
    grid = {"polynomialfeatures__degree": range(1, 11)}
    search = GridSearchCV(model, grid, cv=folds, scoring="neg_mean_squared_error", n_jobs=jobs, refit=False)
    return -search.fit(X, y).best_score_


def knn(jobs):
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(algorithm="brute"))
    folds = RepeatedStratifiedKFold(n_splits=10, n_repeats=1, random_state=1)
    grid = {"kneighborsclassifier__n_neighbors": range(1, 26, 2)}
    return 1 - GridSearchCV(model, grid, cv=folds, n_jobs=jobs, refit=False).fit(X, y).best_score_


def lasso(jobs):
    fit = LassoCV(cv=KFold(10, shuffle=True, random_state=1), n_jobs=jobs).fit(StandardScaler().fit_transform(X), y)
    return fit.mse_path_.mean(axis=1).min()


PEERS = {
    "mean": scipy_bootstrap((y,), np.mean, "BCa"),
    "median": scipy_bootstrap((y,), np.median, "percentile"),
    "correlation": scipy_bootstrap((X[:, 0].copy(), y), correlation, "BCa"),
    "coefficients": {"NumPy": coefficients},
    "block": {"NumPy": block},
    "polynomial": with_each_job_count(polynomial),
    "logistic": error_rate(LogisticRegression(C=np.inf, solver="newton-cholesky"), 5),
    "lda": error_rate(LinearDiscriminantAnalysis(solver="lsqr"), 5),
    "knn": with_each_job_count(knn),
    "screening": error_rate(make_pipeline(SelectKBest(k=100), StandardScaler(), NearestCentroid()), 10),
    "lasso": with_each_job_count(lasso),
}


def timed(peer, run):
    start = time.perf_counter()
    answer = float(run())
    return {"peer": peer, "seconds": time.perf_counter() - start, "answer": answer}


timings = [timed(peer, run) for peer, run in PEERS[name].items() for _ in range(int(runs))]
print(json.dumps(min(timings, key=lambda timing: timing["seconds"])))
