import os
import subprocess
import sys

WATCHED = """import sys
sys.addaudithook(lambda event, details: event in ("open", "sqlite3.connect") and print(details[0]))
from mathdice_widgets.server.preload import rehearse
rehearse("de")
print(*sys.modules)
"""


def test_warming_reads_nothing_of_the_teachers_and_loads_no_charts(store):
    done = subprocess.run([sys.executable, "-c", WATCHED], capture_output=True, check=True)
    *opened, modules = os.fsdecode(done.stdout).splitlines()
    assert any("preload" in path for path in opened)
    assert any(path.endswith("de.po") for path in opened)
    assert not any(str(store.folder) in path for path in opened)
    assert {"sympy", "anywidget", "pandas", "plotly"} & set(modules.split()) == {
        "sympy",
        "anywidget",
    }
