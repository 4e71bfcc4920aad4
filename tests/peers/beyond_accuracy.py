"""Reads cases as JSON, each with its rows and folds, and prints scikit-learn's scores beyond accuracy."""

import json
import sys

import numpy as np
from sklearn import ensemble, metrics, tree
from sklearn.inspection import permutation_importance


def model_of(regress, boosts, weights):
    limits = {"max_depth": 2 if boosts else 3, "min_samples_leaf": 15, "random_state": 0}
    if boosts:
        booster = ensemble.GradientBoostingRegressor if regress else ensemble.GradientBoostingClassifier
        return booster(n_estimators=8, **limits)
    if regress:
        return tree.DecisionTreeRegressor(**limits)
    return tree.DecisionTreeClassifier(criterion="entropy", class_weight=weights, **limits)


def measures(y, said, regress):
    if regress:
        return {"mse": metrics.mean_squared_error(y, said), "r2": metrics.r2_score(y, said)}
    found = {"logLoss": metrics.log_loss(y, said)}
    return found | {"auc": metrics.roc_auc_score(y, said[:, 1])} if said.shape[1] == 2 else found


def scores(x, y, folds, regress, boosts, weights=None):
    x, y, folds = np.array(x), np.array(y), [np.array(fold) - 1 for fold in folds]

    def grown(without):
        return model_of(regress, boosts, weights).fit(np.delete(x, without, 0), np.delete(y, without))

    def say(model, rows):
        return model.predict(x[rows]) if regress else model.predict_proba(x[rows])

    models, held_out = [grown(fold) for fold in folds], np.concatenate(folds)
    said = np.concatenate([say(model, fold) for model, fold in zip(models, folds, strict=True)])
    aside = folds[0] if len(folds) == 1 else []
    main, training = grown(aside), np.delete(np.arange(len(y)), aside)
    result = {
        "heldOut": measures(y[held_out], said, regress),
        "training": measures(y[training], say(main, training), regress),
    }
    if not regress:
        result["confusion"] = metrics.confusion_matrix(y[training], main.predict(x[training])).tolist()
        result["probabilities"] = main.predict_proba(x).tolist()
    if "auc" in result["heldOut"]:
        false_alarms, found, _ = metrics.roc_curve(y[held_out], said[:, 1], drop_intermediate=False)
        result["curve"] = np.c_[false_alarms, found].tolist()
    if len(folds) == 1:
        scoring = "neg_root_mean_squared_error" if regress else "accuracy"
        shuffled = permutation_importance(main, x[aside], y[aside], scoring=scoring, n_repeats=30, random_state=0)
        result["shuffled"] = np.c_[shuffled.importances_mean, shuffled.importances_std].tolist()
    return result


print(json.dumps([scores(**case) for case in json.load(sys.stdin)]))
