"""Live games, who sits at them, and where they are kept."""
