# rpact's power and speed on designs that Armwise can run too. analysis_speed.py calls this.
# Prints a line for each design: its name, the runs, the CPU seconds and the chance of any rejection.
suppressMessages(library(rpact))
runs <- as.integer(commandArgs(TRUE)[1])

measure <- function(name, simulate, spending, per_arm, effects, ...) {
  plan <- getDesignInverseNormal(typeOfDesign = spending, informationRates = per_arm / max(per_arm), alpha = 0.025)
  took <- system.time(result <- simulate(plan, activeArms = length(effects), typeOfShape = "userDefined",
    effectMatrix = matrix(effects, 1), plannedSubjects = per_arm, intersectionTest = "Dunnett", typeOfSelection = "all",
    successCriterion = "atLeastOne", maxNumberOfIterations = runs, seed = 1, ...))
  cat(name, runs, took[["user.self"]] + took[["sys.self"]], result$rejectAtLeastOne, "\n")
}
measure("means", getSimulationMultiArmMeans, "asOF", c(50, 100, 150), c(0, 0.1, 0.2, 0.35), stDev = 1)
measure("rates", getSimulationMultiArmRates, "asOF", c(60, 120, 180), c(0.3, 0.35, 0.4, 0.45), piControl = 0.3)
measure("pocock", getSimulationMultiArmMeans, "asP", c(30, 60), c(0.45, 0.5), stDev = 1)
measure("rare", getSimulationMultiArmRates, "asOF", c(100, 200, 300), c(0.1, 0.17), piControl = 0.1)
