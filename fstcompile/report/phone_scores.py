"""The scores that a neural `fstc align` gives each phone, as a learner's sheet shows them."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from fstcompile.errors import FstcError, shortened
from fstcompile.grouping import by_key
from fstcompile.observed.observations import PHONE_SCORES, Observations
from fstcompile.phones.phone import split_stress

#: A score below this is marked. About a tenth of learners' phones are.
LOW = 0.85


class ScoredWord(NamedTuple):
    word: str
    columns: list[tuple[str, int, bool]]
    """Each canonical phone, its score out of 100, and whether that is low."""


class ScoredPhone(NamedTuple):
    phone: str
    score: int
    times: int
    low: bool
    weakest: str
    """The word in which it scored least."""


def phone_scores(observations: Observations, rows: Sequence[int]) -> tuple[list[ScoredWord], list[ScoredPhone]]:
    """The words of some rows, and each phone's mean, the lowest first. Rows with no scores are passed over."""
    if PHONE_SCORES not in observations:
        return [], []
    said = [(observations.words[row], _scored(observations, row)) for row in rows if observations[PHONE_SCORES][row]]
    words = [ScoredWord(word, [(p, round(100 * score), score < LOW) for p, score in own]) for word, own in said]
    phones = []
    for phone, own in by_key(
        (split_stress(p)[1], (score, word)) for word, scored in said for p, score in scored
    ).items():
        mean = fmean(score for score, _ in own)
        phones.append(ScoredPhone(phone, round(100 * mean), len(own), mean < LOW, min(own)[1]))
    return words, sorted(phones, key=lambda scored: scored.score)


def _scored(observations: Observations, row: int) -> list[tuple[str, float]]:
    cell = observations[PHONE_SCORES][row]
    try:
        scored = list(zip(observations["canonical"][row].split(), map(float, cell.split()), strict=True))
    except ValueError:
        scored = []
    if not scored or not all(0 <= score <= 1 for _, score in scored):
        cause = f"{PHONE_SCORES} needs a number from 0 to 1 for each canonical phone, not {shortened(cell)!r}"
        raise FstcError(cause, observations.place(row))
    return scored
