"""What a browser fetches, gzipped as GitHub Pages does it."""

import re

from mathdice_widgets.engine.registry import games
from tests.support.gzipped import as_sent

HOME = r"index\.html|-(de\.json|home\.js)"
PYTHON = r"-(pyodide\..*|stdlib\.zip|lock\.json|engine\.(js|zst)|modules\.zst)"


def test_the_site_stays_small(built_site):
    sizes = {name: len(body) for name, (body, _) in as_sent(built_site).items()}

    def megabytes(ending, count):
        found = [size for name, size in sizes.items() if re.search(f"({ending})$", name)]
        assert len(found) == count
        return sum(found) / 1e6

    assert megabytes(HOME, 3) <= 0.2
    assert megabytes(rf"{HOME}|{PYTHON}|-board\.js", 11 + len(games())) <= 10.5
    assert sum(sizes.values()) <= 15e6
