"""Policies whose plan is a rule from a participant's covariates to the arms' shares.

An arm's feature vector is the participant's context, placed in that arm's block. So every matrix here is a
stack of one block for each arm, and d is the number of arms times the length of a context.
"""
