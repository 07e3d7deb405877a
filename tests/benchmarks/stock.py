"""The baseline: Voilà as it comes, on a notebook with the same libraries."""

import sys

import nbformat

from tests.support import servers

CELL = """import ipywidgets, pandas, sympy
import plotly.graph_objects as go
chart = go.FigureWidget(go.Bar(x=["Ana", "Ben"], y=[3, 5]))
ipywidgets.VBox([ipywidgets.Text(), ipywidgets.Button(description="Check"), chart])"""


def stock_voila(folder):
    folder.mkdir()
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)])
    notebook.metadata.kernelspec = kernel
    nbformat.write(notebook, folder / "stock.ipynb")
    port = servers.free_port()
    command = [sys.executable, "-m", "voila", "--no-browser", f"--port={port}"]
    return servers.running([*command, "--Voila.ip=127.0.0.1", "stock.ipynb"], folder, port)


def stock_is_ready(page):
    page.get_by_role("button", name="Check").wait_for()
    page.locator(".bars .point").first.wait_for(state="attached")
