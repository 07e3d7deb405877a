"""Rules for the package as a whole, which keep it easy to find your way in."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import mathdice_widgets

PACKAGE = Path(mathdice_widgets.__file__).parent


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions count too. A `CycleError` names the modules."""
    graph = grimp.build_graph(PACKAGE.name, exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 100


def test_one_name_means_one_class():
    """Games are left out, because each has its own `State`, `Settings` and so on."""
    files = defaultdict(list)
    for file in PACKAGE.rglob("*.py"):
        if not file.is_relative_to(PACKAGE / "games"):
            for node in ast.parse(file.read_text("utf-8")).body:
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    files[node.name].append(file.relative_to(PACKAGE).as_posix())
    assert len(files) > 100
    assert {name: found for name, found in files.items() if len(found) > 1} == {}
