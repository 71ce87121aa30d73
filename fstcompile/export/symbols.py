"""How each symbol of a dictionary is read, and the two mappings as files that a user can edit."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fstcompile.dictionaries.loader import NAMES_FILE, READING_FILE, WRITING_FILE
from fstcompile.dictionaries.report import text_of
from fstcompile.dictionaries.rules import reading_grammar
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError
from fstcompile.grammar.writer import grammar_text
from fstcompile.io.files import PathLike
from fstcompile.io.folders import write_folder
from fstcompile.io.ledger import Derived, protect, remembers_inputs
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.typed import Typed
from fstcompile.phones.alphabets import NOTATIONS
from fstcompile.phones.phone import split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.contrasts import Contrasts
from fstcompile.phonesets.own_dictionary import OwnDictionary
from fstcompile.phonesets.tracing import Tracing

UNSURE = "?"
_NAMES_COMMENT = "The IPA of the dictionary's symbols that are not IPA, such as `oh: ɒ`. ∅ is for one with no sound."


class SymbolReading(NamedTuple):
    symbols: str
    """As typed. Several may be read together."""
    sounds: str
    """In IPA."""
    read_as: str
    """The grammar's phones, `∅`, or `?` if there is no sure reading."""
    times: int
    example: str


@dataclass(frozen=True)
class DictionarySymbols(Derived):
    readings: list[SymbolReading]
    notation: str
    files: dict[str, str]
    """The text of each file that `save` writes."""
    skipped: list[FstcError]
    """The entries that could not be cut into symbols, or have one that means nothing."""

    def summary(self) -> str:
        symbols = {symbol for row in self.readings for symbol in row.symbols.split()}
        unsure = dict.fromkeys(row.symbols for row in self.readings if row.read_as == UNSURE)
        return f"{len(symbols)} symbols, read as {self.notation}" + (
            f"; no sure reading: {', '.join(unsure)}" if unsure else ""
        )

    def save(self, folder: PathLike) -> None:
        """Write the files that `--reading` and `Dictionary` take."""
        for name in self.files:
            protect(f"{folder}/{name}", self.made_from)
        write_folder(folder, ((name, [text.encode()]) for name, text in self.files.items()))


@remembers_inputs
def dictionary_symbols(
    grammar: PathLike | Grammar, lexicon: PathLike | Lexicon, *, notation: str = "ipa"
) -> DictionarySymbols:
    """Show how a grammar reads each symbol of a dictionary.

    What it cannot read is listed, and is no error.
    """
    grammar = load(grammar)
    read = grammar.lexicon(lexicon, notation=notation, skip_bad=True)
    read = read if read.typed and read.typed.is_read else grammar.lexicon(read, lenient=True)
    assert read.typed
    if not len(read):
        raise read.skipped[0]
    typed, own = read.typed, OwnDictionary(read, grammar.inventory)
    sounds = dict.fromkeys(split_stress(s)[1] for own in typed.sounds.values() for s in own if is_phone(s))
    back = own.phone_set
    files = {
        NAMES_FILE: grammar_text({"aliases": _aliases(typed)}, _NAMES_COMMENT),
        READING_FILE: typed.rules or reading_grammar([], sounds, grammar.inventory),
        WRITING_FILE: Contrasts(grammar, Tracing(grammar, back.inventory).symbols, back, own.reads).mapping.text,
    }
    return DictionarySymbols(_readings(read, typed), typed.notation, files, read.skipped)


def _aliases(typed: Typed) -> dict[str, str]:
    """A stress mark before a name is read as that, so it needs no row."""
    aliases = {}
    for symbol, sounds in typed.sounds.items() if typed.notation not in NOTATIONS else ():
        stress, name = split_stress(symbol)
        if name != (text := text_of(sounds).removeprefix(stress)):
            aliases[name] = text
    return dict(sorted(aliases.items()))


def _readings(lexicon: Lexicon, typed: Typed) -> list[SymbolReading]:
    """Sorted by symbol, with the commonest reading of each first. Stress marks are left out."""
    labels, firsts, counts = np.unique(typed.forms.labels, return_index=True, return_counts=True)
    times, examples = Counter[tuple[str, str, str]](), dict[tuple[str, str, str], str]()
    for label, entry, count in zip(labels.tolist(), typed.forms.owners(firsts).tolist(), counts.tolist(), strict=True):
        piece = typed.pieces[label]
        sides = piece.symbols, typed.sounds_of(piece), piece.phones
        symbols, sounds, phones = (text_of(tuple(split_stress(s)[1] or s for s in side)) for side in sides)
        row = symbols, sounds, phones if typed.is_sure(piece) else UNSURE
        times[row] += count
        examples.setdefault(row, lexicon.words[entry])
    rows = (SymbolReading(*row, count, examples[row]) for row, count in times.most_common())
    return sorted(rows, key=lambda row: row.symbols)
