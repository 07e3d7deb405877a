"""Number Hunt: four dice, a board of numbers, and everybody lighting them together."""
