"""Keeps machine code on disk, with a checksum. A file that is stale, damaged or unwritable only costs a compilation."""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.io.cache import digest, folder
from fstcompile.io.files import writing
from fstcompile.native.loading import MachineCode, host
from fstcompile.native.signature import Group

#: Raise this with any change to how kernels are compiled or loaded.
_FORMAT = "1"


class Stored:
    """The file of one kernel: in `$NUMBA_CACHE_DIR`, or else beside its source, or else in the cache."""

    def __init__(self, function: Callable[..., Any], signature: Group) -> None:
        chosen = os.environ.get("NUMBA_CACHE_DIR")
        beside = Path(function.__code__.co_filename).parent / "__pycache__"
        name = f"{function.__module__}.{function.__name__}.{digest(_host(), repr(signature))[:12]}.kernel"
        self._paths = [Path(own, name) for own in ([chosen] if chosen else [beside, folder() / "kernels"])]
        self._version = digest(_FORMAT, *_parts(function, set()))

    def read(self) -> MachineCode | None:
        for path in self._paths:
            with suppress(OSError):
                checksum, _, code = path.read_bytes().partition(b"\n")
                if checksum == self._checksum(code):
                    return MachineCode(*pickle.loads(code))
        return None

    def write(self, code: MachineCode) -> bool:
        """Whether the code could be kept."""
        data = pickle.dumps(tuple(code))
        for path in self._paths:
            with suppress(FstcError, OSError):
                with writing(path) as stream:
                    stream.write(self._checksum(data) + b"\n" + data)
                return True
        return False

    def _checksum(self, code: bytes) -> bytes:
        return digest(self._version, code).encode()


@cache
def _host() -> str:
    names = ("BOUNDSCHECK", "CPU_NAME", "CPU_FEATURES", "ENABLE_AVX", "OPT")
    return digest(host(), sys.version, repr([os.environ.get(f"NUMBA_{name}") for name in names]))


def _parts(function: Callable[..., Any], seen: set[object]) -> Iterator[bytes | str]:
    """A function's instructions, and the constants and subroutines that it names, in whichever file they are."""
    codes = [function.__code__]
    yield repr(function.__defaults__)
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
        yield code.co_code
        yield repr([code.co_names, *(constant for constant in code.co_consts if not isinstance(constant, CodeType))])
        for value in map(function.__globals__.get, code.co_names):
            if isinstance(value, FunctionType):
                if value not in seen:
                    seen.add(value)
                    yield from _parts(value, seen)
            elif not isinstance(value, ModuleType):
                yield value.tobytes() if isinstance(value, np.ndarray) else repr(value)
