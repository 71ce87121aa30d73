"""A cache of arrays on disk, keyed by content. It can be deleted at any time."""

import hashlib
import json
import os
import zipfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.io.files import PACKAGE, is_file, read_bytes, writing
from fstcompile.io.ledger import note_inputs, watching

MAX_BYTES = 2**30
#: A text that the product writes for itself is on no disk. Its path is this, and then a digest of its content.
GENERATED = str(PACKAGE.absolute() / "generated-")
_MAX_HASHED_BYTES = 2**23  # hashing a larger file would take longer than loading what was made from it


def folder() -> Path:
    """`$FSTC_CACHE`, or `fstcompile` in the user's cache folder."""
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(os.environ.get("FSTC_CACHE") or Path(home, "fstcompile"))


def digest(*parts: bytes | str) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        hasher.update(len(data).to_bytes(8) + data)
    return hasher.hexdigest()[:32]


@cache
def code_digest(*packages: str) -> str:
    """A digest of the source of some subpackages: the version of whatever they compute."""
    paths = sorted(path for package in packages for path in (PACKAGE / package).glob("*.*"))
    return digest(*(path.read_bytes() for path in paths))


def fetch(key: str) -> tuple[Any, dict[str, np.ndarray]] | None:
    """The JSON value and arrays stored under `key`. An entry that fails its checksum counts as absent."""
    try:
        with open(folder() / f"{key}.npz", "rb") as stream, np.lib.npyio.NpzFile(stream) as stored:
            arrays = {name: stored[name] for name in stored.files}
        return json.loads(arrays.pop("json").tobytes()), arrays
    except (OSError, ValueError, KeyError, EOFError, NotImplementedError, zipfile.BadZipFile):
        return None


def store(key: str, value: Any, arrays: Mapping[str, np.ndarray]) -> None:
    """Keep a JSON value and arrays. A full or read-only disk only costs time, so it is no error."""
    contents: dict[str, Any] = {"json": np.frombuffer(json.dumps(value).encode(), np.uint8), **arrays}
    with suppress(FstcError, OSError):
        with writing(folder() / f"{key}.npz") as stream:
            np.savez(stream, **contents)
        _drop_oldest()


def fingerprint(inputs: Iterable[str], probes: Iterable[str]) -> str:
    """A digest of what some files hold, and of which others exist."""
    return digest(*map(_version, inputs), bytes(map(is_file, probes)))


def _version(path: str) -> bytes | str:
    if path.startswith(GENERATED):
        return path
    if os.path.isfile(path) and (status := os.stat(path)).st_size > _MAX_HASHED_BYTES:
        note_inputs(path)
        return f"{status.st_size} {status.st_mtime_ns}"
    with suppress(FstcError):
        return read_bytes(path)
    return ""


class Made(NamedTuple):
    value: Any
    arrays: dict[str, np.ndarray]
    inputs: list[str]
    content: str
    """The fingerprint of what it was made from."""


def made(key: str, make: Callable[[], tuple[Any, dict[str, np.ndarray]]]) -> Made:
    """What `make` gives: from the cache, unless a file that it read or looked for has changed."""
    if stored := fetch(key):
        value, inputs, probes, content = stored[0]
        if fingerprint(inputs, probes) == content:
            note_inputs(*inputs)
            return Made(value, stored[1], inputs, content)
    with watching() as ledger:
        value, arrays = make()
        inputs, probes = list(ledger.inputs), list(ledger.probes)
        content = fingerprint(inputs, probes)
    store(key, [value, inputs, probes, content], arrays)
    return Made(value, arrays, inputs, content)


def _drop_oldest() -> None:
    entries = [(path.stat(), path) for path in folder().glob("[0-9a-f]" * 32 + ".npz")]
    total = 0
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        total += status.st_size
        if total > MAX_BYTES:
            path.unlink()
