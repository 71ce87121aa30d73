"""Runs array kernels: interpreted for tiny jobs, compiled by Numba and on threads for the rest.

Starting Numba takes about half a second even from its cache, far longer than one word needs. A kernel is therefore
plain Python over NumPy arrays, and the same source is interpreted until a process has done enough work to pay for
the start. Interpreted, NumPy scalars keep their width, so a kernel widens narrow values with `np.int64` before
it does arithmetic that could overflow. NumPy 1 would make a float of an unsigned scalar plus 1, so 2 is needed.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

INTERPRETED_STEPS = 40_000  # about a tenth of a second

_lock = threading.Lock()
_unregistered: list[Callable[..., Any]] = []
_steps = 0


def threads() -> int:
    """`$FSTC_THREADS`, or the number of usable cores."""
    chosen = os.environ.get("FSTC_THREADS", "")
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, int(chosen)) if chosen.isdecimal() else usable


def subroutine(function: F) -> F:
    """Mark a function that kernels call. Keep it in their file: Numba's cache watches only that one."""
    _unregistered.append(function)
    return function


class Kernel(Generic[P, R]):
    """Decorates a kernel. `kernel.sized(steps)(...)` runs it, given roughly how many loop steps it will take."""

    def __init__(self, function: Callable[P, R]) -> None:
        self.function = function
        self.compiled: Callable[P, R] | None = None

    def sized(self, steps: int) -> Callable[P, R]:
        global _steps
        if self.compiled and _steps > INTERPRETED_STEPS:
            return self.compiled
        with _lock:
            _steps += steps
            if _steps <= INTERPRETED_STEPS:
                return self.function
            self.compiled = self.compiled or _compiled(self.function)
            return self.compiled


def _compiled(function: Callable[P, R]) -> Callable[P, R]:
    import numba.extending

    from fstcompile.io.kernel_cache import KernelCache, announce_compiling

    while _unregistered:
        numba.extending.register_jitable(forceinline=True, error_model="numpy")(_unregistered.pop())
    dispatcher = numba.njit(nogil=True, error_model="numpy")(function)
    try:
        dispatcher._cache = KernelCache(function)
    except RuntimeError:  # no folder can be written
        announce_compiling()
    return dispatcher


def spans(count: int, size: int) -> list[tuple[int, int]]:
    """`range(count)` cut into (start, stop) pieces of at most `size`. There is always at least one."""
    return [(start, min(start + size, count)) for start in range(0, max(count, 1), size)]


def on_threads(work: Callable[[T], R], jobs: Iterable[T]) -> Iterator[R]:
    """`map(work, jobs)` on threads, in order, with only a few results held at once."""
    jobs = list(jobs)
    workers = min(threads(), len(jobs)) if len(jobs) > 1 else 1
    if workers == 1:
        yield from map(work, jobs)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(workers) as pool:
        running: deque[Future[R]] = deque()
        for job in jobs:
            running.append(pool.submit(work, job))
            if len(running) > 2 * workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
