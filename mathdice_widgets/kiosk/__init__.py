"""Import paths that schools' Jupyter configuration files use. The code is in `server`."""
