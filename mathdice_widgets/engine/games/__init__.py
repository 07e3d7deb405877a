"""The games, and the protocol that they share."""
