"""Saving a class list, and the same list again, at two sizes."""

import tempfile
import time

from mathdice_widgets.classroom.class_lists.importing import import_list
from mathdice_widgets.storage.children import Listing
from mathdice_widgets.storage.local import open_store
from tests.benchmarks.report import heading, report

FEW, MANY = 750, 2999
LISTS = {
    "one class": lambda n: Listing(f"Child {n}", "3B", None),
    "classes of 25, with IDs": lambda n: Listing(f"Child {n}", f"Class {n // 25}", f"S{n}"),
    "all of one name": lambda n: Listing("Mia", "3B", None),
}


def cpu_seconds(row, size):
    with tempfile.TemporaryDirectory() as folder:
        store, rows = open_store(folder), list(map(row, range(size)))
        start = time.process_time()
        assert [import_list(store, rows).added for _ in range(2)] == [size, 0]
        taken = time.process_time() - start
        store.close()
    return taken


def main():
    heading("Importing names")
    for what, row in LISTS.items():
        few, many = (min(cpu_seconds(row, size) for _ in range(3)) for size in (FEW, MANY))
        figure = f"{FEW} in {few:.2f} s, {MANY:,} in {many:.2f} s"
        report(what, figure, "four times the names, six times the time", many <= 6 * few)


if __name__ == "__main__":
    main()
