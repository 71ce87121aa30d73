"""Keeps compiled kernels in the folder that Numba chooses, with a checksum.

Numba's own cache runs whatever machine code it finds in a damaged file, and fails on a full disk.
"""

import pickle
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, serialize

from fstcompile.errors import FstcError
from fstcompile.io.cache import digest
from fstcompile.io.files import writing
from fstcompile.io.progress import notify


@cache
def announce_compiling() -> None:
    notify("compiling the search kernels; this takes a few seconds, and happens once if they can be saved")


class KernelCache(caching.FunctionCache):
    """One file for each signature. One that is stale, damaged or cannot be written only costs a compilation."""

    def __init__(self, function: Any) -> None:
        super().__init__(function)
        self._version = repr((numba.__version__, self._impl.locator.get_source_stamp()))

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        with suppress(OSError):
            checksum, _, code = self._path(signature, context.codegen()).read_bytes().partition(b"\n")
            if checksum == self._checksum(code):
                return self._impl.rebuild(context, pickle.loads(code))
        announce_compiling()
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        code = serialize.dumps(self._impl.reduce(compiled))
        with suppress(FstcError, OSError), writing(self._path(signature, compiled.codegen)) as stream:
            stream.write(self._checksum(code) + b"\n" + code)

    def _path(self, signature: Any, codegen: Any) -> Path:
        key = digest(repr((signature, codegen.magic_tuple())))
        return Path(self.cache_path, f"{self._impl.filename_base}.{key}.nbc")

    def _checksum(self, code: bytes) -> bytes:
        return digest(self._version, code).encode()
