"""A model as a FAR: one transducer under the key `default`, with symbol tables.

The version and the checksum are JSON in the name of its input symbol table, as in a grammar's FAR. The arrays that
`Model.guess` searches follow the transducer, before the FAR's index, where OpenFst does not look. They are a fraction
of its size, and reading them needs no pynini.
"""

import io
import json
import os
import re

import numpy as np

from fstcompile.errors import FstcError, Place
from fstcompile.g2p.model import Model
from fstcompile.io.files import PathLike, read_bytes, writing
from fstcompile.io.stamps import BLANK_CHECKSUM, check_stamp, stamped

FORMAT = 1
KEY = "default"

_STAMP = re.compile(rb'\{"fstcompile g2p": (\d+), "crc32": "([0-9a-f]{8})"')
_HEAD = 256  # bytes, within which the stamp stands
_INDEX = 24  # bytes, in a FAR of one entry
_SIZE = 8  # bytes, after the arrays


def write_model(path: PathLike, model: Model) -> None:
    """Whole or not at all. The same model gives the same bytes."""
    from fstcompile.compiler.archive import far_bytes
    from fstcompile.g2p.transducer import transducer

    fst = transducer(model)
    fst.mutable_input_symbols().set_name(json.dumps({"fstcompile g2p": FORMAT, "crc32": BLANK_CHECKSUM}))
    about, arrays = model.to_arrays()
    packed = io.BytesIO()
    packed.write(json.dumps([about, list(arrays)]).encode() + b"\n")
    for array in arrays.values():
        np.save(packed, array)
    packed.write(packed.tell().to_bytes(_SIZE, "little"))
    with writing(path) as stream:
        far = memoryview(far_bytes({KEY: fst}))
        stream.writelines(stamped(b"".join([far[:-_INDEX], packed.getbuffer(), far[-_INDEX:]]), _STAMP))


def is_model(path: PathLike) -> bool:
    """Whether a file begins as a model's FAR does. A pipe does not count, since asking would use it up."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return False
    with open(path, "rb") as stream:
        return bool(_STAMP.search(stream.read(_HEAD)))


def read_model(path: PathLike) -> Model:
    data, place = read_bytes(path), Place(os.fspath(path))
    stamp = _STAMP.search(data, 0, _HEAD)
    if not stamp:
        raise FstcError("this is not a FAR that `fstc g2p` wrote, or it is cut short", place)
    check_stamp(data, stamp, FORMAT, "train it again", place)
    end = len(data) - _INDEX - _SIZE
    packed = io.BytesIO(data)
    packed.seek(end - int.from_bytes(data[end : end + _SIZE], "little"))
    about, names = json.loads(packed.readline())
    return Model.from_arrays(about, {name: np.load(packed) for name in names})
