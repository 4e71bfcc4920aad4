# ranger.R FILE TREES: prints the milliseconds that a forest takes on one thread, grown in full.
arguments <- commandArgs(trailingOnly = TRUE)
table <- read.csv(arguments[1], stringsAsFactors = TRUE)
columns <- as.matrix(table[names(table) != "target"])
drawn <- if (is.factor(table$target)) sqrt(ncol(columns)) else ncol(columns) / 3
cat(1000 * system.time(ranger::ranger(
  x = columns, y = table$target, num.trees = as.integer(arguments[2]), mtry = floor(drawn), min.node.size = 1,
  num.threads = 1, oob.error = FALSE, verbose = FALSE, seed = 1
))[["elapsed"]])
