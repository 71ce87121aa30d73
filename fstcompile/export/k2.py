"""The lang directory of k2 and icefall: what icefall's `prepare_lang.py` would make from its `lexicon.txt`."""

import pickle
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np

from fstcompile.export.expansion import ExpandedLexicon
from fstcompile.export.language import UNKNOWN, Language, named, noises_of, symbol_lines, unknown_word
from fstcompile.export.lexicon_fst import LexiconFst
from fstcompile.runtime.arcs import Arcs

FILES = ("lexicon.txt", "lexicon_disambig.txt", "tokens.txt", "words.txt", "L.pt", "L_disambig.pt")
#: icefall makes this from `L.pt`, and from then on reads it instead.
INVERTED = "Linv.pt"

_SILENCE = "SIL"
_END = -1  # the label of the arcs into k2's one final state
#: What `torch.save` writes first in its plain format: a magic number, a version, and the machine's word sizes.
_TORCH_HEAD = (
    0x1950A86A20F9469CFC6C,
    1001,
    {"protocol_version": 1001, "little_endian": True, "type_sizes": {"short": 2, "int": 4, "long": 4}},
)


def k2_files(expansion: ExpandedLexicon, pausing: float) -> Iterator[tuple[str, Iterable[bytes]]]:
    used = expansion.entries.used_symbols()
    # icefall takes its tokens from the entries, so one of them must have the silence.
    added = [("!SIL", _SILENCE)] * (_SILENCE not in used)
    added += [(UNKNOWN, named("spn", noises_of(expansion, used)))] * (not unknown_word(expansion))
    tokens = sorted({*used, *(phone for _, phone in added)})
    language = Language(expansion.words, expansion.entries, added, tokens, _SILENCE, marks_silence=False)
    yield "lexicon.txt", language.lines()
    yield "lexicon_disambig.txt", language.lines(marked=True)
    yield "tokens.txt", symbol_lines(language.phones)
    yield "words.txt", symbol_lines(language.words)
    yield "L.pt", _saved(LexiconFst(language, pausing, marked=False, weighted=False))
    yield "L_disambig.pt", _saved(LexiconFst(language, pausing, marked=True, weighted=False))


def _saved(fst: LexiconFst) -> Iterator[bytes]:
    """What `torch.save(fsa.as_dict())` would hold. Writing it here spares the user PyTorch and k2."""
    first = _with_last_arcs(fst.shared_part(), fst.states)
    count = fst.arc_count(first)
    yield b"".join(pickle.dumps(value, 2) for value in _TORCH_HEAD)
    yield _pickled_tensors({"arcs": (count, 4), "aux_labels": (count,)})
    yield pickle.dumps(["arcs", "aux_labels"], 2) + struct.pack("<q", 4 * count)
    state = 0
    for part in chain([first], fst.later_parts()):
        scores = (0 - part.weight).astype("<f4").view("<i4")
        yield np.stack([part.source + state, part.target, part.ilabel, scores], axis=1, dtype="<i4").tobytes()
        state += len(part.finals)
    yield struct.pack("<q", count) + first.olabel.astype("<i4").tobytes()
    yield bytes(4 * (count - len(first.olabel)))  # no later arc writes a word


def _with_last_arcs(arcs: Arcs, last: int) -> Arcs:
    """With an arc from each final state to the state `last`."""
    finals = np.flatnonzero(np.isfinite(arcs.finals))
    places, ends = np.searchsorted(arcs.source, finals, side="right"), np.full_like(finals, _END)
    added = finals, ends, ends, arcs.finals[finals], np.full_like(finals, last)
    columns = (np.insert(column, places, values) for column, values in zip(arcs[2:], added, strict=True))
    return Arcs(arcs.start, arcs.finals, *columns)


def _pickled_tensors(shapes: dict[str, Sequence[int]]) -> bytes:
    """A dict of 32-bit tensors, each stored under its name. Python's pickler cannot name classes that it lacks."""
    items = b""
    for name, shape in shapes.items():
        about = _text("storage"), _class("torch", "IntStorage"), _text(name), _text("cpu")
        storage = _tuple(*about, _number(int(np.prod(shape))), pickle.NONE) + pickle.BINPERSID
        sizes, strides = _tuple(*map(_number, shape)), _tuple(*map(_number, [*shape[1:], 1]))
        hooks = _class("collections", "OrderedDict") + pickle.EMPTY_TUPLE + pickle.REDUCE
        arguments = _tuple(storage, _number(0), sizes, strides, pickle.NEWFALSE, hooks)
        items += _text(name) + _class("torch._utils", "_rebuild_tensor_v2") + arguments + pickle.REDUCE + pickle.SETITEM
    return pickle.PROTO + b"\x02" + pickle.EMPTY_DICT + items + pickle.STOP


def _text(text: str) -> bytes:
    return pickle.BINUNICODE + struct.pack("<I", len(text)) + text.encode()


def _number(number: int) -> bytes:
    return pickle.LONG1 + struct.pack("<Bq", 8, number)


def _class(module: str, name: str) -> bytes:
    return pickle.GLOBAL + f"{module}\n{name}\n".encode()


def _tuple(*items: bytes) -> bytes:
    return pickle.MARK + b"".join(items) + pickle.TUPLE
