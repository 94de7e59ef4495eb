# One design of bayesian_speed.py in adaptr. Prints trials a CPU second, the chance of a winner and the mean size.
suppressMessages(library(adaptr))
given <- commandArgs(trailingOnly = TRUE)
runs <- as.integer(given[2])
shared <- list(
  arms = letters[1:4], data_looks = 1:5 * 200, highest_is_best = TRUE,
  superiority = 0.99, inferiority = 0.01, soften_power = 0.5
)
rates <- list(true_ys = c(0.3, 0.3, 0.35, 0.4))
design <- switch(given[1],
  rates = do.call(setup_trial_binom, c(shared, rates)),
  floors = do.call(setup_trial_binom, c(shared, rates, list(min_probs = rep(0.15, 4)))),
  equivalence = do.call(setup_trial_binom, c(shared, rates, equivalence_prob = 0.9, equivalence_diff = 0.12)),
  means = do.call(setup_trial_norm, c(shared, list(true_ys = c(0, 0, 0.1, 0.25), sds = rep(1, 4))))
)
seconds <- sum(system.time(trials <- run_trials(design, runs, base_seed = 1, cores = 1))[1:2])
found <- extract_results(trials)
cat(runs / seconds, mean(found$final_status == "superiority"), mean(found$final_n), sd(found$final_n))
