"""Print each figure beside its target."""

import os
import platform
import time

# A start-up is measured as a user has it, with compiled modules kept.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def heading(text):
    print(f"\n{text} ({os.cpu_count()} cores, Python {platform.python_version()})")


def report(what, figure, target, met):
    print(f"  {'met   ' if met else 'MISSED'} {what}: {figure} (target: {target})", flush=True)


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def p95(figures):
    return sorted(figures)[int(len(figures) * 0.95)]
