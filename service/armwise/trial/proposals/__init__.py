"""Shares that a statistician proposes and the committee approves."""
