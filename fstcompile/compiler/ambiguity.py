"""Finds a change that has two results for one string, as `C* C* -> C* a C*` has."""

from collections.abc import Sequence

import numpy as np
import pynini

from fstcompile.compiler.alphabet import members
from fstcompile.compiler.graph import COPY, Edge
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Rewrite
from fstcompile.runtime.arcs import Arcs


def may_divide_in_two_ways(rewrite: Rewrite) -> bool:
    """A quick test, which most targets fail: it takes a repeat with no bound, and another part of varying length."""
    repeats = list(filter(None, map(syntax.as_repeat, syntax.walk(rewrite.target))))
    choices = sum(isinstance(n, syntax.Choice) and not syntax.is_single(n) for n in syntax.walk(rewrite.target))
    return any(repeat.most is None for repeat in repeats) and len(repeats) + choices > 1


def writes_two_ways(edges: Sequence[Edge], start: int, end: int) -> bool:
    """Whether the paths from `start` to `end` are no function: their inverse composed with them is then no identity."""
    arcs = sorted(
        (source, label, label if output == COPY else output, 0, target)
        for source, target, labels, output, _ in edges
        for label in members(labels) or (0,)
        if source != target  # a loop passes over a boundary, which may fall on either side of what is written
    )
    columns = np.array(arcs, np.int32).T
    finals = np.full(max(columns[0].max(), columns[-1].max(), end) + 1, np.inf)
    finals[end] = 0
    paths = Arcs(start, finals, *columns).fst().rmepsilon()
    pairs = pynini.compose(pynini.invert(paths).arcsort("olabel"), paths)
    # In an identity, all ways to a state leave the same symbols owed by one side, and none at the end.
    owed, pending = {pairs.start(): ("", "")}, [pairs.start()] if pairs.num_states() else []
    for state in pending:
        if any(owed[state]) and pairs.final(state) != pynini.Weight.zero("tropical"):
            return True
        for arc in pairs.arcs(state):
            a, b = (
                rest + chr(label) * bool(label)
                for rest, label in zip(owed[state], (arc.ilabel, arc.olabel), strict=True)
            )
            shared = min(len(a), len(b))
            pending += [] if arc.nextstate in owed else [arc.nextstate]
            if a[:shared] != b[:shared] or owed.setdefault(arc.nextstate, (a[shared:], b[shared:])) != (
                a[shared:],
                b[shared:],
            ):
                return True
    return False
