"""Set-ups: a game, its options and its players, which a teacher saves by name or shares."""
