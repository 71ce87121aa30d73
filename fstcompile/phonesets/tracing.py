"""Takes a phone that accents make from several others back to the one it came from, where a phone set lacks it.

The tap of `water` is t, and that of `very` is ɹ. Only the accent knows which, so this is done on its arcs: an arc t:ɾ
writes a label of its own, which stands for t. The search still tells it from a t that stayed, so no cost changes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from fstcompile.compiler.compiled import Compiled
from fstcompile.engine.expansion import Expansion
from fstcompile.io import cache
from fstcompile.phones.customary import origins_of
from fstcompile.phones.forms import gathered, offsets_of, owners_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import OUTPUT, Machine
from fstcompile.runtime.search import Variants


class Tracing:
    """Origins are numbered from 1. The label for `label` made from `origin` is `label + origin * len(symbols)`."""

    def __init__(self, grammar: Compiled, target: Inventory) -> None:
        own = grammar.manifest.symbols
        made = {at: origins_of(s) for at, s in enumerate(own) if origins_of(s) and not target.open and s not in target}
        # A letter such as ‹r›, and a symbol that is declared to be like ɹ, count as that phone.
        letters = [grammar.inventory.phone(s).letters if is_phone(s) else s.strip("‹›") for s in own]
        origins = ["", *sorted({origin for some in made.values() for origin in some} & set(letters))]
        self.symbols = list(dict.fromkeys([*own, *origins[1:]]))
        """All that the accents write, once they are traced."""
        self._origins = np.array([origins.index(letter) if letter in origins else 0 for letter in letters])
        self._lacking = np.isin(np.arange(len(own)), list(made))
        self._boundaries = np.array([False, *(not is_phone(symbol) for symbol in own[1:])])
        self.labels = np.tile(np.arange(len(self.symbols), dtype=np.int32), len(origins))
        """For each label that a marked transducer writes, its index into `symbols`."""
        for label, some in made.items():
            for origin in set(some) & set(origins):
                self.labels[label + origins.index(origin) * len(self.symbols)] = self.symbols.index(origin)

    def batches(self, expansion: Expansion, n: int) -> Iterator[Variants]:
        for _, found in expansion.batches(n, altered=self.machine):
            forms = replace(found.forms, symbols=self.symbols, labels=self.labels[found.forms.labels])
            yield Variants(forms, found.costs, found.offsets)

    def machine(self, machine: Machine) -> Machine:
        if not self._lacking.any() or not self._lacking[machine.arcs[:, OUTPUT]].any():
            return machine

        def make() -> tuple[None, dict[str, np.ndarray]]:
            return None, Machine.of(self.marked(machine.stages()), machine.functional.tolist())._asdict()

        arrays = (array.tobytes() for array in (*machine, self._origins, self._lacking, self._boundaries, self.labels))
        return Machine(**cache.made(cache.digest(cache.code_digest("phonesets", "runtime"), *arrays), make).arrays)

    def marked(self, stages: Sequence[Arcs]) -> list[Arcs]:
        """The same cascade, writing each lacking phone with its origin. Between stages, every phone has its own."""
        marked, origins, count = list(stages), self._origins, len(self.labels) // len(self.symbols)
        for at, following in enumerate([*stages[1:], None]):
            arcs, read = marked[at], origins[marked[at].ilabel]
            lacking = self._lacking[arcs.olabel]
            own = np.where(lacking & (read == 0), self._deleted_next(arcs, read)[arcs.target], read)
            if following is None:
                marked[at] = arcs._replace(olabel=arcs.olabel + own * lacking * len(self.symbols))
                break
            written = arcs.olabel * count + own * (arcs.olabel > 0)
            pairs = np.union1d(written, [0])
            labels, origins = np.divmod(pairs, count)
            copies, offsets = gathered(offsets_of(np.bincount(following.ilabel, minlength=len(self.symbols))), labels)
            copies = np.argsort(following.ilabel, kind="stable")[copies]
            marked[at] = arcs._replace(olabel=np.searchsorted(pairs, written))
            marked[at + 1] = following.take(copies)._replace(ilabel=owners_of(offsets))
        return marked

    def _deleted_next(self, arcs: Arcs, read: np.ndarray) -> np.ndarray:
        """For each state, the origin that all its arcs delete, or 0. In `n t -> ɾ`, that is the tap's."""
        sounded = ~self._boundaries[arcs.olabel]
        states, deleted = arcs.source[sounded], (read * (arcs.olabel == 0))[sounded]
        origins = np.zeros(len(arcs.finals), np.int64)
        origins[states] = deleted
        origins[states[deleted != origins[states]]] = 0
        return origins * np.isinf(arcs.finals)
