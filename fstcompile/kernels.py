"""Runs array kernels as machine code, and work on threads.

A kernel is plain Python over NumPy arrays. Its annotations give its signature, so it is compiled once for a machine,
and all kernels can be compiled ahead of any job. Tests also run each one interpreted, where NumPy scalars keep their
width: a kernel widens narrow values with `np.int64` before it does arithmetic that could overflow.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Generic, ParamSpec, TypeAlias, TypeVar

import numpy as np

from fstcompile.io.cache import NOT_KEPT
from fstcompile.io.progress import announce
from fstcompile.native.signature import Group, adapted, fits, signature_of

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
E = TypeVar("E", bound=np.generic)

#: Arrays of one, two and three dimensions. `Vector[np.int32]` holds 32-bit integers.
Vector: TypeAlias = Annotated[np.ndarray[Any, np.dtype[E]], 1]
Matrix: TypeAlias = Annotated[np.ndarray[Any, np.dtype[E]], 2]
Cube: TypeAlias = Annotated[np.ndarray[Any, np.dtype[E]], 3]

_lock = threading.Lock()
_unregistered: list[Callable[..., Any]] = []


def subroutine(function: F) -> F:
    """Mark a function that kernels call."""
    _unregistered.append(function)
    return function


class Kernel(Generic[P, R]):
    """Decorates a kernel. Arrays of other types than it declares work too, at the price of compiling it again."""

    def __init__(self, function: Callable[P, R]) -> None:
        self.function = function
        self._declared: Callable[..., R] | None = None
        self._adapted: dict[Group, Callable[..., R]] = {}

    def __call__(self, *arguments: P.args, **_: P.kwargs) -> R:
        if fits(arguments, self.signature):
            return (self._declared or self.load())(*arguments)
        signature = adapted(arguments, self.signature)
        with _lock:
            if signature not in self._adapted:
                self._adapted[signature] = _machine_code(self.function, signature)
        return self._adapted[signature](*arguments)

    @cached_property
    def signature(self) -> Group:
        return signature_of(self.function)

    def is_compiled(self) -> bool:
        from fstcompile.native.store import Stored

        return bool(Stored(self.function, self.signature).read())

    def load(self) -> Callable[..., R]:
        """Have the machine code ready for the first call."""
        with _lock:
            self._declared = self._declared or _machine_code(self.function, self.signature)
        return self._declared


def _machine_code(function: Callable[..., R], signature: Group) -> Callable[..., R]:
    """From the disk, or else compiled and kept there. With `$NUMBA_DISABLE_JIT`, for a debugger, the source itself."""
    if os.environ.get("NUMBA_DISABLE_JIT", "") not in ("", "0"):
        return function
    from fstcompile.native.loading import load
    from fstcompile.native.store import Stored

    stored = Stored(function, signature)
    if not (code := stored.read()):
        announce("compiling the kernels that this job needs, some seconds for each; `fstc warm` does them all")
        from fstcompile.native.compiling import compile_kernel, register

        while _unregistered:
            register(_unregistered.pop())
        code = compile_kernel(function, signature)
        if not stored.write(code):
            announce(NOT_KEPT)
    return load(code, function.__name__)


def threads() -> int:
    """`$FSTC_THREADS`, or the number of usable cores."""
    chosen = os.environ.get("FSTC_THREADS", "")
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, int(chosen)) if chosen.isdecimal() else usable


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
