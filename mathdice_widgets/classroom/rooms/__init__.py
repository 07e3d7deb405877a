"""A room: one class on its own devices, with the games that it is playing."""
