"""The sheet in which a teacher writes a set of questions."""
