"""Features of speakers from transcriptions: which phone they said for which, and how unlike good speakers that is.

Each word is aligned with its nearest canonical form, and the columns are counted at three levels of detail. Whole
forms are counted too, since listeners mind that a word is off more than how far. A plain distance would charge natives
for their aspiration and flaps. So the main feature is the surprisal of a speaker's counts under those of the best-rated
speakers, and of native readers if there are any to refer to.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from fstcompile.errors import FstcError, Place, Problems
from fstcompile.grading.evidence import Block, Evidence
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.observed.observations import Observations
from fstcompile.observed.pairing import pair
from fstcompile.phones.metric import GAP
from fstcompile.runtime.comparer import Comparer

LEVELS = NARROW, BROAD, IN_WORD, WHOLE_WORD = range(4)
#: Where a word's form comes from: the nearest of its cell's or else the lexicon's, or the other way round. A model of
#: version 1 was trained on the first form and not the nearest, and so goes on measuring by that.
CELLS, LEXICON, FIRST = "cells", "lexicon", "first"
BEST_SHARE = 0.1  # a speaker's weight as a model falls by e for each such share of speakers who are rated higher
UNSEEN_COUNT = 0.3
MIN_SPEAKERS = 3  # who must share an edit before it becomes a feature
MAX_FEATURES = 2000  # at each level
MIN_RATE = 0.01  # added before a logarithm, so that a faultless speaker is no outlier

#: How often each phone was said for each expected one: `{expected: {said: count}}`. Each word adds one `-` for `-`.
Counts = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Transcribed(Evidence[list[Counts]]):
    """Each speaker is measured by the counts at each level."""

    reference: "Transcribed | None" = None
    kind = "transcriptions"

    def words(self) -> np.ndarray:
        return np.array([levels[BROAD][GAP][GAP] for levels in self.measured])

    def norms(self, ratings: np.ndarray) -> dict[str, Any]:
        models = [self._summed(_weights(ratings))]
        if self.reference:
            models.append(self.reference._summed(np.ones(len(self.reference.speakers))))
        usual = self._summed(np.full(len(ratings), 1 / len(ratings)))
        edits = []
        for level in NARROW, BROAD, IN_WORD:
            users = Counter((a, b) for levels in self.measured for a, said in levels[level].items() for b in said)
            edits += [
                [level, a, b, round(sum(usual[level][a].values()), 4)]
                for (a, b), count in users.most_common(MAX_FEATURES)
                if count >= MIN_SPEAKERS and (a != b or level == IN_WORD)
            ]
        return {"models": models, "edits": edits}

    def _summed(self, weights: np.ndarray) -> list[Counts]:
        sums: list[Counts] = [{} for _ in LEVELS]
        for levels, weight in zip(self.measured, weights.tolist(), strict=True):
            for total, counts in zip(sums, levels, strict=True):
                for expected, said in counts.items():
                    _add(total, ((expected, phone, weight * count) for phone, count in said.items()))
        return sums

    def features(self, norms: dict[str, Any], ratings: np.ndarray | None = None) -> dict[str, Block]:
        own = np.zeros(len(self.speakers)) if ratings is None else _weights(ratings)
        overall, edits = [], []
        for levels, weight in zip(self.measured, own.tolist(), strict=True):
            rates = [_error_rate(levels[BROAD])]
            for model, inside in zip(norms["models"], (weight, 0), strict=False):
                # A stored model may be from before whole words were counted.
                rates += [_surprisal(counts, known, inside) for counts, known in zip(levels, model, strict=False)]
            overall.append(rates)
            # Counts are scaled to the usual text, so that speakers who read other texts can be compared.
            edits.append([usual * _share(levels[level].get(a), b) for level, a, b, usual in norms["edits"]])
        phones = [[a] if level == NARROW and a != GAP else [] for level, a, _, _ in norms["edits"]]
        return {
            "overall": Block(np.log(np.array(overall) + MIN_RATE)),
            "edits": Block(np.sqrt(np.array(edits, float)), alike=True, phones=phones),
        }


def _weights(ratings: np.ndarray) -> np.ndarray:
    """They add up to the number of equally weighted speakers that they are worth."""
    higher = len(ratings) - np.searchsorted(np.sort(ratings), ratings, side="right")
    weights = np.exp(-higher / (BEST_SHARE * len(ratings)))
    return weights * weights.sum() / (weights @ weights)


def _add(counts: Counts, columns: Iterable[tuple[str, str, float]]) -> None:
    for expected, phone, count in columns:
        said = counts.setdefault(expected, {})
        said[phone] = said.get(phone, 0) + count


def _share(said: Mapping[str, float] | None, phone: str) -> float:
    return said.get(phone, 0) / sum(said.values()) if said else math.nan


def _error_rate(counts: Counts) -> float:
    total = sum(sum(said.values()) for said in counts.values())
    return (total - sum(said.get(expected, 0) for expected, said in counts.items())) / (total - counts[GAP][GAP])


def _surprisal(counts: Counts, model: Counts, inside: float) -> float:
    """The mean of -ln P(said | expected), once the `inside` times that `model` holds these counts are taken out."""
    surprisal = total = 0.0
    for expected, said in counts.items():
        known, own = model.get(expected, {}), sum(said.values())
        others = sum(known.values()) - inside * own
        if others > UNSEEN_COUNT:
            total += own
            for phone, count in said.items():
                surprisal -= count * math.log((known.get(phone, 0) - inside * count + UNSEEN_COUNT) / (others + 1))
    return surprisal / total if total else math.nan


def measure_transcriptions(
    observations: Observations, lexicon: Lexicon, problems: Problems, forms: str = CELLS
) -> Transcribed:
    """Words that were not said are passed over, and so is a speaker who said none."""
    pairing = pair(observations, lexicon, problems, cells_first=forms != LEXICON)
    rows, inventory = pairing.observations, lexicon.inventory
    canonical = (
        pairing.canonical.take(pairing.choices[pairing.offsets[:-1]]) if forms == FIRST else pairing.nearest(inventory)
    )
    alignments = Comparer(canonical, rows.observed, inventory=inventory, stress=False).alignments()
    phones = alignments.symbols
    letters = [GAP, *(inventory.phone(phone).letters or phone for phone in phones[1:])]
    expected, said, bounds = alignments.a.tolist(), alignments.b.tolist(), alignments.offsets.tolist()
    speakers = observations.speakers
    columns: dict[str, list[tuple[str, int, int]]] = {}
    wholes: dict[str, list[tuple[str, str, float]]] = {}
    for speaker, word, start, stop in zip(rows.speakers, map(folded, rows.words), bounds, bounds[1:], strict=False):
        pairs = zip([0, *expected[start:stop]], [0, *said[start:stop]], strict=True)
        columns.setdefault(speaker, []).extend((word, a, b) for a, b in pairs)
        wholes.setdefault(speaker, []).append((word, " ".join(phones[b] for b in said[start:stop] if b), 1))
    counts: list[list[Counts]] = [[{} for _ in LEVELS] for _ in columns]
    for levels, own, forms_said in zip(counts, map(Counter, columns.values()), wholes.values(), strict=True):
        _add(levels[WHOLE_WORD], forms_said)
        _add(levels[NARROW], ((phones[a], phones[b], n) for (_, a, b), n in own.items()))
        _add(levels[BROAD], ((letters[a], letters[b], n) for (_, a, b), n in own.items()))
        _add(levels[IN_WORD], ((f"{word} {letters[a]}", letters[b], n) for (word, a, b), n in own.items()))
    silent = [speaker for speaker in dict.fromkeys(speakers) if speaker not in columns]
    problems.skipped += [
        FstcError(f"speaker {name!r} has no word to grade", Place(observations.source)) for name in silent
    ]
    by_speaker = {name: dict(zip(speakers, cells, strict=True)) for name, cells in observations.columns.items()}
    return Transcribed(list(columns), counts, by_speaker, lexicon, problems.skipped)
