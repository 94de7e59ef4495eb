# Prints the trials a second of CPU time that rpact simulates: two arms, 929 participants, five looks by events.
suppressMessages(library(rpact))
ratio <- as.numeric(commandArgs(trailingOnly = TRUE)[1])
runs <- 3000
design <- getDesignGroupSequential(kMax = 5, typeOfDesign = "asOF")
spent <- system.time(found <- getSimulationSurvival(
  design, median2 = 1000, hazardRatio = ratio, directionUpper = FALSE, accrualTime = c(0, 929 / 0.7),
  maxNumberOfSubjects = 929, plannedEvents = seq(90, 450, 90), maxNumberOfIterations = runs, seed = 1
))
cat(runs / (spent[["user.self"]] + spent[["sys.self"]]), found$overallReject)
