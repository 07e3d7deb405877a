"""The Jupyter widgets. Each connects a session to its script in the browser."""
