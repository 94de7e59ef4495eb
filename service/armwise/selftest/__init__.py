"""Known-answer checks of this installation. They use no home, database or key of the user's."""
