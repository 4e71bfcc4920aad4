"""Reads cases as JSON and prints what scikit-learn makes of each. Whatever rests on a tie comes out as null."""

import json
import sys

import numpy as np
from sklearn.metrics import accuracy_score, confusion_matrix, root_mean_squared_error
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from sklearn.utils.class_weight import compute_sample_weight

NEAR = 1e-9


def fit(settings, x, y):
    kind = DecisionTreeRegressor if settings["criterion"] == "squared_error" else DecisionTreeClassifier
    return kind(random_state=0, **settings).fit(x, y)


def cut_losses(settings, column, y, weights):
    """Weight × impurity, summed over both children, for every way to cut a column."""
    is_regression = settings["criterion"] == "squared_error"
    amounts = np.c_[y, y * y] if is_regression else np.eye(int(y.max()) + 1)[y.astype(int)] * weights[:, None]

    def loss(sums, rows):
        if is_regression:
            return sums[:, 1] - sums[:, 0] ** 2 / rows
        p = np.maximum(sums, 0) / sums.sum(1)[:, None]
        return sums.sum(1) * (p * (1 - p) if settings["criterion"] == "gini" else -p * np.log2(p + (p == 0))).sum(1)

    blank = np.isnan(column)
    for blanks_as in [np.inf, -np.inf] if blank.any() else [0]:
        values = np.where(blank, blanks_as, column)
        order = np.argsort(values)
        values, sums, rows = values[order], amounts[order].cumsum(0), np.arange(1, len(y))
        allowed = (values[:-1] < values[1:]) & (values[:-1] > -np.inf)
        allowed &= np.minimum(rows, len(y) - rows) >= settings["min_samples_leaf"]
        yield from (loss(sums[:-1], rows) + loss(sums[-1] - sums[:-1], len(y) - rows))[allowed]


def has_tie(settings, x, y):
    """Whether two questions tie in a node, two nodes tie for a turn, or blanks would follow children of one size."""
    model = fit({**settings, "ccp_alpha": 0, "max_leaf_nodes": None}, x, y)
    tree, reaches, gains = model.tree_, model.decision_path(x).toarray() > 0, []
    weights = compute_sample_weight(settings.get("class_weight"), y)
    for node in np.flatnonzero(tree.children_left >= 0):
        rows = reaches[:, node]
        own = tree.impurity[node] * weights[rows].sum()
        losses = [loss for column in x[rows].T for loss in cut_losses(settings, column, y[rows], weights[rows])]
        best, second = sorted([own, *losses])[:2]
        halves = 2 * tree.n_node_samples[tree.children_left[node]] == rows.sum()
        if second - best < NEAR * own or (halves and np.isnan(x).any()):
            return True
        gains.append(own - best)
    return "max_leaf_nodes" in settings and bool((np.diff(sorted(gains)) < NEAR).any())


def nodes(model, x, y):
    """Depth first, with the fields of `espalier train --json`."""
    tree, reaches, stack = model.tree_, model.decision_path(x).toarray() > 0, [0]
    while stack:
        at = stack.pop()
        value, node = tree.value[at, 0], {"rows": int(tree.n_node_samples[at])}
        if isinstance(model, DecisionTreeClassifier):
            counts = np.bincount(y[reaches[:, at]].astype(int), minlength=len(value)).tolist()
            node.update(counts=counts, prediction=str(np.argmax(value > value.max() - NEAR)))
            if model.class_weight:
                node["weights"] = (value * tree.weighted_n_node_samples[at]).tolist()
        else:
            node["prediction"] = value[0]
        if tree.children_left[at] >= 0:
            stack += [tree.children_right[at], tree.children_left[at]]
            node["column"] = f"x{tree.feature[at]}"
            if np.isfinite(tree.threshold[at]):
                node["threshold"] = tree.threshold[at]
                if np.isnan(x[reaches[:, at], tree.feature[at]]).any():
                    node["blanks"] = 1 - int(tree.missing_go_to_left[at])
        yield node


def held_out(settings, x, y, folds):
    guesses, masks = np.zeros(len(y)), [folds == fold for fold in np.unique(folds)]
    for held in masks:
        model = fit(settings, x[~held], y[~held])
        # Balanced classes all tie in a lone root. Rounding would pick one, where the rule is to take the first.
        is_tied = settings.get("class_weight") == "balanced" and model.tree_.node_count == 1
        guesses[held] = model.classes_[0] if is_tied else model.predict(x[held])
    if settings["criterion"] == "squared_error":
        scores = [root_mean_squared_error(y[held], guesses[held]) for held in masks]
        return {"scores": scores, "score": root_mean_squared_error(y, guesses)}
    scores = [accuracy_score(y[held], guesses[held]) for held in masks]
    return {"scores": scores, "score": np.mean(scores), "confusion": confusion_matrix(y, guesses).tolist()}


def answer(case):
    settings, x, y, folds = case["settings"], *(np.array(case[name], float) for name in ["x", "y", "folds"])
    if isinstance(settings.get("class_weight"), dict):
        settings["class_weight"] = {int(name): weight for name, weight in settings["class_weight"].items()}
    if has_tie(settings, x, y):
        return {"tree": None, "folds": None}
    model = fit(settings, x, y)
    alphas = fit({**settings, "ccp_alpha": 0}, x, y).cost_complexity_pruning_path(x, y).ccp_alphas
    alphas = alphas[np.diff(alphas, append=np.inf) > NEAR]
    pruned = [{**settings, "ccp_alpha": alpha * (1 + NEAR)} for alpha in alphas]
    tree = {
        "nodes": list(nodes(model, x, y)),
        "importances": model.feature_importances_.tolist(),
        "alphas": alphas.tolist(),
        "leaves": [int(fit(each, x, y).get_n_leaves()) for each in pruned],
    }
    if any(has_tie(settings, x[folds != fold], y[folds != fold]) for fold in np.unique(folds)):
        return {"tree": tree, "folds": None}
    depths = [{**settings, "max_depth": depth} for depth in range(1, settings["max_depth"] + 1)]
    prunings = [{**settings, "ccp_alpha": alpha * (1 + NEAR)} for alpha in case["foldAlphas"]]
    by_alpha, by_depth = ([held_out(each, x, y, folds)["score"] for each in curve] for curve in (prunings, depths))
    return {"tree": tree, "folds": {**held_out(settings, x, y, folds), "byAlpha": by_alpha, "byDepth": by_depth}}


json.dump([answer(case) for case in json.load(sys.stdin)], sys.stdout)
