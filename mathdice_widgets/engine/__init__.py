"""The rules of the games: no I/O, no clock, no random generator of its own, no sentences."""
