"""Choosing among the readings of a word by its neighbours.

A written cue that matches decides, and of several the longest. Otherwise a log-linear model does. A reading is of one
or more kinds, such as noun and adjective. As each it has a score: the weights of the cues that are present, for the
kind and for the reading itself. The reading whose scores have the greatest sum of exponentials is chosen.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from fstcompile.lexicon.entries import folded
from fstcompile.text.homographs_context import REACH, Classes, Context
from fstcompile.text.languages import language_data
from fstcompile.text.words import Word

FILE = "homographs.yaml"
#: What a reading gains, in log odds, by being the word's first, and by each of its `near` words in the sentence.
USUAL, NEAR = 1.0, 4.0


class Candidate(NamedTuple):
    """A reading as one of its kinds."""

    reading: str
    start: float
    """Its score before any fitted weight."""
    shared: list[str]
    """The kinds whose weights it has."""
    own: list[str]
    """The names of the weights that are this word's alone."""


def _read(path: Path) -> Any:
    from fstcompile.text.homographs_files import read_homographs

    return read_homographs(path)


class Homographs:
    """The words of a language that have several readings. With no language, or no file, there are none."""

    def __init__(self, language: Path | None) -> None:
        data = language_data(language, FILE, _read) or {}
        self._words: dict[str, dict[str, Any]] = data.get("words", {})
        self.kinds: dict[str, list[str]] = data.get("kinds", {})
        self.weights: dict[str, dict[str, float]] = data.get("weights", {})
        self.classes = Classes(data.get("members", {}), data.get("passed_over", ()))
        self._reaches: dict[str, int] = {}
        #: For each folded word, the form of each reading by its name. The usual reading is first.
        self.readings: dict[str, dict[str, str]] = {
            word: {name: reading["form"] for name, reading in readings.items()}
            for word, readings in self._words.items()
        }

    def choose(self, words: Sequence[Word], at: int) -> str:
        """The name of the reading of `words[at]`, which is one of `readings`, in the whole text `words`."""
        word = folded(words[at].text)
        context = self.classes.context(words, at, self._reach(word))
        return self._decided(word, context) or self._likeliest(word, context)

    def _reach(self, word: str) -> int:
        """How far to look. The commonest homographs have only short written cues, and this halves their time."""
        if word not in self._reaches:
            readings = self._words[word]
            scored = any(
                "kinds" in r or "near" in r or f"{word}/{name}" in self.weights for name, r in readings.items()
            )
            sides = [len(side) for r in readings.values() for cue in r.get("when", ()) for side in cue]
            self._reaches[word] = REACH if scored else max(sides, default=0)
        return self._reaches[word]

    def _decided(self, word: str, context: Context) -> str | None:
        """The reading with the longest written cue that matches. Of equals, the first."""
        chosen, longest = None, 0
        for name, reading in self._words[word].items():
            for left, own, right in reading.get("when", ()):
                size = len(left) + len(own) + len(right)
                if size > longest and context.matches(left, own, right):
                    chosen, longest = name, size
        return chosen

    def candidates(self, word: str, context: Context) -> Iterator[Candidate]:
        for rank, (name, reading) in enumerate(self._words[word].items()):
            start = 0.0 if rank else USUAL
            if "near" in reading:
                start += NEAR * len(context.words().intersection(reading["near"]))
            kinds = reading.get("kinds", ())
            whole = f"{word}/{name}"
            if not kinds:
                yield Candidate(name, start, [], [whole])
            for kind in kinds:
                own = [whole, f"{whole}/{kind}"] if len(kinds) > 1 else [whole]
                yield Candidate(name, start - math.log(len(kinds)), self.kinds[kind], own)

    def _likeliest(self, word: str, context: Context) -> str:
        cues: list[str] = []
        totals: dict[str, float] = {}
        for reading, score, shared, own in self.candidates(word, context):
            for weights in filter(None, map(self.weights.get, shared + own)):
                cues = cues or self.classes.cues(context)
                score += sum(map(weights.get, cues, repeat(0.0)))
            totals[reading] = _log_sum(totals[reading], score) if reading in totals else score
        return max(totals, key=totals.__getitem__)


def _log_sum(a: float, b: float) -> float:
    return max(a, b) + math.log1p(math.exp(-abs(a - b)))
