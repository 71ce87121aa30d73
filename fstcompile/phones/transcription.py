"""Cuts a transcription into phones, as people type it.

Spaces separate phones (`tʃ a`). In a transcription whose pieces are whole words (`ðə kæt`) they separate words, and
within a piece the inventory's longest phone is taken. Stress and tone move to the vowel. Nothing is ever dropped.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import Protocol

from fstcompile.errors import FstcError, shortened, unknown
from fstcompile.phones.alphabets import FROM_ARPABET, STRESS_DIGITS, from_xsampa
from fstcompile.phones.chart import MARKS, USUAL_UNITS
from fstcompile.phones.phone import BOUNDARIES, SEGMENT, STRESS_BREAK, TIE, Phone, normalised, parse_phone, split_stress
from fstcompile.phones.tone_bearers import attached, detached
from fstcompile.phones.tones import ANY_PITCH, is_tone, split_tone, tone_value

#: The notation in which whatever stands between spaces is one symbol, kept as typed.
VERBATIM = "verbatim"

MAX_PHONES = 5000
MAX_OPTIONAL_PARTS = 6
_MAX_CHARACTERS = 8 * MAX_PHONES

_LIKELY = {"?": "ʔ", "!": "ǃ", "@": "ə", "-": "+", ",": "ˌ", ";": "ː", "|": "#", "‖": "#", "ł": "ɫ", "ß": "β"}
#: The marks that cannot stand alone.
_STRAY_MARKS = {*MARKS, ":"} - set("˔˕˖˗")
_SEGMENT = f"(?s)({SEGMENT}|[ˈˌ#+.])|."
_SPELLED = re.compile(r"(.*?)(<[^<>\s]+>)")
#: eSpeak puts the codes of two languages around a loan, which it reads as `en` unless the script says otherwise.
_CODE = r"[a-z]{2,3}(?:-[a-z0-9]+)*"
_LANGUAGE_SWITCH = rf"(?<![^\s/\[])\((?:en\)|({_CODE})\)[^()]*ˈ[^()]*\((?!\1\)){_CODE}\)(?![^\s/\]]))"


class Phones(Protocol):
    """What reading needs of an `Inventory`."""

    @property
    def phones(self) -> Sequence[str]: ...
    @property
    def symbols(self) -> Mapping[str, str]: ...
    @property
    def allophones(self) -> Mapping[str, str]: ...
    @property
    def open(self) -> bool: ...
    @property
    def stress_breaks(self) -> bool: ...
    @property
    def separate_tones(self) -> bool: ...
    @property
    def known_tones(self) -> Sequence[str]: ...
    def find(self, text: str) -> Phone | None: ...
    def phone(self, text: str) -> Phone: ...
    def reading(self, symbol: str) -> tuple[str, ...]: ...
    def __contains__(self, text: str) -> bool: ...
    def __hash__(self) -> int: ...


def is_phone(symbol: str) -> bool:
    """False for a boundary, and for the spelling symbols `<o>`, `∅<e>` and `‹a›`."""
    return symbol not in BOUNDARIES and symbol != STRESS_BREAK and symbol[-1] not in ">›"


def alternatives(text: str) -> list[str]:
    """`wɪn(t)ə` -> [`wɪntə`, `wɪnə`]."""
    text = text.replace("⁽", "(").replace("⁾", ")")
    if "(" not in text:
        return [text]
    if re.search(_LANGUAGE_SWITCH, text.replace(TIE, "")):
        raise FstcError(f"the brackets in {shortened(text)!r} look like eSpeak's change of language; take them out")
    pieces = re.split(r"\(([^()]*)\)", text)
    if len(pieces) // 2 > MAX_OPTIONAL_PARTS:
        raise FstcError(f"{shortened(text)!r} has more than the limit of {MAX_OPTIONAL_PARTS} parts in brackets")
    choices = [(piece, "") if at % 2 else (piece,) for at, piece in enumerate(pieces)]
    return list(dict.fromkeys("".join(choice) for choice in product(*choices)))


def split(text: str, inventory: Phones, notation: str = "ipa") -> tuple[str, ...]:
    """The symbols of one form, spelled as the inventory spells them. They may be outside the inventory."""
    if len(text) > _MAX_CHARACTERS:
        raise too_long(text)
    text = text.strip()
    if len(text) > 1 and text[0] + text[-1] in ("//", "[]"):
        text = text[1:-1]
    tokens = text.split()
    for at in range(len(tokens) - 1, 0, -1):
        if notation == "ipa" and _is_stray_mark(tokens[at]):
            tokens[at - 1 : at + 1] = [tokens[at - 1] + tokens[at]]
    try:
        pieces = [read_token(token, inventory, notation, len(tokens) == 1) for token in tokens]
    except FstcError as error:
        raise FstcError(error.cause if len(tokens) == 1 else f"{error.cause} (in {shortened(text)!r})") from None
    words = len(pieces) > 1 and _are_words(pieces, inventory)
    symbols: list[str] = []
    for piece in pieces:
        if words and symbols and symbols[-1] not in ("#", "ˈ", "ˌ") and piece[0] != "#":
            symbols.append("#")
        symbols += piece
    if len(symbols) > MAX_PHONES:
        raise too_long(text)
    if notation != VERBATIM and (inventory.separate_tones or notation != "ipa" or ANY_PITCH.search(text)):
        symbols = _with_tones_placed(symbols, inventory)
    return _stress_on_vowels(symbols, inventory, text) if "ˈ" in symbols or "ˌ" in symbols else tuple(symbols)


def _with_tones_placed(symbols: list[str], inventory: Phones) -> list[str]:
    if inventory.separate_tones:
        return detached(symbols, inventory.find, set(map(tone_value, inventory.known_tones)))
    return attached(symbols, inventory.find) if any(map(is_tone, symbols)) else symbols


def too_long(text: str) -> FstcError:
    return FstcError(f"{shortened(text)!r} is longer than the limit of {MAX_PHONES:,} phones")


def _is_stray_mark(token: str) -> bool:
    return token[0] in _STRAY_MARKS and all(character in MARKS or character == ":" for character in token)


def _is_plain_phone(symbol: str) -> bool:
    return symbol not in "ˈˌ" and is_phone(symbol)


def _are_words(pieces: list[tuple[str, ...]], inventory: Phones) -> bool:
    """True if some piece has several phones and none is a lone consonant."""
    if all(len(piece) == 1 for piece in pieces):
        return False
    phones = [[symbol for symbol in piece if _is_plain_phone(symbol)] for piece in pieces]
    lone = any(len(piece) == 1 and not inventory.phone(piece[0]).syllabic for piece in phones)
    return not lone and any(len(piece) - sum(map(is_tone, piece)) > 1 for piece in phones)


def _stress_on_vowels(symbols: list[str], inventory: Phones, text: str) -> tuple[str, ...]:
    """A mark goes to the next syllabic phone of its word, or else the next phone. A last mark looks backwards."""
    for at in range(len(symbols) - 1, -1, -1):
        if symbols[at] not in ("ˈ", "ˌ"):
            continue
        mark = symbols.pop(at)
        end = symbols.index("#", at) if "#" in symbols[at:] else len(symbols)
        phones = [later for later in range(at, end) if is_phone(symbols[later])]
        phones = phones or [earlier for earlier in range(at - 1, -1, -1) if _is_plain_phone(symbols[earlier])]
        if not phones:
            raise FstcError(f"the stress mark in {shortened(text)!r} has no phone to stand on")
        bearer = next((later for later in phones if inventory.phone(symbols[later]).syllabic), phones[0])
        if split_stress(symbols[bearer])[0] not in ("", mark):
            raise FstcError(f"{shortened(text)!r} has two stress marks for {symbols[bearer]!r}")
        symbols[bearer] = mark + split_stress(symbols[bearer])[1]
        if inventory.stress_breaks and 0 < at < bearer and symbols[at - 1] not in ("#", ".", STRESS_BREAK):
            symbols.insert(at, STRESS_BREAK)
    return tuple(symbols)


@lru_cache(maxsize=65536)
def read_token(token: str, inventory: Phones, notation: str, alone: bool = False) -> tuple[str, ...]:
    """The symbols of a piece of text without spaces. Stress that has no vowel yet is a symbol of its own."""
    if token in BOUNDARIES or notation == VERBATIM:
        return (token,)
    if token == STRESS_BREAK:
        return (token if inventory.stress_breaks else ".",)
    if notation != "xsampa" and token.endswith(">") and (spelled := _SPELLED.fullmatch(token)):
        phone, letters = spelled[1], unicodedata.normalize("NFC", spelled[2].lower())
        if phone == "∅":
            return (phone + letters,)
        return (*read_token(phone, inventory, notation), letters) if phone else (letters,)
    if split_stress(token)[1] not in inventory.symbols:
        if notation == "xsampa":
            token = from_xsampa(token)
        elif notation == "arpabet" or token in FROM_ARPABET:
            if token.upper() not in FROM_ARPABET:
                raise unknown("ARPAbet phone", token, FROM_ARPABET)
            token = FROM_ARPABET[token.upper()]
        if token[-1] in STRESS_DIGITS and _declared(inventory).split(token)[-1]:
            token = _stressed_by_digit(token, inventory)
        elif "I" in token:
            _refuse_capital_i(token, inventory)
    whole = inventory.find(token)
    if whole and whole.tone and (inventory.separate_tones or not whole.syllabic):
        toneless, tone = split_tone(token)
        if is_tone(tone):  # it may be another phone's
            return (*read_token(toneless, inventory, "ipa", alone), inventory.phone(tone).symbol)
    if whole and not (
        alone and whole.parts and inventory.phones and whole.symbol not in inventory and TIE not in token
    ):
        return (whole.symbol,) if whole.syllabic or not whole.stress else split_stress(whole.symbol)
    return _unspaced(token, inventory)


def _stressed_by_digit(token: str, inventory: Phones) -> str:
    """`æ1` -> `ˈæ`. In a longer token, or beside a stress mark, a digit may as well be a tone."""
    vowel = inventory.find(token[:-1])
    if token.upper() in FROM_ARPABET:
        raise FstcError(f"{token!r} looks like ARPAbet; write it in capitals, or name that notation")
    if not vowel or not vowel.syllabic or vowel.stress:
        raise _not_ipa(token[-1], token, len(token) - 1, inventory)
    return STRESS_DIGITS[token[-1]] + vowel.symbol


def _refuse_capital_i(token: str, inventory: Phones) -> None:
    """Typists write I for ɪ, but synthesisers that mark stress write it for aɪ."""
    undeclared = _declared(inventory).sub("", token)
    own = any("I" in phone for phone in inventory.phones if phone not in inventory.symbols)
    if "I" in undeclared and not own and any(mark in token for mark in "ˈˌ'"):
        raise _not_ipa("I", token, 0, inventory)


def _unspaced(token: str, inventory: Phones) -> tuple[str, ...]:
    segments: list[str] = []
    for at, piece in enumerate(_declared(inventory).split(token) if inventory.symbols else [token]):
        segments += [piece] if at % 2 else _segments(piece, token, inventory)
    symbols: list[str] = []
    at = 0
    while at < len(segments):
        segment, size = segments[at], 1
        if segment in "ˈˌ" or segment in BOUNDARIES:
            symbols.append(segment)
        else:
            following = segments[at + 1] if at + 1 < len(segments) else ""
            if following and following not in inventory.symbols and parse_phone(segment + following):
                size = next((size for size in (3, 2) if _is_unit(segments[at : at + size + 2], size, inventory)), 1)
            symbols.append(inventory.phone("".join(segments[at : at + size])).symbol)
        at += size
    return tuple(symbols)


@lru_cache(maxsize=64)
def _declared(inventory: Phones) -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(inventory.symbols, key=len, reverse=True)))
    return re.compile(f"({names or '(?!)'})")


def _is_unit(segments: list[str], size: int, inventory: Phones) -> bool:
    """Whether the first `size` segments are one phone. A glide before a vowel belongs to that vowel."""
    phone = parse_phone("".join(segments[:size]))
    if not phone or len(phone.parts) != size or any(map(is_tone, segments[:size])):
        return False
    if not inventory.phones:
        return phone.letters in USUAL_UNITS
    if phone.symbol in inventory or phone.letters in inventory:
        return True
    if not _is_respelling(phone.symbol, inventory):
        return False
    following = next((inventory.find(segment) for segment in segments[size:] if segment not in "ˈˌ"), None)
    ends_syllable = not phone.parts[-1].syllabic and not (following and following.syllabic)
    return ends_syllable or phone.symbol in inventory.allophones


@lru_cache(maxsize=4096)
def _is_respelling(symbol: str, inventory: Phones) -> bool:
    return not inventory.open and len(inventory.reading(symbol)) == 1


def _segments(piece: str, token: str, inventory: Phones) -> list[str]:
    text = normalised(piece)
    segments = re.findall(_SEGMENT, text)
    if "" in segments:
        at = len("".join(segments[: segments.index("")]))
        raise _not_ipa(text[at], token, at, inventory)
    return segments


def _not_ipa(character: str, token: str, at: int, inventory: Phones) -> FstcError:
    if inventory.symbols and token.isascii() and len(token) > 1 and not token.islower():
        return unknown("symbol", token, inventory.symbols)
    position = token.index(character) if character in token else at
    name = f"U+{ord(character):04X} {unicodedata.name(character, 'control character')}"
    if character in MARKS:
        hint = "a tie bar must stand between two letters" if character == TIE else "a diacritic must follow a letter"
    elif character in "()":
        hint = "brackets around an optional part give two forms, and one is wanted here"
    elif character in "0123456789":
        hint = "a stress digit must follow a vowel that stands alone (k æ1 t), and a tone is written raised (ma⁵⁵)"
        hint += "; or did you mean 'ɜ'?" * (character == "3")
    elif character == "I":
        hint = "did you mean 'ɪ', or 'aɪ'?"
    elif character in _LIKELY:
        hint = f"did you mean {_LIKELY[character]!r}?"
    elif character.isupper() and parse_phone(character.lower()):
        hint = f"did you mean {character.lower()!r}, or another notation?"
    else:
        hint = "it is not an IPA symbol"
    return FstcError(f"cannot read {character!r} ({name}) at character {position + 1} of {shortened(token)!r}; {hint}")
