"""How everything is timed and scored, and the rows in which results are reported."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

FSTC = (sys.executable, "-m", "fstcompile")


class Row(NamedTuple):
    """One timing. `seconds` and `peer_seconds` are for the same work, and `target` is the ratio aimed at."""

    work: str
    seconds: float
    peer: str = ""
    peer_seconds: float | None = None
    target: float | None = None
    megabytes: float | None = None
    alone: float | None = None
    """Our time on one thread."""

    def beside(self, peer: str, seconds: float | None, target: float | None = None) -> "Row":
        return self._replace(peer=peer, peer_seconds=seconds, target=target)


class Figure(NamedTuple):
    """One measure of accuracy, with the baseline and target as they should be printed."""

    measure: str
    value: float
    baseline: str = ""
    target: str = ""


def best_time(work: Callable[[], object], repeats: int = 3) -> float:
    """The shortest wall time of several calls."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


@contextmanager
def one_thread() -> Iterator[None]:
    with patch.dict(os.environ, FSTC_THREADS="1"):
        yield


def timed(work: str, ours: Callable[[], object], repeats: int = 3) -> Row:
    """The row of a call, on all cores and on one. `beside` adds a peer."""
    with one_thread():
        alone = best_time(ours, repeats)
    return Row(work, best_time(ours, repeats), alone=alone)


def timed_command(work: str, *command: str | Path, repeats: int = 2) -> Row:
    """As `timed`, for a whole process."""
    seconds, megabytes = process(*command, repeats=repeats)
    with one_thread():
        return Row(work, seconds, megabytes=megabytes, alone=process(*command, repeats=max(repeats - 1, 1))[0])


def process(*command: str | Path, repeats: int = 2) -> tuple[float, float]:
    """The shortest wall time of a whole process, and its peak memory in megabytes. Its output is thrown away."""
    # A child's peak starts at its parent's size, so a small interpreter stands between this process and the command.
    watcher = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "done = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE);"
        "done.returncode and sys.exit(done.stderr.decode());"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
    )
    runs = [subprocess.check_output([sys.executable, "-c", watcher, *command]).split() for _ in range(repeats)]
    return min((float(seconds), float(megabytes)) for seconds, megabytes in runs)


def yardstick(data: Path, measure: str, observed: Path, applied: str, *arguments: str) -> dict[str, Any]:
    """The score that `yardstick.py`, beside the data folder, gives to the output of `fstc apply`."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".tsv") as out:
        out.write(applied)
        out.flush()
        command = [sys.executable, str(data.resolve().parent / "yardstick.py"), measure, str(observed), out.name]
        return dict(json.loads(subprocess.check_output([*command, *arguments])))
