"""The edit transducer for a list of phones, as pynini builds and stores it.

A gap's cost depends on the neighbours in both forms, so one transducer would need a state for every pair of phones.
It is kept as three factors, each with about as many arcs as there are pairs of phones.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.archive import symbol_table, write_far
from fstcompile.errors import FstcError
from fstcompile.io.files import PathLike, bundled
from fstcompile.phones.costs import UNIT, Costs
from fstcompile.phones.forms import EPSILON
from fstcompile.phones.inventory import INVENTORIES, IPA, Inventory, load_inventory
from fstcompile.phones.metric import Metric
from fstcompile.phones.phone import BOUNDARIES
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.comparer import cost_tables

MAX_PHONES = 500
#: What the outer factors write for a phone that has no partner: inside the other form, before it, or after it.
MARKS = ("<gap>", "<leading>", "<trailing>")

#: Arcs as source, input, output, cost and target. Each is a number or an array, and they broadcast together.
Bundle = tuple[int | np.ndarray, ...]


class EditTransducer(NamedTuple):
    """The shortest path of `a @ delete @ substitute @ insert @ b` has the cost that `compare(a, b)` gives."""

    delete: pynini.Fst
    substitute: pynini.Fst
    insert: pynini.Fst

    def lattice(self, a: str, b: str) -> pynini.Fst:
        """Every way to edit one form into the other. Both have spaces between symbols of the transducer."""
        first, second = (pynini.accep(form, token_type=self.delete.input_symbols()) for form in (a, b))
        return first @ self.delete @ self.substitute @ (self.insert @ second)

    def write(self, path: PathLike) -> None:
        """Write a FAR with the keys `delete`, `insert` and `substitute`."""
        write_far(path, self._asdict())


def edit_transducer(
    phones: Inventory | PathLike | Iterable[str] = "english", metric: PathLike | Metric = "default"
) -> EditTransducer:
    """Build a metric as three transducers.

    They are for an inventory, with every stress that its phones can bear, or for a list of phones.
    """
    inventory, symbols = _symbols(phones)
    if len(symbols) > MAX_PHONES:
        raise FstcError(f"an edit transducer is limited to {MAX_PHONES} phones, stress included, not {len(symbols):,}")
    costs = cost_tables([EPSILON, *symbols], metric, inventory)
    table = symbol_table([EPSILON, *symbols, *MARKS, *BOUNDARIES])
    size = len(symbols)
    factors = (
        _marker(size, costs.deletion, costs).arcsort("ilabel"),
        _substituter(size, costs).arcsort("ilabel"),
        _marker(size, costs.insertion, costs).invert().arcsort("olabel"),
    )
    return EditTransducer(*(fst.set_input_symbols(table).set_output_symbols(table) for fst in factors))


def _symbols(phones: Inventory | PathLike | Iterable[str]) -> tuple[Inventory, Sequence[str]]:
    if isinstance(phones, str) and " " in phones.strip() and not phones.endswith((".yaml", ".yml")):
        phones = Inventory(phones)
    if isinstance(phones, str) or not isinstance(phones, Inventory | Iterable):
        phones = load_inventory(phones)
    if not isinstance(phones, Inventory):
        return IPA, list(dict.fromkeys(IPA.phone(text).symbol for text in phones))
    if not phones.phones:
        raise FstcError(f"the inventory lists no phones; bundled ones are {', '.join(bundled(INVENTORIES))}")
    return phones, phones.with_stress()


def _fst(bundles: Iterable[Bundle], final: np.ndarray) -> pynini.Fst:
    """State 0 is the start."""
    columns = np.concatenate([np.stack(np.broadcast_arrays(*bundle)).reshape(5, -1) for bundle in bundles], axis=1)
    source, ilabel, olabel, cost, target = columns[:, np.argsort(columns[0], kind="stable")]
    return Arcs(0, np.where(final, 0, np.inf), source, ilabel, olabel, cost / UNIT, target).fst().connect()


def _marker(size: int, gap: np.ndarray, costs: Costs) -> pynini.Fst:
    """Copies each phone, or writes a mark for it at the cost of its gap. Boundaries are dropped.

    State `p` follows the phone `p`. State `size + p` follows a `p` whose gap is paid for when the next phone is known.
    """
    inside, leading, trailing = range(size + 1, size + 1 + len(MARKS))
    phone = np.arange(1, size + 1)
    left = np.arange(size + 1)[:, None]
    states = np.arange(2 * size + 1)[:, None]
    owed = np.concatenate([np.zeros((size + 1, size), int), (gap[phone] - costs.before[np.ix_(phone, phone)]).T])
    after = np.concatenate([costs.after[left, phone], costs.after[left[1:], phone]])
    bundles: list[Bundle] = [
        (states, phone, phone, owed, phone),
        (states, phone, inside, owed + gap[phone] - after, phone),
        (states, phone, inside, owed, size + phone),
        (states, phone, leading, owed + gap[phone] - costs.start[phone], phone),
        (states, phone, trailing, owed + gap[phone] - costs.end[phone], phone),
        (states, trailing + 1 + np.arange(len(BOUNDARIES)), 0, 0, states),
    ]
    return _fst(bundles, states[:, 0] <= size)


def _substituter(size: int, costs: Costs) -> pynini.Fst:
    """Pairs the phones that are left, and lets a mark pass only where it may stand.

    Each side has not begun (0), has begun (1) or has ended (2), and state `3 * a + b` holds both.
    """
    phone = np.arange(1, size + 1)
    wholes = np.flatnonzero(costs.parts[:, 0])
    return _fst([*_gap_arcs(size), *_pair_arcs(phone, wholes, costs)], np.arange(9 + 2 * len(wholes)) < 9)


def _gap_arcs(size: int) -> Iterator[Bundle]:
    inside, leading, trailing = range(size + 1, size + 1 + len(MARKS))
    for own in (0, 1):
        for mark, other, then in [
            *((inside, k, k) for k in range(3)),
            (leading, 0, 0),
            *((trailing, k, 2) for k in range(3)),
        ]:
            yield 3 * own + other, mark, 0, 0, 3 + then
            yield 3 * other + own, 0, mark, 0, 3 * then + 1


def _pair_arcs(phone: np.ndarray, wholes: np.ndarray, costs: Costs) -> Iterator[Bundle]:
    begun, substitution = 4, costs.substitution
    sources = np.array([0, 1, 3, begun])[:, None]
    yield sources[:, None], phone[:, None], phone, substitution[np.ix_(phone, phone)], begun
    for at, whole in enumerate(wholes.tolist()):
        first, second = costs.parts[whole]
        halfway = 9 + 2 * at
        yield sources, whole, phone, costs.split + substitution[first, phone], halfway
        yield halfway, 0, phone, substitution[second, phone], begun
        yield sources, phone, whole, costs.split + substitution[phone, first], halfway + 1
        yield halfway + 1, phone, 0, substitution[phone, second], begun
