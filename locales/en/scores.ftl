### Testing, scores and pruning.
