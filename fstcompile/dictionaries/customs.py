"""The ways in which a language's dictionaries write its phones: the table `dictionaries.tsv` in its folder."""

from pathlib import Path

from fstcompile.dictionaries.names import SILENT
from fstcompile.errors import located
from fstcompile.io.files import is_file
from fstcompile.io.tables import read_table
from fstcompile.lexicon.typed import Phones
from fstcompile.phones.inventory import IPA, Inventory

FILE = "dictionaries.tsv"
#: Before a row's sounds, this says that it holds only at the start of a word.
START = "^"

Customs = dict[Phones, list[Phones]]
"""For some sounds, their readings with the usual one first."""


def read_customs(folder: Path | None, inventory: Inventory) -> tuple[Customs, Customs]:
    """The readings that the inventory has the phones for, and the further ones that only a coded lexicon needs."""
    if folder is None or not is_file(folder / FILE):
        return {}, {}
    table = read_table(folder / FILE, ("sounds", "readings", "coded"))

    def readings(cell: str) -> list[Phones]:
        every = (text.replace(SILENT, "").split() for text in cell.split(",") if text.strip())
        return [tuple(inventory.phone(p).symbol for p in own) for own in every if all(p in inventory for p in own)]

    usual, coded = {}, {}
    for row, text in enumerate(table["sounds"]):
        with located(table.place(row)):
            sounds = tuple(sound if sound == START else IPA.phone(sound).symbol for sound in text.split())
        usual[sounds], coded[sounds] = readings(table["readings"][row]), readings(table["coded"][row])
    return {s: own for s, own in usual.items() if own}, {s: own for s, own in coded.items() if own}
