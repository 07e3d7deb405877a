"""The sessions behind the dice and the pad that lessons use outside a game."""
