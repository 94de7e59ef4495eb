"""Enrolment, outcomes, mistakes and withdrawals."""
