"""Reads a spelling table: the sounds that each group of letters can have."""

import unicodedata
from pathlib import Path

from fstcompile.errors import FstcError, located
from fstcompile.grammar.schema import SpellingFile
from fstcompile.io.documents import read_document
from fstcompile.io.files import GRAMMARS
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import split_stress

SPELLINGS = GRAMMARS / "spelling"


def read_spelling(path: Path, inventory: Inventory) -> dict[str, list[list[str]]]:
    """`x: k s, ∅` -> {"x": [["k", "s"], []]}."""
    document = read_document(path)
    table = {}
    for letters, sounds in document.validated(SpellingFile).letters.items():
        with located(document.place("letters", letters)):
            if not letters.isalpha():
                raise FstcError(f"{letters!r} is not a group of letters")
            table[unicodedata.normalize("NFC", letters.lower())] = [
                [split_stress(inventory.phone(phone).symbol)[1] for phone in sound.split() if phone != "∅"]
                for sound in sounds.split(",")
                if sound.strip()
            ]
    return table
