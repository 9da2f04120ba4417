"""Reads samples as JSON, and prints the share of them in which each of SciPy's or arch's 95% intervals holds the truth."""
import json
import sys
import warnings

import numpy as np
from arch.bootstrap import IIDBootstrap, StationaryBootstrap, optimal_block_length
from scipy import stats

warnings.simplefilter("ignore")
job = json.load(sys.stdin)
replicates = job["replicates"]
random = np.random.default_rng(1)


def by_scipy(columns, statistic):
    found = stats.bootstrap(columns, statistic, paired=True, n_resamples=replicates, method="BCa", rng=random)
    value = statistic(*columns, axis=-1)
    intervals = {"bca": found.confidence_interval, "normal": stats.norm.interval(0.95, value, found.standard_error)}
    for method in ["percentile", "basic"]:
        again = stats.bootstrap(columns, statistic, paired=True, n_resamples=0, method=method, bootstrap_result=found)
        intervals[method] = again.confidence_interval
    return intervals


def mean(y):
    return by_scipy((y,), np.mean)


def skewed_mean(y):
    bootstrap = IIDBootstrap(y, seed=random)
    error = lambda _, resample: resample.std(keepdims=True) / np.sqrt(len(resample))
    ends = bootstrap.conf_int(lambda resample: resample.mean(keepdims=True), replicates, "studentized", std_err_func=error)
    return {**mean(y), "studentized": ends.ravel()}


def median(y):
    return by_scipy((y,), np.median)


def slope(x, y):
    def statistic(x, y, axis):
        centred = x - x.mean(axis, keepdims=True)
        return (centred * y).sum(axis) / (centred**2).sum(axis)

    return by_scipy((x, y), statistic)


def clusters(id, y):
    return mean(np.bincount(id, y) / np.bincount(id))


def stationary(y):
    length = max(1, int(np.ceil(optimal_block_length(y)["stationary"].iloc[0])))
    bootstrap = StationaryBootstrap(length, y, seed=random)
    methods = {"percentile": "percentile", "basic": "basic", "normal": "norm"}
    return {name: bootstrap.conf_int(np.mean, replicates, method, reuse=True).ravel() for name, method in methods.items()}


peer = globals()[job["peer"]]
found = [peer(**{name: np.array(values) for name, values in sample.items()}) for sample in job["samples"]]
print(json.dumps({name: np.mean([one[name][0] <= job["truth"] <= one[name][1] for one in found]) for name in found[0]}))
