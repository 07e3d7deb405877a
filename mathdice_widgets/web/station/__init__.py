"""A station's first screen."""
