"""Cuts a transcription into phones, as people type it.

Spaces separate phones (`tʃ a`). In a transcription whose pieces are whole words (`ðə kæt`) they separate words, and
within a piece the inventory's longest phone is taken. Stress moves to the vowel. Nothing is ever dropped.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

from fstcompile.errors import FstcError, shortened, unknown
from fstcompile.phones.alphabets import FROM_ARPABET, STRESS_DIGITS, from_xsampa
from fstcompile.phones.chart import MARKS
from fstcompile.phones.phone import BOUNDARIES, SEGMENT, TIE, normalised, parse_phone, split_stress

if TYPE_CHECKING:
    from fstcompile.phones.inventory import Inventory

#: The notation in which whatever stands between spaces is one symbol, kept as typed.
VERBATIM = "verbatim"

MAX_PHONES = 5000
MAX_OPTIONAL_PARTS = 6
_MAX_CHARACTERS = 8 * MAX_PHONES

#: Sequences read as one phone in unspaced text, where no inventory says otherwise.
_USUAL_UNITS = {"tʃ", "dʒ", "tɕ", "dʑ", "ʈʂ", "ɖʐ", "aɪ", "aʊ", "ɔɪ", "eɪ", "oʊ", "əʊ"}
_LIKELY = {"?": "ʔ", "!": "ǃ", "@": "ə", "3": "ɜ", "-": "+", ",": "ˌ", ";": "ː", "|": "#", "‖": "#", "ł": "ɫ", "ß": "β"}
_SEGMENT = re.compile(f"({SEGMENT}|[ˈˌ#+.012])|.", re.DOTALL)
_SPELLED = re.compile(r"(.*?)(<[^<>\s]+>)")


def is_phone(symbol: str) -> bool:
    """False for a boundary, and for the spelling symbols `<o>`, `∅<e>` and `‹a›`."""
    return symbol not in BOUNDARIES and symbol[-1] not in ">›"


def alternatives(text: str) -> list[str]:
    """`wɪn(t)ə` -> [`wɪntə`, `wɪnə`]."""
    if "(" not in text:
        return [text]
    pieces = re.split(r"\(([^()]*)\)", text)
    if len(pieces) // 2 > MAX_OPTIONAL_PARTS:
        raise FstcError(f"{shortened(text)!r} has more than the limit of {MAX_OPTIONAL_PARTS} parts in brackets")
    choices = [(piece, "") if at % 2 else (piece,) for at, piece in enumerate(pieces)]
    return list(dict.fromkeys("".join(choice) for choice in product(*choices)))


def split(text: str, inventory: "Inventory", notation: str = "ipa") -> tuple[str, ...]:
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
    return _stress_on_vowels(symbols, inventory, text) if "ˈ" in symbols or "ˌ" in symbols else tuple(symbols)


def too_long(text: str) -> FstcError:
    return FstcError(f"{shortened(text)!r} is longer than the limit of {MAX_PHONES:,} phones")


def _is_stray_mark(token: str) -> bool:
    return token[0] not in "˔˕˖˗" and all(character in MARKS or character == ":" for character in token)


def _is_plain_phone(symbol: str) -> bool:
    return symbol not in "ˈˌ" and is_phone(symbol)


def _are_words(pieces: list[tuple[str, ...]], inventory: "Inventory") -> bool:
    """True if some piece has several phones and none is a lone consonant."""
    if all(len(piece) == 1 for piece in pieces):
        return False
    phones = [[symbol for symbol in piece if _is_plain_phone(symbol)] for piece in pieces]
    lone = any(len(piece) == 1 and not inventory.phone(piece[0]).syllabic for piece in phones)
    return not lone and any(len(piece) > 1 for piece in phones)


def _stress_on_vowels(symbols: list[str], inventory: "Inventory", text: str) -> tuple[str, ...]:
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
    return tuple(symbols)


@lru_cache(maxsize=65536)
def read_token(token: str, inventory: "Inventory", notation: str, alone: bool = False) -> tuple[str, ...]:
    """The symbols of a piece of text without spaces. Stress that has no vowel yet is a symbol of its own."""
    if token in BOUNDARIES or notation == VERBATIM:
        return (token,)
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
    whole = inventory.find(token)
    if whole and not (
        alone and whole.parts and inventory.phones and whole.symbol not in inventory and TIE not in token
    ):
        return (whole.symbol,) if whole.syllabic or not whole.stress else split_stress(whole.symbol)
    return _unspaced(token, inventory)


def _unspaced(token: str, inventory: "Inventory") -> tuple[str, ...]:
    segments: list[str] = []
    for at, piece in enumerate(_declared(inventory).split(token) if inventory.symbols else [token]):
        segments += [piece] if at % 2 else _segments(piece, token, inventory)
    symbols: list[str] = []
    at = 0
    while at < len(segments):
        segment, size = segments[at], 1
        if segment in STRESS_DIGITS:
            if not symbols or not is_phone(symbols[-1]) or not getattr(inventory.find(symbols[-1]), "syllabic", False):
                raise FstcError(f"the stress digit in {shortened(token)!r} must follow a vowel")
            symbols[-1] = STRESS_DIGITS[segment] + split_stress(symbols[-1])[1]
        elif segment in "ˈˌ" or segment in BOUNDARIES:
            symbols.append(segment)
        else:
            if segment[0] in _unit_starts(inventory):
                size = next((size for size in (3, 2) if _is_unit(segments[at : at + size], size, inventory)), 1)
            symbols.append(inventory.phone("".join(segments[at : at + size])).symbol)
        at += size
    return tuple(symbols)


@lru_cache(maxsize=64)
def _declared(inventory: "Inventory") -> re.Pattern[str]:
    return re.compile(f"({'|'.join(map(re.escape, sorted(inventory.symbols, key=len, reverse=True)))})")


@lru_cache(maxsize=64)
def _unit_starts(inventory: "Inventory") -> set[str]:
    """The characters with which a phone of several segments can begin."""
    listed = [phone for phone in map(inventory.phone, inventory.phones) if phone.parts]
    units = [text for phone in listed for text in (phone.letters, phone.symbol)] if inventory.phones else _USUAL_UNITS
    return {normalised(unit)[0] for unit in units}


def _is_unit(segments: list[str], size: int, inventory: "Inventory") -> bool:
    if len(segments) < size or not (inventory.phones or "".join([s[0] for s in segments]) in _USUAL_UNITS):
        return False
    phone = parse_phone("".join(segments))
    if not phone or len(phone.parts) != size:
        return False
    return not inventory.phones or phone.symbol in inventory or phone.letters in inventory


def _segments(piece: str, token: str, inventory: "Inventory") -> list[str]:
    text = normalised(piece)
    segments = _SEGMENT.findall(text)
    if "" in segments:
        at = len("".join(segments[: segments.index("")]))
        raise _not_ipa(text[at], token, at, inventory)
    return segments


def _not_ipa(character: str, token: str, at: int, inventory: "Inventory") -> FstcError:
    if inventory.symbols and token.isascii() and len(token) > 1 and not token.islower():
        return unknown("symbol", token, inventory.symbols)
    position = token.index(character) if character in token else at
    name = f"U+{ord(character):04X} {unicodedata.name(character, 'control character')}"
    if character in MARKS:
        hint = "a tie bar must stand between two letters" if character == TIE else "a diacritic must follow a letter"
    elif character in "()":
        hint = "brackets around an optional part give two forms, and one is wanted here"
    elif character in _LIKELY:
        hint = f"did you mean {_LIKELY[character]!r}?"
    elif character.isupper() and parse_phone(character.lower()):
        hint = f"did you mean {character.lower()!r}, or another notation?"
    else:
        hint = "it is not an IPA symbol"
    return FstcError(f"cannot read {character!r} ({name}) at character {position + 1} of {shortened(token)!r}; {hint}")
