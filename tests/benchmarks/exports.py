"""`mathdice export` past a sheet's last row. Give a number of entries to try fewer."""

import re
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil

from mathdice_widgets.storage.local import open_store
from tests.benchmarks.report import heading, report
from tests.support.desks import add_class, play_round

ENTRIES = 1_050_000
FEWER = 50_000


def fill(store, entries):
    """One real entry, again and again, each with a text of its own."""
    add_class(store)
    play_round(store, {"Mia Berg": "4+2=6"})
    store.query(
        "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)"
        " INSERT INTO attempts SELECT game_id, number + n, game, name_id, made_at - n, seat,"
        " n || '=' || n, result, unaided, standard, fact, mistake, seconds,"
        " question, answer, outline FROM attempts, copies",
        entries - 1,
    )
    store.close()


def export(folder, file):
    """Its seconds, and its highest resident memory in MB."""
    command = [sys.executable, "-m", "mathdice_widgets", "export", file, "--data-dir", folder]
    start, most = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            most = max(most, process.memory_info().rss)
        time.sleep(0.02)
    assert process.returncode == 0
    return time.perf_counter() - start, most / 1e6


def entries_in(file):
    if file.suffix == ".csv":
        with file.open("rb") as lines:
            return sum(b"=" in line for line in lines)
    with zipfile.ZipFile(file) as book:
        sheets = [name for name in book.namelist() if "worksheets/" in name]
        return sum(len(re.findall(rb"<t>[0-9+ ]+=", book.read(name))) for name in sheets)


def main(entries=ENTRIES):
    heading("Exports")
    with tempfile.TemporaryDirectory() as name:
        small, big = Path(name, "small"), Path(name, "big")
        fill(open_store(small), FEWER)
        fill(open_store(big), entries)
        for kind in ("csv", "xlsx"):
            _, least = export(small, small / f"book.{kind}")
            seconds, most = export(big, big / f"book.{kind}")
            kept = entries_in(big / f"book.{kind}")
            figure = (
                f"{kept:,} rows in {seconds:.0f} s and {most:.0f} MB; {FEWER:,} in {least:.0f} MB"
            )
            met = kept == entries and most <= least * 1.2
            report(kind, figure, f"{entries:,} rows, a fifth more memory", met)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
