"""Times the Python peers on one thread, and prints the result as JSON.

peers.py fit FILE DEPTH CRITERION LEAVES [PEER...]    from columns in memory to one finished tree
peers.py ensemble FILE DEPTH CRITERION METHOD TREES PEER...
peers.py predict FILE TREES                 with scikit-learn's forest
peers.py read FILE
peers.py job FILE DEPTH                     read, fit and five folds; the caller times it
peers.py workbook FILE DESTINATION          saves a table as .xlsx
peers.py versions
"""

import importlib
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

pd.set_option("mode.max_threads", 1)

Fit = tuple[Callable[[], Any], Callable[[Any], int]]


def best_time(work: Callable[[], Any]) -> tuple[float, Any]:
    """The best of up to five runs, stopping once they have taken two seconds."""
    times: list[float] = []
    while len(times) < 5 and sum(times) < 2:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return 1000 * min(times), result


class Problem:
    """Floats in column order, with categories as whole-number codes."""

    def __init__(self, path: str, depth: str, criterion: str, leaves: str = "0") -> None:
        frame = pd.read_csv(path, header=0 if path.endswith(".csv") else None, skipinitialspace=True)
        target = frame.pop(frame.columns[-1])
        self.categories = [at for at, kind in enumerate(frame.dtypes) if not pd.api.types.is_numeric_dtype(kind)]
        columns = [
            frame[name].factorize()[0] if at in self.categories else frame[name] for at, name in enumerate(frame)
        ]
        self.x = np.asfortranarray(np.column_stack(columns), dtype=np.float32)
        self.regress = criterion == "variance"
        self.y = target.to_numpy(np.float32) if self.regress else target.factorize(sort=True)[0].astype(np.int32)
        self.depth = None if depth == "none" else int(depth)
        self.criterion = criterion
        self.leaves = int(leaves)


def scikit_learn(problem: Problem) -> Fit:
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    model = DecisionTreeRegressor() if problem.regress else DecisionTreeClassifier(criterion=problem.criterion)
    model.set_params(max_depth=problem.depth, random_state=0)
    return lambda: model.fit(problem.x, problem.y), lambda fitted: fitted.tree_.node_count


def ydf_cart(problem: Problem) -> Fit:
    import ydf

    ydf.verbose(0)
    data = {
        f"x{at}": column.astype(np.int32) if at in problem.categories else column
        for at, column in enumerate(problem.x.T)
    }
    learner = ydf.CartLearner(
        label="y",
        task=ydf.Task.REGRESSION if problem.regress else ydf.Task.CLASSIFICATION,
        features=[(f"x{at}", ydf.Semantic.CATEGORICAL) for at in problem.categories],
        include_all_columns=True,
        max_depth=-1 if problem.depth is None else problem.depth + 1,
        min_examples=1,
        validation_ratio=0.0,
        num_threads=1,
    )
    return lambda: learner.train({**data, "y": problem.y}), lambda model: model.num_nodes()


# The boosters would grow a tree for each class, so they get one tree by squared error: for two classes, that is Gini.
def xgboost_exact(problem: Problem) -> Fit:
    import xgboost

    rows = np.ascontiguousarray(problem.x)
    settings = {
        "tree_method": "exact",
        "max_depth": problem.depth or 1000,
        "nthread": 1,
        "lambda": 0,
        "min_child_weight": 0,
    }
    return (
        lambda: xgboost.train(settings, xgboost.DMatrix(rows, problem.y, nthread=1), 1),
        lambda model: len(model.get_dump()[0].splitlines()),
    )


def lightgbm_binned(problem: Problem) -> Fit:
    import lightgbm

    settings = {
        "objective": "regression",
        "max_depth": problem.depth or -1,
        "num_leaves": max(problem.leaves, 2),
        "min_data_in_leaf": 1,
        "min_data_per_group": 1,
        "cat_smooth": 0,
        "cat_l2": 0,
        "force_col_wise": True,
        "num_threads": 1,
        "verbose": -1,
    }

    def data() -> Any:
        return lightgbm.Dataset(problem.x, problem.y, categorical_feature=problem.categories, params=settings)

    return (
        lambda: lightgbm.train(settings, data(), 1, keep_training_booster=True),
        lambda model: 2 * int(model.model_to_string().split("num_leaves=")[1].split()[0]) - 1,
    )


def fit(path: str, depth: str, criterion: str, leaves: str, *only: str) -> dict[str, dict[str, float]]:
    problem = Problem(path, depth, criterion, leaves)
    peers = {"scikit-learn": scikit_learn, "YDF": ydf_cart, "XGBoost": xgboost_exact, "LightGBM": lightgbm_binned}
    results = {}
    for name in only or peers:
        train, count_nodes = peers[name](problem)
        ms, model = best_time(train)
        results[name] = {"ms": ms, "nodes": int(count_nodes(model))}
    return results


def scikit_learn_ensemble(problem: Problem, method: str, trees: int) -> Callable[[], Any]:
    from sklearn.ensemble import (
        AdaBoostClassifier,
        RandomForestClassifier,
        RandomForestRegressor,
    )

    if method == "adaboost":
        model = AdaBoostClassifier(n_estimators=trees, random_state=0)
    else:
        forest = RandomForestRegressor if problem.regress else RandomForestClassifier
        model = forest(trees, max_features=columns_per_split(problem) if method == "forest" else None, random_state=0)
    return lambda: model.fit(problem.x, problem.y)


def columns_per_split(problem: Problem) -> int:
    columns = problem.x.shape[1]
    return int(columns / 3 if problem.regress else columns**0.5)


def ydf_forest(problem: Problem, _method: str, trees: int) -> Callable[[], Any]:
    import ydf

    ydf.verbose(0)
    data = {f"x{at}": column for at, column in enumerate(problem.x.T)}
    learner = ydf.RandomForestLearner(
        label="y",
        task=ydf.Task.REGRESSION if problem.regress else ydf.Task.CLASSIFICATION,
        num_trees=trees,
        num_candidate_attributes=columns_per_split(problem),
        max_depth=-1,
        min_examples=1,
        compute_oob_performances=False,
        num_threads=1,
    )
    return lambda: learner.train({**data, "y": problem.y})


def xgboost_rounds(search: str, problem: Problem, _method: str, trees: int) -> Callable[[], Any]:
    import xgboost

    rows = np.ascontiguousarray(problem.x)
    settings = {"objective": "binary:logistic", "tree_method": search, "max_depth": problem.depth, "eta": 0.1}
    return lambda: xgboost.train({**settings, "nthread": 1}, xgboost.DMatrix(rows, problem.y, nthread=1), trees)


def lightgbm_rounds(problem: Problem, _method: str, trees: int) -> Callable[[], Any]:
    import lightgbm

    size = {"max_depth": problem.depth, "num_leaves": 2 ** (problem.depth or 1)}
    settings = {"objective": "binary", "num_threads": 1, "verbose": -1, **size}
    return lambda: lightgbm.train(settings, lightgbm.Dataset(problem.x, problem.y, params=settings), trees)


def ensemble(path: str, depth: str, criterion: str, method: str, trees: str, *names: str) -> dict[str, float]:
    problem = Problem(path, depth, criterion)
    peers: dict[str, Callable[[Problem, str, int], Callable[[], Any]]] = {
        "scikit-learn": scikit_learn_ensemble,
        "YDF": ydf_forest,
        "XGBoost exact": partial(xgboost_rounds, "exact"),
        "XGBoost hist": partial(xgboost_rounds, "hist"),
        "LightGBM": lightgbm_rounds,
    }
    return {name: best_time(peers[name](problem, method, int(trees)))[0] for name in names}


def predict(path: str, trees: str) -> float:
    problem = Problem(path, "none", "gini")
    forest, rows = scikit_learn_ensemble(problem, "forest", int(trees))(), np.ascontiguousarray(problem.x)
    return best_time(lambda: forest.predict(rows))[0]


def read(path: str) -> float:
    return best_time(lambda: pd.read_csv(path))[0]


def job(path: str, depth: str) -> float:
    from sklearn.model_selection import StratifiedKFold, cross_val_score
    from sklearn.tree import DecisionTreeClassifier

    frame = pd.read_csv(path)
    target = frame.pop("target")
    model = DecisionTreeClassifier(max_depth=int(depth)).fit(frame, target)
    return float(cross_val_score(model, frame, target, cv=StratifiedKFold(5, shuffle=True, random_state=0)).mean())


def workbook(path: str, destination: str) -> None:
    with pd.ExcelWriter(destination) as writer:
        pd.read_csv(path, nrows=20_000).to_excel(writer, sheet_name="Rows", index=False)
        writer.sheets["Rows"].merge_cells("B2:B3")


def versions() -> str:
    modules = {
        "scikit-learn": "sklearn",
        "pandas": "pandas",
        "YDF": "ydf",
        "XGBoost": "xgboost",
        "LightGBM": "lightgbm",
    }
    return ", ".join(f"{name} {importlib.import_module(module).__version__}" for name, module in modules.items())


if __name__ == "__main__":
    commands: list[Callable[..., object]] = [fit, ensemble, predict, read, job, workbook, versions]
    print(json.dumps({command.__name__: command for command in commands}[sys.argv[1]](*sys.argv[2:])))
