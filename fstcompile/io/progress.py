"""Messages on standard error, and progress when that is a terminal."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

T = TypeVar("T")

_PATIENCE, _QUICK = 2.0, 0.1  # seconds: in all, and for a piece of work that is too short to mention
_waited = 0.0
_listeners: list[Callable[[str], object]] = []


def progress(items: Sequence[T], label: str) -> Iterator[T]:
    """The items, with a bar if there are several and someone is watching."""
    if len(items) < 2 or not sys.stderr.isatty():
        yield from items
        return
    import click

    with click.progressbar(items, label=label, file=sys.stderr) as bar:
        yield from bar


@contextmanager
def preparing(work: str) -> Iterator[None]:
    """For work whose result is cached. Once a process has waited a while for such work, the user is told what it is."""
    global _waited
    start, message = time.monotonic(), f"{work}; the result is kept, and `fstc warm` does such work ahead"
    if _listeners:
        notify(work)
        yield
        return
    timer = threading.Timer(max(_PATIENCE - _waited, _QUICK), announce, [message])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        _waited += time.monotonic() - start


def has_waited() -> bool:
    return _waited > _PATIENCE


def announce(message: str) -> None:
    """Say why the user must wait, once in a process. `$FSTC_QUIET` turns that off. A listener is always told."""
    (notify if _listeners else _announce_once)(message)


@cache
def _announce_once(message: str) -> None:
    if not os.environ.get("FSTC_QUIET"):
        notify(message)


def notify(message: str) -> None:
    """Tell the user something that is no result and no error."""
    if _listeners:
        _listeners[-1](message)
    else:
        sys.stderr.write(f"fstc: {message}\n")  # in one piece, or the lines of threads run together


@contextmanager
def messages_to(listener: Callable[[str], object]) -> Iterator[None]:
    """Send the library's messages to a function, and not to standard error, for a `with` block.

    It hears of long work as that starts, each time, and from any thread.
    """
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)
