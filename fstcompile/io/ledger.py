"""Keeps account of the files that a piece of work reads, so that none is written over and no cache outlives them.

Work runs inside `watching`, and `files.py` reports each read and write to every ledger that is open. An object that
was loaded earlier reports its own files when it is passed in.
"""

import os
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec, TypeVar

from fstcompile.errors import FstcError, Place

PathLike = str | os.PathLike[str]
P = ParamSpec("P")
D = TypeVar("D", bound="Derived")


class Ledger:
    """Paths are absolute but not normalised, so that `link/../base.yaml` means what it does to the system."""

    def __init__(self, streams: Mapping[str, bytes] | None = None) -> None:
        self.inputs: dict[str, None] = {}
        self.probes: dict[str, None] = {}
        """The paths at which a file was looked for, since one that appears there changes what a name means."""
        self.streams = dict(streams or {})
        """What came through pipes, which cannot be read twice."""
        self.outputs: dict[object, str] = {}
        self.bounds: tuple[str, ...] | None = None
        """The real paths of the only folders and files that may be read, if the work is confined."""


_open: ContextVar[tuple[Ledger, ...]] = ContextVar("ledgers", default=())
open_ledgers = _open.get


@contextmanager
def watching(*outputs: PathLike, streams: Mapping[str, bytes] | None = None) -> Iterator[Ledger]:
    """A ledger for the block, in which reading any of `outputs` is an error."""
    ledger = Ledger(streams)
    token = _open.set((*_open.get(), ledger))
    try:
        for path in outputs:
            declare_output(path)
        yield ledger
    finally:
        _open.reset(token)


def absolute(path: PathLike) -> str:
    return "/dev/stdin" if path == "-" else os.fspath(path) if os.path.isabs(path) else os.path.join(os.getcwd(), path)


def _identity(path: PathLike) -> object:
    """The same by every path to one file, even if it is yet to be made. A device or a pipe is unlike any other."""
    try:
        status = os.stat(path if os.path.exists(path) else os.path.realpath(path))
    except OSError:
        return os.path.realpath(path)
    except ValueError:
        return object()
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else object()


def _replacing(output: PathLike) -> FstcError:
    return FstcError("this file is an input, so the output cannot replace it; write elsewhere", Place(str(output)))


def declare_output(path: PathLike) -> None:
    """Say before the work that `path` will be written, so that a clash is refused as soon as it shows."""
    if path != "-" and _open.get():
        protect(path)
        outputs = _open.get()[-1].outputs
        if (identity := _identity(path)) in outputs:
            raise FstcError("two outputs have this file; give each its own", Place(str(path)))
        outputs[identity] = os.fspath(path)


def is_within(path: PathLike, bounds: Iterable[str]) -> bool:
    """Whether a path leads, through any links, to one of some real paths or below it, and to no pipe or device."""
    if "\0" in (name := absolute(path)):
        return False
    real = os.path.realpath(name)
    is_plain = os.path.isfile(real) or os.path.isdir(real) or not os.path.exists(name)
    return is_plain and any((real + os.sep).startswith(bound.rstrip(os.sep) + os.sep) for bound in bounds)


def is_allowed(path: PathLike) -> bool:
    return all(ledger.bounds is None or is_within(path, ledger.bounds) for ledger in _open.get())


def require_allowed(path: PathLike) -> None:
    """The message is the same whether or not the file is there."""
    if not is_allowed(path):
        raise FstcError(f"{os.fspath(path)} is not a file in the working folder, or bundled, so it is not read")


def note_inputs(*paths: PathLike) -> None:
    for path in map(absolute, filter(None, paths)) if _open.get() else ():
        require_allowed(path)
        for ledger in _open.get():
            if ledger.outputs and (output := ledger.outputs.get(_identity(path))):
                raise _replacing(output)
            ledger.inputs[path] = None


def protect(path: PathLike, inputs: Iterable[str] = ()) -> None:
    """Refuse to write over one of `inputs`, or over anything that the work has read."""
    if path != "-" and os.path.isfile(os.path.realpath(path)):
        read = {*inputs, *(name for ledger in _open.get() for name in ledger.inputs)}
        if _identity(path) in map(_identity, read):
            raise _replacing(path)


class Derived:
    """A result that is written later. Its writer calls `protect(path, result.made_from)`."""

    made_from: tuple[str, ...] = ()


def remembers_inputs(function: Callable[P, D]) -> Callable[P, D]:
    """Decorates a function whose result is `Derived`."""

    @wraps(function)
    def watched(*arguments: P.args, **options: P.kwargs) -> D:
        with watching() as ledger:
            result = function(*arguments, **options)
        object.__setattr__(result, "made_from", tuple(ledger.inputs))
        return result

    return watched
