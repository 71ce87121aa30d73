"""The cache's files: a JSON value and some arrays, laid out so that a large file is mapped and not read.

    checksum stamp
    [value, {name: [type, shape, offset]}]
    the arrays

Checking a large file would take longer than the lookup that needs it. So it is written through to the disk, and given
a time of change that lies in the past, which is its stamp. While it has that time, nothing has written to it.
"""

import json
import mmap
import os
import time
import zlib
from collections.abc import Mapping
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from fstcompile.io.files import writing

Stored = tuple[Any, dict[str, np.ndarray]]

_LARGE = 1 << 20  # bytes
_ALIGNMENT = 64
_STAMP_AGE = 4  # seconds, which is more than any file system rounds a time by


def write_arrays(path: Path, value: Any, arrays: Mapping[str, np.ndarray]) -> None:
    places, pieces, size = {}, list[Any](), 0
    for name, array in arrays.items():
        places[name] = array.dtype.str, array.shape, size
        pieces += [array.ravel().view(np.uint8), bytes(-array.nbytes % _ALIGNMENT)]
        size += array.nbytes + len(pieces[-1])
    header = json.dumps([value, places]).encode()
    pieces.insert(0, header + b" " * (-(len(header) + 1) % _ALIGNMENT) + b"\n")
    checksum, stamp = 0, int(time.time()) - _STAMP_AGE
    for piece in pieces:
        checksum = zlib.crc32(piece, checksum)
    with writing(path) as stream:
        stream.write(f"{checksum} {stamp}".ljust(_ALIGNMENT - 1).encode() + b"\n")
        stream.writelines(pieces)
        if size > _LARGE:
            stream.flush()
            os.fsync(stream.fileno())
            os.utime(stream.fileno(), (stamp, stamp))


def read_arrays(path: Path) -> Stored:
    """A file that is damaged gives a ValueError."""
    with open(path, "rb") as stream:
        status = os.fstat(stream.fileno())
        is_large = status.st_size > _LARGE
        data = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_COPY) if is_large else bytearray(stream.read())
    checksum, stamp = map(int, data[:_ALIGNMENT].split())
    if status.st_mtime != stamp and zlib.crc32(memoryview(data)[_ALIGNMENT:]) != checksum:
        raise ValueError("the checksum is wrong")
    start = data.find(b"\n", _ALIGNMENT) + 1
    value, places = json.loads(data[_ALIGNMENT:start])
    return value, {
        name: np.frombuffer(data, kind, prod(shape), start + offset).reshape(shape)
        for name, (kind, shape, offset) in places.items()
    }
