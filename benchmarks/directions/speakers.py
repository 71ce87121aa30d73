"""What speakers said, which of it is held out, and how much each word weighs for a direction."""

import csv
import runpy
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

FIRST_LANGUAGES = {
    "ar-en": "arabic",
    "de-en": "german",
    "es-en": "spanish",
    "fr-en": "french",
    "hi-en": "hindi",
    "it-en": "italian",
    "ja-en": "japanese",
    "ko-en": "korean",
    "nl-en": "dutch",
    "pl-en": "polish",
    "pt-en": "portuguese",
    "ru-en": "russian",
    "tr-en": "turkish",
    "vi-en": "vietnamese",
    "yue-en": "cantonese",
    "zh-en": "mandarin",
    "gu-en": "gujarati",
    "th-en": "thai",
    "learner-en": "other",
}
ARCHIVE, ARCTIC = "accent-archive", "l2-arctic"
#: Of each first language's speakers in the archive, and of L2-ARCTIC's words, these play no part in choosing rules.
HELD_OUT = slice(3, None, 4)
#: Together, the speakers of all other first languages weigh as much as this many of a direction's own.
POOLED_SPEAKERS = {ARCHIVE: 16.0, ARCTIC: 3.0}
#: Lighter words are left out, and rarer forms of a word, to save time.
_LEAST_WEIGHT, _MOST_FORMS = 0.3, 30


class Token(NamedTuple):
    """One word as one speaker said it. `l1` is `other` for a first language that has no direction."""

    speaker: str
    l1: str
    word: str
    observed: str


class Sample(NamedTuple):
    """The weight of each form that was heard for each word of a lexicon, and how forms are compared with them."""

    lexicon: Path
    heard: dict[str, dict[str, float]]
    distances: Callable[[list[str], list[str]], np.ndarray]
    """The edits between each of some forms and each of some heard ones."""


def read_tokens(data: Path, corpus: str) -> tuple[list[Token], list[Token]]:
    """The non-native speakers' words: those to fit to, and those that are held out."""
    with (data / corpus / "observed.tsv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row["l1"] != "english"]
    column = "speaker" if corpus == ARCHIVE else "word"
    groups = defaultdict(set)
    for row in rows:
        groups[row["l1"] if corpus == ARCHIVE else ""].add(row[column])
    held = {value for group in groups.values() for value in sorted(group)[HELD_OUT]}
    parts: tuple[list[Token], list[Token]] = [], []
    for row in rows:
        l1 = row["l1"] if row["l1"] in FIRST_LANGUAGES.values() else "other"
        parts[row[column] in held].append(Token(row["speaker"], l1, row["word"], row["observed"]))
    return parts


@cache
def _yardstick(data: Path) -> dict[str, Any]:
    return runpy.run_path(str(data.resolve().parent / "yardstick.py"))


def sample(data: Path, corpus: str, tokens: Sequence[Token], l1: str) -> Sample:
    """A first language's own words count once each, and the others' make up for how few those are."""
    from rapidfuzz.distance import Levenshtein
    from rapidfuzz.process import cdist

    broad, fold = _yardstick(data)["broad"], corpus == ARCTIC
    share = POOLED_SPEAKERS[corpus] / len({token.speaker for token in tokens if token.l1 != l1})
    weights: dict[str, Counter[str]] = defaultdict(Counter)
    for token in tokens:
        weights[token.word][broad(token.observed, fold)] += 1 if token.l1 == l1 else share  # type: ignore[assignment]
    heard = {w: dict(forms.most_common(_MOST_FORMS)) for w, forms in weights.items() if forms.total() >= _LEAST_WEIGHT}

    def distances(forms: list[str], said: list[str]) -> np.ndarray:
        return cdist([broad(form, fold) for form in forms], said, scorer=Levenshtein.distance)

    return Sample(data / corpus / "canonical.tsv", heard, distances)
