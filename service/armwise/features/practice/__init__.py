"""Practice trials: moving the clock on, and simulated participants."""
