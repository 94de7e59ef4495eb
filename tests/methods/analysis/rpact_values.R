# Writes rpact_values.json: Rscript tests/methods/analysis/rpact_values.R > tests/methods/analysis/rpact_values.json
suppressMessages(library(rpact))

json <- function(x) {
  if (is.list(x) && !is.null(names(x))) return(paste0("{", paste0('"', names(x), '": ', sapply(x, json), collapse = ",\n"), "}"))
  if (is.list(x)) return(paste0("[", paste(sapply(x, json), collapse = ", "), "]"))
  if (is.matrix(x)) return(json(lapply(seq_len(nrow(x)), function(i) x[i, ])))
  if (is.character(x)) return(paste0('"', x, '"'))
  words <- ifelse(is.na(x), "null", if (is.logical(x)) tolower(x) else as.character(signif(x, 8)))
  paste0("[", paste(words, collapse = ", "), "]")
}
design <- function(spending, information, alpha = 0.025) {
  type <- c(obrien_fleming = "asOF", pocock = "asP", none = "noEarlyEfficacy")[[spending]]
  getDesignInverseNormal(typeOfDesign = type, informationRates = information, alpha = alpha)
}
columns <- function(name, table) setNames(lapply(seq_len(nrow(table)), function(i) table[i, ]), paste0(name, seq_len(nrow(table))))

# Tables have a row for each arm, the control last, and a column for each stage. NA follows a drop.
analysis <- function(name, spending, information, n, ...) {
  given <- list(...)
  data <- do.call(getDataset, c(columns("n", n), do.call(c, unname(Map(columns, names(given), given)))))
  plan <- design(spending, information)
  stages <- getStageResults(plan, data, intersectionTest = "Dunnett", normalApproximation = TRUE, directionUpper = TRUE)
  closed <- getClosedCombinationTestResults(stages)
  p <- getRepeatedPValues(stages)
  c(list(name = name, spending = spending, information = information, n = n), given,
    list(z = stages$testStatistics, rejected = closed$rejected, repeated_p = p))
}
analyses <- list(
  analysis("three doses, one dropped", "obrien_fleming", c(0.3, 0.65, 1),
    n = rbind(c(40, 42, NA), c(41, 39, 55), c(38, 43, 54), c(40, 41, 56)),
    means = rbind(c(0.10, 0.02, NA), c(0.35, 0.28, 0.30), c(0.48, 0.39, 0.45), c(0.02, -0.03, 0.04)),
    stDevs = rbind(c(1.02, 0.97, NA), c(0.99, 1.03, 1.01), c(1.01, 0.98, 0.96), c(0.98, 1.00, 1.03))),
  analysis("four arms, unequal shares", "pocock", c(0.4, 1),
    n = rbind(c(50, 30), c(50, 120), c(50, NA), c(50, 70), c(50, 80)),
    means = rbind(c(11.0, 10.9), c(12.1, 11.7), c(9.6, NA), c(11.9, 11.0), c(10.0, 10.1)),
    stDevs = rbind(c(4.0, 4.1), c(4.1, 3.9), c(3.9, NA), c(4.0, 4.0), c(4.0, 4.0))),
  analysis("three arms, binary", "obrien_fleming", c(0.25, 0.6, 1),
    n = rbind(c(100, NA, NA), c(101, 185, 210), c(99, 188, 214), c(100, 187, 212)),
    events = rbind(c(27, NA, NA), c(37, 66, 74), c(44, 77, 92), c(31, 57, 66))),
  analysis("two arms, binary, no early stop", "none", c(0.5, 1),
    n = rbind(c(150, 150), c(150, 150), c(150, 150)),
    events = rbind(c(78, 74), c(70, 75), c(60, 62)))
)

# One arm against the control, for the repeated interval.
pair <- list(n = rbind(c(40, 60), c(40, 60)), means = rbind(c(0.5, 0.4), c(0.1, 0.0)), stDevs = rbind(c(1.2, 1.1), c(0.9, 1.0)))
data <- do.call(getDataset, do.call(c, unname(Map(columns, names(pair), pair))))
limits <- getRepeatedConfidenceIntervals(design("pocock", c(0.4, 1)), data, equalVariances = FALSE, normalApproximation = FALSE)
interval <- c(pair, list(spending = "pocock", information = c(0.4, 1), limits = limits[, 2]))

cat(json(list(rpact = as.character(packageVersion("rpact")), analyses = analyses, interval = interval)), "\n", sep = "")
