"""python peers.py RUNS: times pandas on the tasks given on standard input, one JSON line each."""
import json
import sys
import time

import numpy as np
import pandas as pd


def read_csv(path, kind):
    options = {"grouped": {"thousands": ","}, "timestamps": {"parse_dates": list(range(5))}}.get(kind, {})
    if kind in ("small", "mixed", "sheet"):
        options = {"parse_dates": list(pd.read_csv(path, nrows=0).columns[3::5])}
    table = pd.read_csv(path, **options)
    return table.apply(lambda texts: texts.str.replace("$", "").str.replace(",", "").astype(float)) if kind == "currency" else table


def digest(table):
    """Numbers count by their size, dates by their days since 1970, and texts by their length."""
    total = np.nansum(np.abs(table.select_dtypes("number").to_numpy(float)))
    for _, column in table.select_dtypes(exclude="number").items():
        is_date = pd.api.types.is_datetime64_any_dtype(column)
        total += ((column - pd.Timestamp(0)) / pd.Timedelta(days=1) if is_date else column.str.len()).sum()
    return float(total)


TASKS = {
    "CSV import": lambda table, stem, kind: read_csv(f"{stem}.csv", kind),
    "xlsx import": lambda table, stem, kind: pd.read_excel(f"{stem}-r.xlsx"),
    "CSV export": lambda table, stem, kind: table.to_csv(f"{stem}-pandas.csv", index=False),
    "xlsx export": lambda table, stem, kind: table.to_excel(f"{stem}-pandas.xlsx", index=False),
    "computed column": lambda table, stem, kind: table.assign(y=np.log(table.x1.abs() + 1) * table.x5),
    "filter": lambda table, stem, kind: table[(table.x1 > -1) & (table.x5 < 1)],
    "row deletion": lambda table, stem, kind: table.drop(index=7),
}

tables = {}
for line in sys.stdin:
    task, stem, kind = json.loads(line)
    if task != "CSV import" and kind not in tables:
        tables[kind] = read_csv(f"{stem}.csv", kind).copy()
    times = []
    while len(times) < int(sys.argv[1]) and sum(times) < 1:
        start = time.perf_counter()
        result = TASKS[task](tables.get(kind), stem, kind)
        times.append(time.perf_counter() - start)
    if task == "CSV import":
        tables[kind] = result.copy()
    print(json.dumps({"seconds": min(times), "digest": digest(tables[kind] if result is None else result)}), flush=True)
