# Rscript rpart.R CASES: for each line of that CSV, holds out rows, grows rpart's tree and prints it as a line of JSON.
library(rpart)

numbers <- function(values) paste0("[", paste(sprintf("%.17g", values), collapse = ","), "]")
texts <- function(values) paste0("[", paste(sprintf('"%s"', values), collapse = ","), "]")

# Each split as its rows and its column, and then the columns of its surrogates.
splits <- function(fit) {
  inner <- fit$frame[fit$frame$var != "<leaf>", ]
  starts <- cumsum(c(1, 1 + inner$nsurrogate))
  columns <- function(at) paste(rownames(fit$splits)[starts[at]:(starts[at + 1] - 1)], collapse = " ")
  paste(inner$n, vapply(seq_len(nrow(inner)), columns, ""))
}

cases <- read.csv(commandArgs(TRUE)[1], colClasses = c(weights = "character"))
for (case in split(cases, seq_len(nrow(cases)))) {
  table <- read.csv(case$file, na.strings = "", stringsAsFactors = TRUE)
  table <- table[!is.na(table$y), ]
  set.seed(case$seed)
  trains <- seq_len(nrow(table)) %in% sample(nrow(table), floor(nrow(table) * (1 - case$share)))
  training <- table[trains, ]
  control <- rpart.control(case$minsplit, case$minbucket, case$cp, maxcompete = 0, xval = 0, maxdepth = case$maxdepth)
  fit <- if (case$weights == "none") {
    rpart(y ~ ., training, control = control)
  } else {
    rpart(y ~ ., training, as.numeric(strsplit(case$weights, ",")[[1]])[training$y], control = control)
  }
  predicted <- if (is.factor(table$y)) texts(predict(fit, table, type = "class")) else numbers(predict(fit, table))
  cat(sprintf(
    '{"heldOut":%s,"splits":%s,"leaves":%s,"cps":%s,"sizes":%s,"errors":%s,"predicted":%s}\n',
    numbers(as.numeric(rownames(table))[!trains]), texts(splits(fit)), numbers(fit$frame$n[fit$frame$var == "<leaf>"]),
    numbers(fit$cptable[, 1]), numbers(fit$cptable[, 2]), numbers(fit$cptable[, 3]), predicted
  ))
}
