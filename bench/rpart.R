# Rscript rpart.R FILE: times one tree by rpart's defaults, without its cross-validation, as bench/peers.py times its own.
library(rpart)

table <- read.csv(commandArgs(TRUE)[1], na.strings = "", stringsAsFactors = TRUE)
times <- c()
while (length(times) < 5 && sum(times) < 2000) {
  times <- c(times, 1000 * system.time(fit <- rpart(target ~ ., table, xval = 0))[["elapsed"]])
}
cat(sprintf('{"ms":%f,"nodes":%d}\n', min(times), nrow(fit$frame)))
