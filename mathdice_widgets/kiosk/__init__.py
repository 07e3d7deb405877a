"""The home screen as a Voilà page: on a laptop of its own, or inside a Jupyter server."""
