"""Reads cases as JSON and prints what scikit-learn's ensembles make of each."""

import json
import sys

import numpy as np
from sklearn.ensemble import (
    AdaBoostClassifier,
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.class_weight import compute_sample_weight


def adaboost(case, x, y, new):
    tree = DecisionTreeClassifier(max_depth=case["depth"], min_samples_leaf=case["leaf"], class_weight=case["weights"])
    model = AdaBoostClassifier(tree, n_estimators=case["trees"], learning_rate=case["rate"], random_state=0).fit(x, y)
    # Its own probabilities are a softmax of these shares of the total say.
    votes = sum(say * np.eye(model.n_classes_)[it.predict(new)] for it, say in zip(model, model.estimator_weights_))
    return {
        "errors": model.estimator_errors_[: len(model)].tolist(),
        "says": model.estimator_weights_[: len(model)].tolist(),
        "predictions": model.predict(new).tolist(),
        "probabilities": (votes / model.estimator_weights_.sum()).tolist(),
        "importances": model.feature_importances_.tolist(),
    }


def boosting(case, x, y, new):
    kind = GradientBoostingClassifier if case["classes"] else GradientBoostingRegressor
    model = kind(n_estimators=case["trees"], learning_rate=case["rate"], max_depth=case["depth"], random_state=0)
    model.set_params(min_samples_leaf=case["leaf"]).fit(x, y, compute_sample_weight(case["weights"], y))
    return {
        "predictions": model.predict(new).tolist(),
        "probabilities": model.predict_proba(new).tolist() if case["classes"] else None,
        "importances": model.feature_importances_.tolist(),
    }


def forest(case, x, y, new):
    kind, drawn = (RandomForestClassifier, "sqrt") if case["classes"] else (RandomForestRegressor, 1 / 3)
    model = kind(case["trees"], max_features=drawn, oob_score=True, random_state=0).fit(x, y)
    out_of_bag = model.oob_score_ if case["classes"] else np.sqrt(np.mean((model.oob_prediction_ - y) ** 2))
    return {"predictions": model.predict(new).tolist(), "outOfBag": out_of_bag}


def answer(case):
    grow = {"adaboost": adaboost, "boosting": boosting, "forest": forest}[case["ensemble"]]
    return grow(case, *(np.array(case[name]) for name in ["x", "y", "new"]))


json.dump([answer(case) for case in json.load(sys.stdin)], sys.stdout)
