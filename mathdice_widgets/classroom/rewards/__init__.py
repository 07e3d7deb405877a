"""Rewards that last from game to game: each child's animal, and a class's goal for the week."""
