"""A word's neighbours, as the cues that written and fitted evidence is keyed by."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from fstcompile.lexicon.entries import folded
from fstcompile.text.words import Word

#: How many words on each side can bear on a reading.
REACH = 10
BUILT_IN = "PAUSE", "EDGE", "CAPITAL", "LOWER", "JOINS", "JOINED", "OTHER"
PAUSE, EDGE, CAPITAL, LOWER, JOINS, JOINED, OTHER = BUILT_IN

_SENTENCE_ENDS = frozenset(".!?…")
_OWN_LABELS = CAPITAL, LOWER, JOINS, JOINED
_REMEMBERED_WORDS = 20_000


class Neighbour(NamedTuple):
    """A word or a pause."""

    word: str
    tag: str
    """Its first class, which stands for it in fitted cues."""
    broad: str
    """Its last class, which does so too. Evidence is sparse, and a broad class pools it."""
    labels: frozenset[str]
    """All that it answers to in a written cue: itself, its classes and its case."""


_PAUSE = Neighbour(PAUSE, PAUSE, PAUSE, frozenset([PAUSE]))
_EDGE = Neighbour(EDGE, EDGE, EDGE, frozenset([PAUSE, EDGE]))


class Context(NamedTuple):
    """Each side runs outwards from the word, and ends with the edge of the sentence if that is in reach."""

    left: list[Neighbour]
    word: Neighbour
    right: list[Neighbour]

    def matches(self, left: Sequence[Sequence[str]], own: Sequence[str], right: Sequence[Sequence[str]]) -> bool:
        """Whether each place of a written cue, counted outwards, has one of the labels that it allows."""
        if len(left) > len(self.left) or len(right) > len(self.right) or not self.word.labels.issuperset(own):
            return False
        for places, side in (left, self.left), (right, self.right):
            for allowed, neighbour in zip(places, side, strict=False):
                if neighbour.labels.isdisjoint(allowed):
                    return False
        return True

    def words(self) -> set[str]:
        return {neighbour.word for neighbour in self.left + self.right} - {PAUSE, EDGE}


class Classes:
    """The word classes of a language. `members` gives those of each word, `-ending` and `beginning-`."""

    def __init__(self, members: Mapping[str, Sequence[str]], passed_over: Sequence[str]) -> None:
        self._members = members
        self._passed_over = frozenset(passed_over)
        self._ending_sizes = sorted({len(key) - 1 for key in members if key[0] == "-" and key[1:]}, reverse=True)
        self._beginning_sizes = sorted({len(key) - 1 for key in members if key[-1] == "-" and key[1:]}, reverse=True)
        self._neighbour = lru_cache(_REMEMBERED_WORDS)(self._classified)

    @property
    def names(self) -> set[str]:
        return {name for names in self._members.values() for name in names}

    def _classified(self, text: str, case_tells: bool) -> Neighbour:
        word = folded(text)
        listed = self._members.get(word, ())
        # An ending needs a stem of two letters before it, or `red` would be a past tense.
        by_ending = self._first_known(["-" + word[-size:] for size in self._ending_sizes if size < len(word) - 1])
        by_beginning = self._first_known([word[:size] + "-" for size in self._beginning_sizes if size <= len(word)])
        classes = [*(listed or by_ending), *by_beginning] or [OTHER]
        case = [CAPITAL if text[:1].isupper() else LOWER] if case_tells else []
        tag = CAPITAL if CAPITAL in case and not listed else classes[0]
        return Neighbour(word, tag, classes[-1], frozenset([word, *classes, *case]))

    def _first_known(self, affixes: Iterable[str]) -> Sequence[str]:
        return next(filter(None, map(self._members.get, affixes)), ())

    def context(self, words: Sequence[Word], at: int, reach: int = REACH) -> Context:
        first, last = max(at - reach, 0), min(at + reach + 1, len(words))
        # Case says nothing in a text that is all in one case, nor does the capital that opens a sentence.
        sample = words[0].text + "".join([word.text for word in words[max(at - REACH, 0) : at + REACH + 1]])
        mixed = not (sample.islower() or sample.isupper())

        def neighbour(place: int) -> Neighbour:
            opens = place == 0 or _ends_sentence(words[place - 1])
            return self._neighbour(words[place].text, mixed and not opens)

        left, right = [], []
        for place in range(at - 1, first - 2, -1):
            if place < 0 or _ends_sentence(words[place]):
                left.append(_EDGE)
                break
            if words[place].pause:
                left.append(_PAUSE)
            if place >= first:
                left.append(neighbour(place))
        for place in range(at, last):
            if place > at:
                right.append(neighbour(place))
            if place == len(words) - 1 or _ends_sentence(words[place]):
                right.append(_EDGE)
                break
            if words[place].pause:
                right.append(_PAUSE)
        word = neighbour(at)
        hyphens = {label for label, place in ((JOINED, at - 1), (JOINS, at)) if place >= 0 and _joins(words[place])}
        return Context(left, word._replace(labels=word.labels | hyphens) if hyphens else word, right)

    def cues(self, context: Context) -> list[str]:
        """The names of all that can have a fitted weight here: `_` is the word, and `~` any stretch of words."""
        kept = [neighbour for neighbour in context.left if neighbour.tag not in self._passed_over]
        (word1, tag1, broad1, _), (word2, tag2, broad2, _), (_, _, broad3, _) = [*kept, _EDGE, _EDGE, _EDGE][:3]
        (next1, after1, ahead1, _), (_, after2, ahead2, _) = [*context.right, _EDGE, _EDGE][:2]
        case = CAPITAL if CAPITAL in context.word.labels else LOWER if LOWER in context.word.labels else ""
        earlier = {neighbour.tag for neighbour in kept[1:]}
        cues = [
            "_",
            *[f"_{label}" for label in context.word.labels.intersection(_OWN_LABELS)],
            f"{tag1} _{case}",
            f"{context.left[0].tag} _",
            f"{word1} _",
            f"{tag1} _",
            f"{broad1} _",
            f"{word2} {broad1} _",
            f"{tag2} {tag1} _",
            f"{broad2} {broad1} _",
            f"{broad3} {broad2} {broad1} _",
            f"_ {next1}",
            f"_ {after1}",
            f"_ {ahead1}",
            f"_ {after1} {after2}",
            f"_ {ahead1} {ahead2}",
            f"{tag1} _ {after1}",
            f"{broad1} _ {ahead1}",
            f"{broad1} _ {next1}",
            f"{word1} _ {ahead1}",
            f"{broad2} {broad1} _ {ahead1}",
            f"{broad1} _ {ahead1} {ahead2}",
            *[f"{tag} ~ _" for tag in earlier],
            *[f"{tag} ~ {broad1} _" for tag in earlier],
            *[f"_ ~ {neighbour.tag}" for neighbour in context.right[1:]],
        ]
        return sorted(set(cues))


def _ends_sentence(word: Word) -> bool:
    return word.pause and not _SENTENCE_ENDS.isdisjoint(word.after)


def _joins(word: Word) -> bool:
    return word.after == "-" and not word.pause
