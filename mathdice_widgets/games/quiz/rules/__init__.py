"""The rules of a quiz, as pure functions."""
