"""The changes that would mend a corpus's mistakes, and what each would gain or lose at every place."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fstcompile.learn.corpus import LONGEST_STRETCH, MARGIN, Corpus, Text
from fstcompile.learn.sounds import Labels, Sounds
from fstcompile.phones.phone import split_stress

NOTHING = "∅"


class Change(NamedTuple):
    """`target -> output`, whose target is `width` phones.

    A general change treats several phones alike. Until it is chosen it has those `sources`, and no name for them.
    """

    target: str
    output: str
    width: int
    sources: Labels = ()

    @property
    def kind(self) -> str:
        if NOTHING in (self.target, self.output):
            return "deletion" if self.width else "insertion"
        if self.width > 1 or " " in self.output:
            return "sequence"
        return "feature" if self.output.startswith("[") else "substitution"

    def table(self, sounds: Sounds) -> dict[Labels, Labels]:
        """What becomes of each string that changes."""
        if not self.sources:
            return sounds.table(self.target, self.output)
        tables = (sounds.table(sounds.exactly(source), self.output) for source in self.sources)
        return {read: written for table in tables for read, written in table.items()}

    def places(self, text: Text) -> np.ndarray:
        """Where the target matches. An insertion's place is that of the label after it."""
        if not self.width:
            return np.arange(MARGIN, len(text.labels) - MARGIN)
        masks = np.zeros((self.width, text.sounds.nowhere), bool)
        masks[np.arange(self.width), np.array(list(self.table(text.sounds)), int).reshape(-1, self.width)] = True
        places = np.flatnonzero(masks[0].take(text.labels))
        for at in range(1, self.width):
            places = places[masks[at, text.labels[places + at]]]
        return places

    def outputs(self, text: Text, places: np.ndarray) -> np.ndarray:
        """The labels that are written at each place, padded with 0."""
        rows = np.zeros((len(places), LONGEST_STRETCH), np.int32)
        labels = text.labels[places[:, None] + np.arange(self.width)]
        for read, written in self.table(text.sounds).items():
            rows[(labels == read).all(axis=1), : len(written)] = written
        return rows

    def gains(self, corpus: Corpus, places: np.ndarray, careful: bool) -> np.ndarray:
        """What the change would gain at each place."""
        table = self.table(corpus.text.sounds)
        cases, which = np.unique(corpus.cases(places, self.width), return_inverse=True)
        pairs = (_unpacked_case(case, corpus.base, self.width) for case in cases.tolist())
        return np.array([_gain(read, table.get(read, read), observed, careful) for read, observed in pairs], float)[
            which
        ]


@lru_cache(maxsize=1 << 16)
def _unpacked_case(case: int, base: int, width: int) -> tuple[Labels, Labels]:
    """What stands at a place and what was observed there, from `Corpus.cases`."""
    labels = []
    while case:
        case, label = divmod(case, base)
        labels.append(label)
    return tuple(labels[:width]), tuple(labels[width:])


@lru_cache(maxsize=1 << 16)
def _gain(read: Labels, written: Labels, observed: Labels, careful: bool) -> float:
    """If `careful`, a change loses where it leaves a place no better: it destroys what a later rule could use.

    A change of two phones gains only where it mends both. Otherwise it would outbid the change of one.
    """
    if read == written:
        return 0
    left = _edits(written, observed)
    if (saved := _edits(read, observed) - left) <= 0:
        return min(saved, -careful)
    return 1 if len(read) < 2 else 0 if left else min(saved, len(read))


@lru_cache(maxsize=1 << 16)
def _edits(a: Labels, b: Labels) -> int:
    """The plain edit distance of two very short strings."""
    if not a or not b:
        return len(a) + len(b)
    return min(_edits(a[1:], b[1:]) + (a[0] != b[0]), _edits(a[1:], b) + 1, _edits(a, b[1:]) + 1)


def proposals(corpus: Corpus, least: float) -> dict[Change, float]:
    """Each change that could mend at least `least` places, with how many it could."""
    sounds = corpus.text.sounds
    support: dict[Change, float] = defaultdict(float)
    sources: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for read, written, weight in _mistakes(corpus):
        if read != written and all(map(sounds.nameable, (*read, *written))):
            support[_change(sounds, read, written)] += weight
            for output in _general_outputs(sounds, read, written):
                sources[output][read[0]] += weight
    for output, weights in sources.items():
        if len(weights) > 1 and sum(weights.values()) >= least:
            support[Change("", output, 1, tuple(sorted(weights)))] = sum(weights.values())
    return {change: most for change, most in support.items() if most >= least}


def _mistakes(corpus: Corpus) -> Iterator[tuple[Labels, Labels, float]]:
    """What stands in the corpus, what should stand there, and how often."""
    for width in range(3):
        places = corpus.mistakes(width)
        cases, which = np.unique(corpus.cases(places, width), return_inverse=True)
        weights = np.bincount(which, corpus.weights[corpus.text.owners[places]])
        for case, weight in zip(cases.tolist(), weights.tolist(), strict=True):
            read, written = _unpacked_case(case, corpus.base, width)
            yield read, written, weight
            if width < 2 and len(written) > 1:
                yield from ((read, (label,), weight) for label in set(written))


@lru_cache(maxsize=1 << 14)
def _change(sounds: Sounds, read: Labels, written: Labels) -> Change:
    """Stress is mentioned only if it changes."""
    before, after = (
        [stress for at in side if (stress := split_stress(sounds.symbols[at])[0])] for side in (read, written)
    )
    spell = sounds.bare if before == after else sounds.exactly
    target, output = (" ".join(map(spell, side)) or NOTHING for side in (read, written))
    return Change(target, output, len(read))


def _general_outputs(sounds: Sounds, read: Labels, written: Labels) -> Iterator[str]:
    """The outputs that mend this mistake and could serve other phones too."""
    if len(read) == 1 and len(written) < 2 and sounds.segments[read[0]]:
        yield sounds.bare(written[0]) if written else NOTHING
        if written:
            yield from sounds.feature_changes(read[0], written[0])
