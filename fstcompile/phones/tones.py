"""Tones and their spellings: accents (`á`), tone letters (`a˥`) and raised numbers (`a⁵⁵`).

A tone's value is its pitches as raised numbers, with a level tone as one. `marks.tsv` gives the accents' values.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from fstcompile.phones.chart import LETTERS, MARKS

#: Before a value, this makes the name of the feature that just the phones with that tone have.
TONE_IS = "tone:"

_NUMBERS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_TO_NUMBERS, _TO_LETTERS = str.maketrans("˩˨˧˦˥", "¹²³⁴⁵"), str.maketrans("¹²³⁴⁵", "˩˨˧˦˥")
_MID_PITCH = 3

ACCENTS = {character: mark.effect.split(TONE_IS)[1] for character, mark in MARKS.items() if TONE_IS in mark.effect}
#: The accent that each name, such as `high-tone`, stands for.
TONE_NAMES = {MARKS[accent].name: accent for accent in ACCENTS}
_ACCENT_OF = {value: accent for accent, value in ACCENTS.items()}

_PITCH = f"[{_NUMBERS}˥-˩꜈-꜖]"
_CONTOUR = f"(?:ˀ?{_PITCH})+(?:ˀ(?![{''.join(LETTERS)}]))?"
#: Pitches, which a glottal catch may break, and after `/` or `⁻` those of another reading or of sandhi.
PITCHES = f"{_CONTOUR}(?:[/⁻]{_CONTOUR})?"
ANY_PITCH = re.compile(_PITCH)
_ANY_TONE = re.compile(f"{_PITCH}|[{''.join(ACCENTS)}]")
_VOWELS = "".join(letter for letter, (terms, _) in LETTERS.items() if "vowel" in terms)
_COMBINING = "[\u0300-\u0319\u031b-\u035b]*+"
_ACCENT_PLACES = f"[{_VOWELS}](?!{_COMBINING[:-1]}[\u032f\u0311]){_COMBINING}", f"[{''.join(LETTERS)}]{_COMBINING}", "$"


@lru_cache(maxsize=65536)
def is_tone(symbol: str) -> bool:
    """Whether a symbol is nothing but tone letters or numbers."""
    return bool(re.fullmatch(PITCHES, symbol))


def in_numbers(text: str) -> str:
    return text.translate(_TO_NUMBERS)


@lru_cache(maxsize=4096)
def tone_value(spelling: str) -> str:
    """`˥`, `⁵⁵` and an acute accent all give `⁵`."""
    pitches = "".join(ACCENTS.get(character, character) for character in in_numbers(spelling))
    return re.sub(f"(?<![^/⁻])({_PITCH})\\1+(?=ˀ?(?:[/⁻]|$))", r"\1", pitches)


@lru_cache(maxsize=65536)
def split_tone(symbol: str) -> tuple[str, str]:
    """`aː˧˥` -> (`aː`, `˧˥`), and so for accents. A lone tone is not split, nor is a choice as in `á/à`."""
    text = unicodedata.normalize("NFD", symbol)
    if not _ANY_TONE.search(text) or is_tone(text):
        return symbol, ""
    found = re.search(f"(?={_PITCH}){PITCHES}$", text)
    bare, pitches = (text[: found.start()], found[0]) if found else (text, "")
    accents = "" if "/" in bare else "".join(character for character in bare if character in ACCENTS)
    tone = joined(accents, pitches) if pitches else _ACCENT_OF.get(tone_value(accents), accents)
    bare = "".join(character for character in bare if character not in accents)
    return (unicodedata.normalize("NFC", bare), tone) if bare and tone else (symbol, "")


def joined(first: str, second: str) -> str:
    """One tone and then the pitches of another as one contour, or nothing if that cannot be written."""
    if not first or tone_value(first) == tone_value(second):
        return second
    both = first + second if is_tone(first) else _like(tone_value(first), second) + second
    return both if is_tone(both) else ""


def with_tone(bare: str, tone: str) -> str:
    """The reverse of `split_tone`. An accent stands on the first vowel that is no glide."""
    if not tone or is_tone(tone):
        return bare + tone
    text = unicodedata.normalize("NFD", bare)
    end = next(found.end() for place in _ACCENT_PLACES if (found := re.search(place, text)))
    return unicodedata.normalize("NFC", text[:end] + tone + text[end:])


def as_accent(tone: str) -> str:
    """The accent for a tone if there is one, or else the tone as it is."""
    return _ACCENT_OF.get(tone_value(tone), tone)


def as_pitches(tone: str) -> str:
    """Tone letters for an accent if there are any, or else the tone as it is."""
    letters = _like(tone_value(tone), "˥")
    return letters if is_tone(letters) and not is_tone(tone) else tone


def _like(value: str, model: str) -> str:
    """In tone letters if the model is and they can say it, or else in numbers."""
    letters = value.translate(_TO_LETTERS)
    return value if (is_tone(model) and in_numbers(model) == model) or set(letters) & set(_NUMBERS) else letters


def spelled_as(tone: str, known: Sequence[str]) -> str:
    """A tone as `known` spells it, or else in the manner of the first of them. With none, it stays as it is."""
    if not tone or not known:
        return tone
    value = tone_value(tone)
    for own in known:
        if tone_value(own) == value:
            return own
    if not is_tone(value):
        return _ACCENT_OF.get(value, tone)
    pitches = _like(value, known[0])
    return pitches if is_tone(known[0]) else as_accent(pitches)


def pitch_steps(tone: str) -> list[str]:
    """Each step by which a tone's start, middle and end lie above or below mid. Near tones share most of them."""
    pitches = [_NUMBERS.index(c) for c in re.split("[/⁻]", tone_value(tone))[0] if c in _NUMBERS] or [_MID_PITCH]
    middle = pitches[len(pitches) // 2] + pitches[(len(pitches) - 1) // 2]
    points = enumerate((2 * pitches[0], middle, 2 * pitches[-1]))
    return [f"pitch{at}:{step}" for at, halves in points for step in range(*sorted((halves, 2 * _MID_PITCH)))]
