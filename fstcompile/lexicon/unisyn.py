"""Reads a lexicon in Unisyn's format, for users who hold its licence, as the keysymbols of the inventory `keyword`.

An entry is `word:variant:POS: pronunciation :morphology:frequency`, as in this invented one:
`grabs::VBZ: { g r * a b }> z > :{grab}>s>:7`.
"""

import re
from collections.abc import Container

import numpy as np

from fstcompile.errors import FstcError, Place, Problems, shortened
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms

VOWELS = {
    "i": "KIT", "e": "DRESS", "a": "TRAP", "ah": "BATH", "o": "LOT", "au": "CLOTH", "uh": "STRUT", "u": "FOOT",
    "ii": "FLEECE", "aa": "PALM", "oo": "THOUGHT", "uu": "GOOSE", "ou": "GOAT", "ei": "FACE", "ai": "PRICE",
    "oi": "CHOICE", "ow": "MOUTH", "ar": "START", "or": "NORTH", "our": "FORCE", "@@r": "NURSE", "ir": "NEAR",
    "eir": "SQUARE", "ur": "CURE", "@": "commA", "@r": "lettER", "iy": "happY",
    # Sets that only some accents keep apart join the one that they belong to in the others.
    "eh": "TRAP", "ao": "PASTA", "oa": "BATH", "ouw": "GOAT", "oul": "GOAT", "oou": "YOGURT", "ee": "FACE",
    "ae": "PRICE", "aai": "PRICE", "aer": "PRICE", "oir": "CHOICE", "owr": "MOUTH", "oow": "MOUTH", "er": "FERN",
    "iu": "GOOSE", "uul": "GOOSE", "iul": "GOOSE", "uw": "GOOSE", "iur": "CURE", "ie": "happY", "i@": "FLEECE commA",
}  # fmt: skip
CONSONANTS = {letter: letter for letter in "pbtdkfvszhmnlw"} | {
    "g": "ɡ", "ch": "tʃ", "jh": "dʒ", "th": "θ", "dh": "ð", "sh": "ʃ", "zh": "ʒ", "ng": "ŋ", "r": "ɹ", "y": "j",
    "hw": "WH", "x": "LOCH", "l!": "commA l", "m!": "commA m", "n!": "commA n", "ll": "l", "lw": "l",
    "?": "t", "t^": "t",
}  # fmt: skip

_FIELDS = 6
#: Square brackets are around what only some accents say. A capital and digits mark a vowel that some reduce, and `;`
#: one that some lengthen.
_MARKED = re.compile(r"\[?([^\[\]\d;]+)\d*;?\]?")
_BOUNDARY = re.compile(r"[{}<>=.]+")
#: Tertiary stress has no mark of its own.
_STRESSES = {"*": "ˈ", "~": "ˌ", "-": ""}
_BEFORE_YOD = {"t", "d", "n", "th", "s", "z", "l"}


def parse_unisyn(text: str, source: str, *, declared: Container[str] = (), skip_bad: bool = False) -> Lexicon:
    """A symbol that is `declared` stays as it is, so a grammar can take regional symbols that are not known here."""
    words, forms, lines, problems = [], [], [], Problems(skip_bad)
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.startswith(("#", ";;;")):
            continue
        fields = line.strip().split(":")
        try:
            if len(fields) != _FIELDS or not fields[0]:
                raise FstcError(f"a Unisyn entry has a word and {_FIELDS - 1} more fields, with colons between them")
            forms.append(_coding(fields[3].split(), declared))
        except FstcError as error:
            problems.add(FstcError(f"{shortened(fields[0])}: {error.cause}", Place(source, number)))
            continue
        words.append(fields[0])
        lines.append(number)
    return Lexicon(source, words, Forms.pack(forms), np.array(lines, np.int32), None, problems.skipped)


def _coding(tokens: list[str], declared: Container[str]) -> list[str]:
    """Roots and affixes are divided by `+`. Syllable breaks and the joints of bound morphemes go."""
    coding: list[str] = []
    stress, tokens = "", [token if token in declared else _unmarked(token) for token in tokens]
    for at, token in enumerate(tokens):
        if token in _STRESSES:
            stress = _STRESSES[token]
        elif _BOUNDARY.fullmatch(token):
            if token.strip("=.") and coding and coding[-1] != "+":
                coding.append("+")
        elif token in CONSONANTS:
            coding += _consonant(tokens, at).split()
        elif token in declared or token in VOWELS:
            coding += (stress + (token if token in declared else VOWELS[token])).split()
            stress = ""
        else:
            raise FstcError(f"no keysymbol for {shortened(token)!r}; declare it in the grammar's symbols, with a rule")
    if not coding:
        raise FstcError("the pronunciation is empty")
    return coding[:-1] if coding[-1] == "+" else coding


def _unmarked(token: str) -> str:
    """`[y]` -> `y`, `OU1` -> `ou`. What is no known symbol then stays as typed."""
    plain = found[1].lower() if (found := _MARKED.fullmatch(token)) else token
    return plain if plain in VOWELS or plain in CONSONANTS else token


def _consonant(tokens: list[str], at: int) -> str:
    """Unisyn has one r and one y, where the keyword lexicon has key consonants too."""
    if tokens[at] not in ("r", "y"):
        return CONSONANTS[tokens[at]]
    after = next((token for token in tokens[at + 1 : at + 5] if token not in _STRESSES and token.strip("=.")), "}")
    if tokens[at] == "r":
        return "caR" if _BOUNDARY.fullmatch(after) or (after in CONSONANTS and "!" not in after) else "ɹ"
    return "YOD" if at and tokens[at - 1] in _BEFORE_YOD and VOWELS.get(after) in ("GOOSE", "CURE") else "j"
