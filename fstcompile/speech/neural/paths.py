"""The best path of a recording through a lattice, where any phone may also be replaced, left out or added at a price.

As in CTC, a unit takes one frame or more, and blanks may fall anywhere. Two like units need no blank between them.
"""

from typing import Any, NamedTuple

import numpy as np

from fstcompile.phones.forms import offsets_of
from fstcompile.speech.neural.lattices import NO_SLOT, Lattice, by_source
from fstcompile.speech.neural.units import BLANK, Hearing
from fstcompile.speech.search import NO_FRAME, Trellis, best_steps

#: Enough to pass over some fifty phones that were left out.
BEAM = 300.0
KEPT, REPLACED, ADDED = range(3)

_NO_ARC = -1


class Prices(NamedTuple):
    """Of the edits that no rule explains, as negative log probabilities. Lower ones find more, true and false."""

    replacing: float = 6.0
    dropping: float = 6.0
    adding: float = 6.0


class Token(NamedTuple):
    """A phone that was heard, from the frame `start` up to `stop`. One that the model cannot hear takes no frames."""

    phone: str
    start: int
    stop: int
    kind: int


class Path(NamedTuple):
    slots: list[int]
    """For each word, the slot whose form it started from."""
    tokens: list[list[Token]]
    """For each word, the last of them with whatever was added before the next."""
    score: float


def best_path(lattice: Lattice, hearing: Hearing, logs: np.ndarray, prices: Prices | None) -> Path | None:
    """`logs[frame, unit]` is a log probability. With no `prices`, there are no edits."""
    trellis, origins, kinds = _trellis(lattice, hearing, prices, likeliest := logs.shape[1])
    # A path must begin by taking a frame, so a blank one goes before the recording's.
    frames = np.vstack([np.where(np.arange(likeliest) == BLANK, 0, -np.inf), logs]).astype(np.float32)
    frames = np.column_stack([frames, frames[:, 1:].max(axis=1)])
    steps, starts = best_steps(trellis, int(trellis.sources[-1]), frames, BEAM)
    if not len(steps):
        return None
    stops, columns = np.append(starts[1:], len(frames)), trellis.columns[steps]
    score = trellis.entering[steps].sum() + frames[np.arange(len(frames)), columns.repeat(stops - starts)].sum()
    slots: list[int] = []
    tokens: list[list[Token]] = [[]]
    last = _NO_ARC
    taken = np.column_stack([origins[steps], kinds[steps], columns, starts - 1, stops - 1])
    for arc, kind, column, start, stop in taken[columns != BLANK].tolist():
        phone = "" if arc == _NO_ARC else lattice.symbols[lattice.phones[arc]]
        if column == likeliest:
            unit = 1 + int(logs[start:stop, 1:].sum(axis=0).argmax())
            tokens[-1].append(Token(hearing.phone(unit, phone), start, stop, kind))
        elif lattice.slots[arc] != NO_SLOT:
            tokens += [[]] * bool(slots)
            slots.append(int(lattice.slots[arc]))
        elif arc == last:  # a further unit of the same phone
            tokens[-1][-1] = tokens[-1][-1]._replace(stop=stop)
        elif kind == KEPT and phone in hearing.columns:
            tokens[-1].append(Token(phone, start, stop, KEPT))
        last = arc
    return Path(slots, tokens, float(score))


def _trellis(
    lattice: Lattice, hearing: Hearing, prices: Prices | None, likeliest: int
) -> tuple[Trellis, np.ndarray, np.ndarray]:
    """With, for each of its arcs, the lattice's arc that it comes from and its kind of edit.

    `likeliest` is the column that has each frame's best unit, which is what a free edit hears.
    """
    images = [hearing.columns.get(symbol, ()) for symbol in lattice.symbols]
    width = max(1, *map(len, images))
    units = np.array([(*image, *[NO_FRAME] * (width - len(image))) for image in images])[lattice.phones]
    further, arcs = np.maximum((units != NO_FRAME).sum(axis=1) - 1, 0), np.arange(len(units))
    # A phone of several units passes through nodes of its own, from `inner` on, which come just after its source.
    added = np.bincount(lattice.sources, further, minlength=lattice.targets.max() + 1).astype(int)
    nodes = np.arange(len(added)) + offsets_of(added)[:-1]
    sources, targets = nodes[lattice.sources], nodes[lattice.targets]
    inner, every = lattice.sources + offsets_of(further)[:-1] + 1, np.arange(nodes[-1] + 1)
    parts: list[Any] = [(every, every, BLANK, 0.0, _NO_ARC, KEPT)]
    if prices:
        parts.append((nodes, nodes, likeliest, prices.adding, _NO_ARC, ADDED))
    for at in range(width):
        own, source = further >= at, inner + at - 1 if at else sources
        target = np.where(further == at, targets, inner + at)
        parts.append((source[own], target[own], units[own, at], lattice.costs[own] * (at == 0), arcs[own], KEPT))
    if prices:
        own = units[:, 0] != NO_FRAME
        for column, price in ((likeliest, prices.replacing), (NO_FRAME, prices.dropping)):
            parts.append((sources[own], targets[own], column, lattice.costs[own] + price, arcs[own], REPLACED))
    sources, targets, columns, costs, origins, kinds = by_source(parts)
    return Trellis(sources, targets, columns, -costs, np.zeros(len(costs))), origins, kinds
