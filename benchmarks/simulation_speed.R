# Prints the trials a second of CPU time that rpact simulates: four arms, five stages, 2,000 participants.
suppressMessages(library(rpact))
test <- commandArgs(trailingOnly = TRUE)[1]
runs <- 1000
design <- getDesignInverseNormal(kMax = 5, typeOfDesign = "OF")
spent <- system.time(getSimulationMultiArmRates(
  design, activeArms = 3, typeOfShape = "userDefined", effectMatrix = matrix(c(0.30, 0.35, 0.45), 1),
  piControl = 0.30, intersectionTest = test, typeOfSelection = "epsilon", epsilonValue = 0.1,
  plannedSubjects = seq(100, 500, 100), maxNumberOfIterations = runs, seed = 1
))
cat(runs / (spent[["user.self"]] + spent[["sys.self"]]))
