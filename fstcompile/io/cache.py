"""A cache of arrays on disk, keyed by content. It can be deleted at any time."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.io.array_files import Stored, read_arrays, write_arrays
from fstcompile.io.files import PACKAGE, is_file, read_bytes
from fstcompile.io.ledger import note_inputs, watching
from fstcompile.io.progress import announce, has_waited, preparing

MAX_BYTES = 2**32
#: Looking at every entry takes longer than making a small one, so it is done by chance, once in about so many bytes.
_BYTES_BETWEEN_SWEEPS = 2**25
_LEAST_BYTES = 2**17  # what any entry counts as, which bounds their number
NOT_KEPT = "compiling will be done again next time; set FSTC_CACHE to a folder that can be written"
#: A text that the product writes for itself is on no disk. Its path is this, and then a digest of its content.
GENERATED = str(PACKAGE.absolute() / "generated-")
_MAX_HASHED_BYTES = 2**23  # hashing a larger file would take longer than loading what was made from it
_MAX_HASHED_INSTALLED = 2**20  # a package's files change only when it is installed again

_turns: WeakValueDictionary[object, Any] = WeakValueDictionary()
_turns_lock = threading.Lock()


def folder() -> Path:
    """`$FSTC_CACHE`, or `fstcompile` in the user's cache folder."""
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(os.environ.get("FSTC_CACHE") or Path(home, "fstcompile"))


def digest(*parts: bytes | str | np.ndarray) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part.ravel().data if isinstance(part, np.ndarray) else part
        hasher.update(len(data).to_bytes(8))
        hasher.update(data)
    return hasher.hexdigest()[:32]


def code_digest(*packages: str) -> str:
    """A digest of the source of some subpackages: the version of whatever they compute."""
    return digest(*map(_source_digest, packages))


@cache
def _source_digest(package: str) -> str:
    contents = []
    for path in sorted(entry.path for entry in os.scandir(PACKAGE / package) if entry.is_file()):
        with open(path, "rb", buffering=0) as stream:
            contents.append(stream.read())
    return digest(*contents)


def fetch(key: str) -> Stored | None:
    """The JSON value and arrays stored under `key`. An entry that is damaged counts as absent."""
    try:
        return read_arrays(folder() / f"{key}.arrays")
    except (OSError, ValueError):
        return None


def store(key: str, value: Any, arrays: Mapping[str, np.ndarray]) -> None:
    """Keep a JSON value and arrays. A full or read-only disk only costs time, so it is no error."""
    try:
        write_arrays(folder() / f"{key}.arrays", value, arrays)
    except (FstcError, OSError):
        if has_waited():
            announce(NOT_KEPT)
    size = _LEAST_BYTES + sum(array.nbytes for array in arrays.values())
    if int.from_bytes(os.urandom(4)) % _BYTES_BETWEEN_SWEEPS < size:
        with suppress(OSError):
            _drop_oldest()


def is_writable() -> bool:
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
    return folder().is_dir() and os.access(folder(), os.W_OK)


def fingerprint(inputs: Iterable[str], probes: Iterable[str]) -> str:
    """A digest of what some files hold, and of which others exist."""
    return digest(*map(_version, inputs), bytes(map(is_file, probes)))


def _version(path: str) -> bytes | str:
    if path.startswith(GENERATED):
        return path
    status = os.stat(path) if os.path.isfile(path) else None
    if status and status.st_size > _MAX_HASHED_BYTES:
        note_inputs(path)
        return f"{status.st_size} {status.st_mtime_ns}"
    if status and status.st_size > _MAX_HASHED_INSTALLED and "site-packages" in path:
        note_inputs(path)
        return f"{status.st_size} {int(status.st_mtime)}"  # a container's image keeps whole seconds
    with suppress(FstcError):
        return read_bytes(path)
    return ""


class Made(NamedTuple):
    value: Any
    arrays: dict[str, np.ndarray]
    inputs: list[str]
    content: str
    """The fingerprint of what it was made from."""


def made(key: str, make: Callable[[], Stored], work: str = "") -> Made:
    """What `make` gives: from the cache, unless a file that it read or looked for has changed.

    `work` says what `make` does, if that can take long.
    """
    with alone(key):
        if stored := fetch(key):
            value, inputs, probes, content = stored[0]
            if fingerprint(inputs, probes) == content:
                note_inputs(*inputs)
                return Made(value, stored[1], inputs, content)
        with watching() as ledger, preparing(work) if work else nullcontext():
            value, arrays = make()
            inputs, probes = list(ledger.inputs), list(ledger.probes)
            content = fingerprint(inputs, probes)
        store(key, [value, inputs, probes, content], arrays)
        return Made(value, arrays, inputs, content)


@contextmanager
def alone(key: object) -> Iterator[None]:
    """Threads that want the same thing take turns, so that the first makes it and the others find it."""
    with _turns_lock:
        lock = _turns.setdefault(key, threading.RLock())
    with lock:
        yield


def _drop_oldest() -> None:
    entries = [(path.stat(), path) for path in folder().glob("[0-9a-f]" * 32 + ".*")]
    total = 0
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        total += max(status.st_size, _LEAST_BYTES)
        if total > MAX_BYTES:
            path.unlink()
