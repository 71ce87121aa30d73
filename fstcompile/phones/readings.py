"""Which of an inventory's phones another phone is a spelling or an allophone of.

Phones are compared in ever looser spellings, and the first spelling that any listed phone or allophone shares decides.
If it is shared by two, the phone has no reading: nothing is guessed.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from fstcompile.phones.chart import MARKS
from fstcompile.phones.phone import Phone, around_letter, normalised, parse_phone

_SYLLABIC, _NON_SYLLABIC, _NASALISED, _LONG, _HALF_LONG = "\u0329", "\u032f", "\u0303", "ː", "ˑ"
_VELARISED = str.maketrans({"ɫ": "lˠ", "\u0334": "ˠ"})
_GLIDES = {"i": "j", "ɪ": "j", "u": "w", "ʊ": "w", "y": "ɥ", "ʏ": "ɥ"}
#: Pre-aspiration and pre-glottalisation are detail where they would be after the letter. Other marks before it are not.
_EITHER_SIDE = ("ʰ", "ˀ")
#: What a difference counts in a hint, where any other feature counts 1: the kind of sound most, and then its place.
_WEIGHTS = {
    "syllabic": 30,
    **dict.fromkeys(("lateral", "rhotic"), 20),
    **dict.fromkeys(("nasal", "strident", "labial", "dorsal", "high", "low", "front", "back"), 3),
}


class Segment(NamedTuple):
    letter: str
    """With any mark that stands before it."""
    marks: frozenset[str]


Spelling = tuple[Segment, ...]
Reading = tuple[str, ...]


def contrastive_marks(phones: Iterable[Phone]) -> set[str]:
    """The marks that a language's own phones have, and which may therefore tell two of them apart."""
    parts = (part for phone in phones for part in phone.parts or [phone])
    return {character for part in parts for character in normalised(part.symbol) if character in MARKS}


def nearest(phone: Phone, listed: Iterable[Phone]) -> Phone:
    """The listed phone that is most like this one, at its start, at its end and as a whole."""

    def views(phone: Phone) -> list[frozenset[str]]:
        first, *_, last = phone.parts or (phone, phone)
        return [
            frozenset(name for name in view.stressed("").features if ":" not in name) for view in (phone, first, last)
        ]

    def difference(other: Phone) -> tuple[bool, int]:
        differing = [ours ^ theirs for ours, theirs in zip(views(phone), views(other), strict=True)]
        return other.letters != phone.letters, sum(_WEIGHTS.get(name, 1) for names in differing for name in names)

    return min(listed, key=difference)


class Readings:
    """`phones` are the listed IPA phones, and `allophones` the readings that the inventory gives itself."""

    def __init__(self, phones: Sequence[str], allophones: Mapping[str, Reading]) -> None:
        self._listed = _parsed({phone: (phone,) for phone in phones})
        self._allophones = _parsed(allophones)
        self._contrastive = contrastive_marks(self._listed)
        if _LONG in self._contrastive:
            self._contrastive.add(_HALF_LONG)
        self._indexes = [
            (spell, _index(known, spell))
            for spell in (_exact, self._broad, self._with_glides)
            for known in (self._listed, self._allophones)
        ]

    def of(self, phone: Phone) -> Reading:
        """The listed phones for one without stress, or none."""
        if phone in self._allophones:
            return self._allophones[phone]
        if not _is_segmental(phone):
            return ()
        for spell, index in self._indexes:
            if found := index.get(spell(phone)):
                return found[0] if len(found) == 1 else ()
        return self._narrower(phone) or self._in_two(phone)

    def _broad(self, phone: Phone) -> Spelling:
        """Without the detail that the inventory does not contrast: `tʰ` is `t`."""
        return _without_detail(phone, self._contrastive)

    def _with_glides(self, phone: Phone) -> Spelling:
        """With `j`, `w` and `ɥ` for the high vowels that are no syllable: `aʊ` is `aw`, and `i̯` is `j`."""
        return tuple(
            Segment(_GLIDES[letter], marks - {_NON_SYLLABIC})
            if letter in _GLIDES and (_NON_SYLLABIC in marks or (at and phone.parts[0].syllabic))
            else Segment(letter, marks)
            for at, (letter, marks) in enumerate(self._broad(phone))
        )

    def _narrower(self, phone: Phone) -> Reading:
        """The one listed phone that is this one with more detail: `iː` for `i`, where there is no short one."""
        bare, broad = _without_detail(phone, {_NASALISED}), self._broad(phone)
        found = [
            reading
            for listed, reading in self._listed.items()
            if _without_detail(listed, {_NASALISED}) == bare
            and all(ours.marks <= theirs.marks for ours, theirs in zip(broad, _exact(listed), strict=True))
        ]
        return found[0] if len(found) == 1 else ()

    def _in_two(self, phone: Phone) -> Reading:
        """A vowel and a consonant that are written as one: `n̩` and `ə͡n` are `ə n`."""
        halves: Sequence[Phone | None] = phone.parts
        if not halves and phone.syllabic and phone.has("sonorant") and _SYLLABIC not in self._contrastive:
            halves = parse_phone("ə"), parse_phone(normalised(phone.symbol).replace(_SYLLABIC, ""))
        vowel, consonant = halves if len(halves) == 2 else (None, None)
        if not (vowel and consonant and vowel.has("vowel")) or consonant.has("vowel") or consonant.letters in "jwɥ":
            return ()
        first, second = self.of(vowel), self.of(consonant)
        return first + second if first and second else ()


def _is_segmental(phone: Phone) -> bool:
    """False for a tone, a noise, and a choice such as `i/j`."""
    return bool(phone.letters) and "either:" not in phone.features


def _parsed(readings: Mapping[str, Reading]) -> dict[Phone, Reading]:
    return {phone: reading for text, reading in readings.items() if (phone := parse_phone(text))}


def _index(known: Mapping[Phone, Reading], spell: Callable[[Phone], Spelling]) -> dict[Spelling, list[Reading]]:
    index: dict[Spelling, list[Reading]] = {}
    for phone in filter(_is_segmental, known):
        if known[phone] not in (found := index.setdefault(spell(phone), [])):
            found.append(known[phone])
    return index


def _exact(phone: Phone) -> Spelling:
    """`ɫ` and `lˠ` are the same, and so are `aʊ̯` and `aʊ`."""
    segments = []
    for at, part in enumerate(phone.parts or [phone]):
        before, letter, after = around_letter(normalised(part.symbol).translate(_VELARISED))
        marks = frozenset(MARKS[character].character for character in after)
        segments.append(Segment(before + letter, marks - {_NON_SYLLABIC} if at else marks))
    return tuple(segments)


def _without_detail(phone: Phone, kept: set[str]) -> Spelling:
    segments = []
    for letter, marks in _exact(phone):
        plain = parse_phone(letter[-1])
        assert plain
        detail = {mark for mark in (*marks, *_EITHER_SIDE) if mark not in kept and _is_detail(mark, plain)}
        segments.append(
            Segment(letter[1:] if letter[0] in detail and letter[0] in _EITHER_SIDE else letter, marks - detail)
        )
    return tuple(segments)


def _is_detail(mark: str, plain: Phone) -> bool:
    where = MARKS[mark].detail
    return where == "any" or (bool(where) and plain.has(where[1:]) == (where[0] == "+"))
