"""Quiz: everybody answers questions alone, to find out where they are or to check a topic."""
