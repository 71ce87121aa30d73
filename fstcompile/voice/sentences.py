"""Cuts words into phrases for the mapping, and into the pieces that the network says in one run."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

#: The network's time and memory grow with the square of its input, and it was trained on single sentences.
MAX_CHARACTERS = 200
FULL_STOP, COMMA = ".", ","
_ENDS = "?!."


class Cue(NamedTuple):
    """A word to say."""

    word: str
    phones: str
    pause: str = ""
    """The punctuation after it, if a speaker pauses there."""
    traced: str | None = None
    """If given, what to hand to the voice in the place of each of its phones."""


def mark_of(pause: str) -> str:
    """Of any punctuation, the mark that every voice has met: one that ends a sentence, or else a comma."""
    plain = unicodedata.normalize("NFKC", pause).replace("。", FULL_STOP)
    return next((mark for mark in _ENDS if mark in plain), COMMA) if pause else ""


def phrases_of(marks: Sequence[str]) -> Iterator[range]:
    """The words from each pause to the next. The last word has one."""
    start = 0
    for at, mark in enumerate(marks, 1):
        if mark:
            yield range(start, at)
            start = at


def pieces_of(lengths: Sequence[int], marks: Sequence[str]) -> Iterator[range]:
    """The words of each sentence. One that is too long is cut at its last pause that fits, or else between words."""
    start = 0
    while start < len(marks):
        stop, size, paused = start, 0, 0
        while stop < len(marks) and (stop == start or size + lengths[stop] <= MAX_CHARACTERS):
            size, stop = size + lengths[stop] + 1, stop + 1
            paused = stop if marks[stop - 1] else paused
            if ends_sentence(marks[stop - 1]):
                break
        yield range(start, paused or stop)
        start = paused or stop


def ends_sentence(mark: str) -> bool:
    return mark not in ("", COMMA)
