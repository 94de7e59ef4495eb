"""The routes for trials, plans and simulations."""
