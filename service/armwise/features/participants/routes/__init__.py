"""The routes for participants, outcomes and incidents."""
