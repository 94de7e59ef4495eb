"""How a trial is run: who may enrol, which outcomes count, which look is due, and what plan follows."""
