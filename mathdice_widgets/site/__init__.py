"""The static site: the code that builds it, and the code that runs in the browser on Pyodide."""
