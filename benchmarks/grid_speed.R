# rpact on the grid of grid_speed.py. Prints the seconds that it took, and then each scenario's power.
suppressMessages(library(rpact))
given <- as.numeric(commandArgs(TRUE))
runs <- given[1]
rates <- given[-1]
plan <- getDesignInverseNormal(typeOfDesign = "asOF", informationRates = 1:3 / 3, alpha = 0.025)
took <- system.time(result <- getSimulationMultiArmRates(plan, activeArms = 3, typeOfShape = "userDefined",
  effectMatrix = cbind(0.3, (0.3 + rates) / 2, rates), piControl = 0.3, plannedSubjects = c(70, 140, 210),
  intersectionTest = "Dunnett", typeOfSelection = "all", successCriterion = "atLeastOne",
  maxNumberOfIterations = runs, seed = 1))
cat(took[["elapsed"]], result$rejectAtLeastOne, "\n")
