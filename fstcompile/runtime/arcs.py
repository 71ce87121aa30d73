"""A transducer as columns of arcs, to and from pynini through OpenFst's binary formats.

Adding or reading arcs one call at a time would take longer than everything else that the compiler does.
"""

import struct
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    import pynini

#: Labels from here on are events. A rule writes them, and after a composition they move to the input side, out of the
#: next rule's sight.
EVENTS = 1 << 20

_MAGIC, _VECTOR_VERSION, _EXPANDED_AND_MUTABLE = 2125659606, 2, 3
_ARCS_AT_ONCE = 1 << 16
_ARC = np.dtype([("ilabel", "i4"), ("olabel", "i4"), ("weight", "f4"), ("target", "i4")])
_CONST_STATE = np.dtype([("final", "f4"), ("first", "u4"), ("count", "u4"), ("epsilons", "u4", 2)])


def fst_header(start: int, states: int, arcs: int, properties: int = 0, flags: int = 0) -> bytes:
    """Of a vector FST's file. `properties` are OpenFst's bits for what is known of it, and `flags` for its tables."""
    names = struct.pack("<ii6si8s", _MAGIC, 6, b"vector", 8, b"standard")
    return names + struct.pack(
        "<iiQqqq", _VECTOR_VERSION, flags, _EXPANDED_AND_MUTABLE | properties, start, states, arcs
    )


class Arcs(NamedTuple):
    """Tropical weights. `finals` has one for each state, infinite where it is not final. `source` never falls."""

    start: int
    finals: np.ndarray
    source: np.ndarray
    ilabel: np.ndarray
    olabel: np.ndarray
    weight: np.ndarray
    target: np.ndarray

    def take(self, chosen: np.ndarray) -> "Arcs":
        """The same states with the arcs that an index or a mask picks."""
        return Arcs(self.start, self.finals, *(column[chosen] for column in self[2:]))

    def fst(self) -> "pynini.Fst":
        import pynini

        return pynini.Fst.read_from_string(b"".join(self.file()))

    def file(self) -> tuple[bytes, bytes]:
        """The header and the body of a vector FST's file."""
        states, arcs = len(self.finals), len(self.source)
        counts = np.bincount(self.source, minlength=states)
        # In 32-bit words, a state is its final weight and a 64-bit count, and then its arcs of four words each.
        words = np.zeros(3 * states + 4 * arcs, np.int32)
        heads = 3 * np.arange(states) + 4 * (np.cumsum(counts) - counts)
        words[heads] = self.finals.astype(np.float32).view(np.int32)
        words[heads + 1] = counts
        at = 3 * (self.source + 1) + 4 * np.arange(arcs)
        weights = self.weight.astype(np.float32).view(np.int32)
        words[at], words[at + 1], words[at + 2], words[at + 3] = self.ilabel, self.olabel, weights, self.target
        return fst_header(self.start, states, arcs), words.tobytes()

    def large_states(self) -> Iterator[bytes]:
        """The body of `file` in pieces, for a few states that have millions of arcs."""
        bounds = np.searchsorted(self.source, np.arange(len(self.finals) + 1, dtype=self.source.dtype)).tolist()
        for final, (start, stop) in zip(self.finals.tolist(), pairwise(bounds), strict=True):
            yield struct.pack("<fq", final, stop - start)
            for low in range(start, stop, _ARCS_AT_ONCE):
                columns = [column[low : min(low + _ARCS_AT_ONCE, stop)] for column in self[3:]]
                yield np.rec.fromarrays(columns, _ARC).tobytes()

    @staticmethod
    def of(fst: "pynini.Fst") -> "Arcs":
        import pywrapfst

        # The file of a const FST ends with an array of its states and one of its arcs.
        data = pywrapfst.convert(fst, "const").write_to_string()
        states, count = struct.unpack_from("<qq", data, struct.calcsize("<ii5si8siiQq"))
        end = len(data) - count * _ARC.itemsize
        arcs = np.frombuffer(data, _ARC, count, end)
        heads = np.frombuffer(data, _CONST_STATE, states, end - states * _CONST_STATE.itemsize)
        source = np.repeat(np.arange(states, dtype=np.int32), heads["count"])
        return Arcs(fst.start(), heads["final"], source, arcs["ilabel"], arcs["olabel"], arcs["weight"], arcs["target"])
