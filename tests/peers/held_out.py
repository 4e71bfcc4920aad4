"""Reads cases as JSON, and prints the rows that scikit-learn holds out for each, numbered from 1."""

import json
import sys

from sklearn.model_selection import KFold, StratifiedKFold, train_test_split


def held_out(y, regress, seed, share=None, folds=None):
    rows, shuffle = range(len(y)), seed is not None
    if share:
        return [train_test_split(rows, test_size=share, random_state=seed, shuffle=shuffle)[1]]
    splitter = (KFold if regress else StratifiedKFold)(folds, shuffle=shuffle, random_state=seed)
    return [test for _, test in splitter.split(rows, y)]


cases = json.load(sys.stdin)
print(json.dumps([[sorted(int(row) + 1 for row in fold) for fold in held_out(**case)] for case in cases]))
