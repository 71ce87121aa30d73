"""The feature table: base letters, and what each diacritic does to them.

`letters.tsv` describes a letter in the terms of the IPA chart, and `terms.tsv` turns each term into binary features.
`marks.tsv` lists the diacritics in the order in which they are written. Each adds its own name as a feature, so
that [d̥] and [t] stay apart although both are voiceless. Its last column says on which phones a mark is mere detail,
which an inventory that never writes it may ignore.
"""

from pathlib import Path
from typing import NamedTuple

#: The features that tell base letters apart, and length.
FEATURES = (
    *("syllabic", "consonantal", "sonorant", "continuant", "delayed", "approximant", "tap", "trill", "nasal"),
    *("lateral", "strident", "rhotic", "click", "voice", "spread", "constricted"),
    *("labial", "round", "labiodental", "coronal", "anterior", "distributed", "dorsal", "radical"),
    *("high", "low", "front", "back", "tense", "reduced", "raised", "velarised", "long"),
)
STRESS_FEATURES = {"": (), "ˈ": ("stress", "primary"), "ˌ": ("stress", "secondary")}

#: Sets of features that agree as one, as in `[αplace]`.
GROUPS = {
    "place": ("labial", "labiodental", "coronal", "anterior", "distributed", "dorsal", "radical", "high", "low", "front", "back"),  # noqa: E501
    "height": ("high", "low", "tense", "raised", "reduced"),
    "backness": ("front", "back"),
    "laryngeal": ("voice", "spread", "constricted"),
}  # fmt: skip

#: Other names that handbooks use.
SYNONYMS = {
    **{"syl": "syllabic", "cons": "consonantal", "son": "sonorant", "cont": "continuant", "delrel": "delayed"},
    **{"approx": "approximant", "nas": "nasal", "lat": "lateral", "strid": "strident", "voi": "voice"},
    **{"voiced": "voice", "sg": "spread", "cg": "constricted", "lab": "labial", "rounded": "round", "cor": "coronal"},
    **{"ant": "anterior", "distr": "distributed", "dor": "dorsal", "hi": "high", "lo": "low", "stressed": "stress"},
    **{"stop": "plosive", "flap": "tap", "atr": "tense"},
}


class Letter(NamedTuple):
    terms: frozenset[str]
    features: frozenset[str]


class Mark(NamedTuple):
    character: str
    name: str
    effect: str
    detail: str
    """Where the mark is mere detail: on `any` phone, on those with a feature such as `-voice`, or nowhere."""
    rank: int


def grouped(name: str) -> tuple[str, ...]:
    """The features that agree as one under a name: those of a group, or several that it lists. One feature has none."""
    return tuple(f for part in name.split() for f in GROUPS.get(part, (part,))) if " " in name else GROUPS.get(name, ())


def changed(features: frozenset[str], effect: str) -> frozenset[str]:
    """The features after an effect such as `+nasal -voice`."""
    for change in effect.split():
        features = features | {change[1:]} if change[0] == "+" else features - {change[1:]}
    return features


def data_rows(name: str) -> list[list[str]]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [[*line.split("\t"), "", ""] for line in lines[1:]]


def _letter(description: str, further: str) -> Letter:
    terms = frozenset(description.split())
    effect = " ".join(effect for term, effect in TERMS.items() if term in terms)
    return Letter(terms, changed(frozenset(), f"{effect} {further}"))


TERMS = {row[0]: row[1] for row in data_rows("terms.tsv")}
LETTERS = {row[0]: _letter(row[1], row[2]) for row in data_rows("letters.tsv")}
MARKS = {
    chr(int(code, 16)): Mark(chr(int(row[0].split()[0], 16)), row[1], row[2], row[3], rank)
    for rank, row in enumerate(data_rows("marks.tsv"))
    for code in row[0].split()
}
#: Letters that are one phone in unspaced text, where no inventory says otherwise.
USUAL_UNITS = frozenset(row[0] for row in data_rows("units.tsv"))

#: Every name that may stand in a feature bundle.
NAMES = frozenset((*FEATURES, *TERMS, *(mark.name for mark in MARKS.values()))) | {
    "stress",
    "primary",
    "secondary",
    "tone",
    "diphthong",
    "affricate",
}
