"""Small transducers that are written out arc by arc, and the composition of a cascade."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import zip_longest

import numpy as np
import pynini

from fstcompile.compiler.compose import optimised
from fstcompile.io import cache
from fstcompile.runtime.arcs import Arcs


class Builder:
    """An unweighted transducer that starts in state 0. Unless `finals` are given, it may end in any of its `states`."""

    def __init__(self, states: int, finals: Iterable[int] | None = None) -> None:
        self.fst = pynini.Fst()
        self.fst.add_states(states)
        self.fst.set_start(0)
        for state in range(states) if finals is None else finals:
            self.fst.set_final(state)

    def path(self, source: int, ilabels: Sequence[int], olabels: Sequence[int], target: int) -> None:
        labels = list(zip_longest(ilabels, olabels, fillvalue=0))
        inner = [self.fst.add_state() for _ in labels[1:]]
        for state, (ilabel, olabel), following in zip([source, *inner], labels, [*inner, target], strict=True):
            self.fst.add_arc(state, pynini.Arc(ilabel, olabel, 0, following))

    def arcs(self) -> Arcs:
        return Arcs.of(self.fst)


def composed(stages: Sequence[Arcs]) -> Arcs:
    """Their optimised composition. To optimise takes longer than all the rest, so it is cached."""
    files = [b"".join(arcs.file()) for arcs in stages]

    def make() -> tuple[None, dict[str, np.ndarray]]:
        fst = reduce(pynini.compose, (pynini.Fst.read_from_string(file).arcsort("ilabel") for file in files))
        return None, {"fst": np.frombuffer(optimised(fst).write_to_string(), np.uint8)}

    return Arcs.of(
        pynini.Fst.read_from_string(cache.made(cache.digest("composed", *files), make).arrays["fst"].tobytes())
    )
