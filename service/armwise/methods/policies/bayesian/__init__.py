"""The policy that goes by each arm's posterior chance of being best."""
