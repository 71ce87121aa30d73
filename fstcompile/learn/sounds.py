"""The phones that a learner knows, and the sets of them that its rules may name.

What a set matches and what a change writes are asked of the compiler, so the learner cannot read a rule differently.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.alphabet import Alphabet, members
from fstcompile.compiler.outputs import Outputs
from fstcompile.notation.names import Scope
from fstcompile.phones.chart import FEATURES, GROUPS, MARKS
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.metric_files import load_metric
from fstcompile.phones.phone import split_stress
from fstcompile.phones.tones import as_pitches, is_tone

Labels = tuple[int, ...]

#: Dolgopolsky's sound classes P, T, S, K, M, N, R, W, J and H. His A is the built-in V.
CLASSES = {
    "Labial": "[+labial -sonorant -voice] [+labial -sonorant -continuant] [+bilabial -sonorant]",
    "Dental": "[+coronal -sonorant -strident -affricate]",
    "Sibilant": "[+sibilant -affricate]",
    "Velar": "[+dorsal -sonorant -coronal] [+affricate +coronal]",
    "LabialNasal": "[+nasal +consonantal +labial]",
    "OtherNasal": "[+nasal +consonantal -labial]",
    "Liquid": "[+trill] [+tap] [+lateral] [+rhotic -syllabic]",
    "LabialGlide": "[+labiodental +voice +continuant] [+labial +approximant -syllabic]",
    "PalatalGlide": "[+palatal +approximant -lateral]",
    "Laryngeal": "[+glottal]",
}
_CONTEXT_FEATURES = (*FEATURES, "stress", "primary", "plosive", "fricative", "velar", "diphthong")
_CHANGED_FEATURES = (*FEATURES, "stress", *dict.fromkeys(mark.name for mark in MARKS.values()))
_SHARED_FEATURES = ("place", "voice", "nasal", "sonorant", "continuant", "syllabic", "round", "height", "backness")
_LONGEST_BUNDLE = 2


class NamedSet(NamedTuple):
    """A phone or class (`core`), or one `feature` with its sign, which can be joined to either."""

    core: str = ""
    feature: str = ""


class Sounds:
    """Label 0 is the edge of a word. `nowhere`, one past the last phone, is a place that no context can reach."""

    def __init__(self, inventory: Inventory, phones: Sequence[str], families: Mapping[str, str]) -> None:
        self.inventory, self.classes = inventory, {**CLASSES, **families}
        self.alphabet = Alphabet(inventory)
        for symbol in (*inventory.with_stress(), *phones):
            self.alphabet.add(symbol)
        self.symbols = list(self.alphabet.symbols)
        self._bearers = {phone.plain.symbol for phone in self.alphabet.phones.values() if phone.tone}
        self.nowhere = len(self.symbols)
        self._scope = Scope(inventory, self.classes)
        self._outputs = Outputs(self.alphabet, load_metric("levenshtein"), (1 << self.nowhere) - 1, {})
        self.segments, self.consonants = self.matching("[]"), self.matching("C")
        self.sets, self.members = self._sets()
        self.shared, self.agreement = self._agreements()
        self.table, self.feature_changes = cache(self._table), cache(self._feature_changes)

    def nameable(self, label: int) -> bool:
        """False for a rare observed phone, and for one such as `a/e`, which means something else in a rule."""
        return label < self.nowhere and "/" not in self.symbols[label]

    def matching(self, text: str) -> np.ndarray:
        """For each label, whether one element of a context matches it."""
        (node,) = self._scope.rewrite(f"∅ -> ∅ / _ {text}").environments[0].right
        return self._mask(self.alphabet.matching(node, {}))

    def _mask(self, labels: int) -> np.ndarray:
        mask = np.zeros(self.nowhere + 1, bool)
        mask[list(members(labels & (1 << self.nowhere) - 1))] = True
        return mask

    def _table(self, target: str, output: str) -> dict[Labels, Labels]:
        """What `target -> output` makes of each string that it changes."""
        rewrite = self._scope.rewrite(f"{target} -> {output}")
        sides = (
            (tuple(step.read for step in path if step.read), tuple(step.written for step in path if step.written))
            for path in self._outputs.paths(rewrite.target, rewrite.outputs)
        )
        return {read: written for read, written in sides if read != written}

    def _sets(self) -> tuple[list[NamedSet], np.ndarray]:
        """Each different set once, under its plainest name, and whether each label is in each."""
        bare = (split_stress(self.symbols[label])[1] for label in range(1, self.nowhere) if self.nameable(label))
        candidates = [
            *(NamedSet(core) for core in ("#", "V", "C", *dict.fromkeys(bare))),
            *(NamedSet(feature=sign + name) for name in _CONTEXT_FEATURES for sign in "+-"),
            *(NamedSet(feature="+" + as_pitches(tone)) for tone in self.inventory.tones if is_tone(as_pitches(tone))),
            *map(NamedSet, self.classes),
        ]
        found: dict[bytes, tuple[NamedSet, np.ndarray]] = {}
        for candidate in candidates:
            mask = self.matching(candidate.core or f"[{candidate.feature}]")
            if mask.any() and (candidate.core or (mask != self.segments).any()):
                found.setdefault(mask.tobytes(), (candidate, mask))
        return [name for name, _ in found.values()], np.array([mask for _, mask in found.values()])

    def _agreements(self) -> tuple[list[str], np.ndarray]:
        """What a phone can share with a neighbour ("" is everything), and for each pair of labels a bit for each."""
        phones = [self.alphabet.phones[label] for label in range(1, self.nowhere)]
        values = [[split_stress(phone.symbol)[1] for phone in phones]]
        for name in _SHARED_FEATURES:
            values.append(["".join("-+"[p.has(f)] for f in GROUPS.get(name, (name,))) for p in phones])
        codes = np.pad([np.unique(row, return_inverse=True)[1] for row in values], ((0, 0), (1, 1)))
        same = (codes[:, :, None] == codes[:, None, :]) & self.segments & self.segments[:, None]
        return ["", *_SHARED_FEATURES], np.tensordot(1 << np.arange(len(same)), same, 1).astype(np.int16)

    def _feature_changes(self, source: int, result: int) -> list[str]:
        """The bundles of one feature that turn one phone into another, such as `[+nasal]`."""
        before, after = self.alphabet.phones[source], self.alphabet.phones[result]
        differences = [name for name in _CHANGED_FEATURES if before.has(name) != after.has(name)]
        if before.letters != after.letters and len(differences) > 2:
            return []
        bundles = [f"[{'-+'[after.has(name)]}{name}]" for name in differences]
        if before.tone != after.tone and before.plain == after.plain:
            bundles.append(f"[+{tone}]" if is_tone(tone := as_pitches(after.tone)) else "[-tone]")
        return [b for b in bundles if self.table(self.exactly(source), b).get((source,)) == (result,)]

    def exactly(self, label: int) -> str:
        """The element that matches or writes this phone with this stress and tone and no other."""
        symbol = self.symbols[label]
        phone = self.alphabet.phones[label]
        lacks = ["-stress"] * (phone.syllabic and not phone.stress)
        lacks += ["-tone"] * (not phone.tone and phone.plain.symbol in self._bearers)
        return f"{symbol}[{' '.join(lacks)}]" if lacks else symbol

    def bare(self, label: int) -> str:
        return split_stress(self.symbols[label])[1]

    def names(self, chosen: np.ndarray, among: np.ndarray) -> Iterator[str]:
        """Ways to write a set, looking only at the labels `among`: natural classes, then lists."""
        labels = np.flatnonzero(chosen).tolist()
        if len({self.bare(label) for label in labels}) > 2:
            wider = np.flatnonzero(self.members[:, chosen].all(axis=1)).tolist()
            for size in range(1, _LONGEST_BUNDLE + 1):
                for picked in combinations(wider, size):
                    cores = [self.sets[at].core for at in picked if self.sets[at].core]
                    if len(cores) < 2 and not (self.members[list(picked)].all(axis=0) & among & ~chosen).any():
                        yield element([self.sets[at] for at in picked])
        whole = {label: not (self.matching(self.bare(label)) & among & ~chosen).any() for label in labels}
        texts = list(dict.fromkeys(self.bare(label) if whole[label] else self.exactly(label) for label in labels))
        yield texts[0] if len(texts) == 1 else "{" + ", ".join(texts) + "}"
        yield "{" + ", ".join(map(self.exactly, labels)) + "}"


def element(sets: Sequence[NamedSet]) -> str:
    """The phones that are in all the sets, as in `V[+high -round]`. At most one has a core."""
    core, features = "".join(s.core for s in sets), " ".join(s.feature for s in sets if s.feature)
    return core + (f"[{features}]" if features or not core else "")
