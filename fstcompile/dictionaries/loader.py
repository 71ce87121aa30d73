"""The one way from a user's file to a lexicon in a grammar's phones.

A file that is in those phones already is only parsed. Any other is read through a mapping, and kept in the cache.
"""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from fstcompile.dictionaries.names import read_names
from fstcompile.dictionaries.stored import Arrays, packed, unpacked
from fstcompile.dictionaries.symbols import NON_SPEECH, Survey, read_symbols, survey, symbols_of_lexicon
from fstcompile.dictionaries.target import Target, has_stress
from fstcompile.errors import FstcError, Place, Problems, located
from fstcompile.io import cache
from fstcompile.io.files import PathLike, is_file, label, read_text
from fstcompile.io.kinds import is_unisyn, lexicon_header
from fstcompile.io.ledger import absolute
from fstcompile.io.progress import notify
from fstcompile.lexicon.dialects import lost_output_symbol
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.kaldi_folder import LEXICON_FILES, lexicon_file, phone_lists
from fstcompile.lexicon.reader import parse_lexicon
from fstcompile.phones.phone import split_stress
from fstcompile.phones.transcription import is_phone

#: The files of a saved reading.
NAMES_FILE, READING_FILE, WRITING_FILE = "symbols.yaml", "read.yaml", "write.yaml"
#: A file with a greater share of symbols that mean nothing is in some other notation, and has no mere slips.
_SLIPS = 0.05
_CODE = ("io", "phones", "lexicon", "notation", "grammar", "compiler", "runtime", "recipes", "dictionaries")


@dataclass(frozen=True)
class Dictionary:
    """`Dictionary(path, reading)` is a lexicon with a reading that `fstc symbols` saved. Use it in place of a path."""

    path: PathLike
    reading: PathLike

    def __fspath__(self) -> str:
        return os.fspath(self.path)


def read_dictionary(
    path: PathLike, target: Target, *, notation: str = "ipa", skip_bad: bool = False, lenient: bool = False
) -> Lexicon:
    """A file, or the lexicon in a Kaldi dict directory. With `lenient`, any sound is read as its nearest phone."""
    names, rules, way_back = _saved_files(path)
    path = lexicon_file(path) if os.path.isdir(path) else os.fspath(path)
    text, source, file = read_text(path, lexicon_header), label(path), absolute(path)
    if lost := lost_output_symbol(text):
        notify(f"{source}: output symbols that are not their word, as in {lost}, are not kept")
    aliases = read_names(names) if names else {}
    seen = survey(text, target.cutting, notation, aliases)
    may_be_plain = is_unisyn(text) or not (names or rules or way_back or phone_lists(file))
    if may_be_plain and (plain := _plain(text, source, seen, target, skip_bad)) is not None:
        return replace(plain, file=file)

    def make() -> tuple[object, Arrays]:
        from fstcompile.dictionaries.reading import read_as_phones

        with located(Place(source)):
            symbols = read_symbols(text, source, file, seen, notation, Problems(skip_bad), target)
            return packed(read_as_phones(symbols, target, rules, lenient=lenient))

    beside = file if os.path.basename(file) in LEXICON_FILES else ""
    about = repr((target.version(), notation, skip_bad, lenient, aliases, rules and rules.absolute(), beside))
    made = cache.made(cache.digest("dictionary", cache.code_digest(*_CODE), about, text), make)
    lexicon = unpacked(made.value, made.arrays, source)
    assert lexicon.typed
    typed = replace(lexicon.typed, way_back=absolute(way_back) if way_back else "")
    return replace(lexicon, file=file, inventory=target.own, typed=typed)


def read_loaded(lexicon: Lexicon, target: Target, *, lenient: bool = False) -> Lexicon:
    """As `read_dictionary`, for a lexicon that was loaded with no grammar. With `lenient`, any gains `typed`."""
    if lexicon.typed.is_read if lexicon.typed else not (lenient or (lexicon.file and not _fits(lexicon, target))):
        return lexicon
    from fstcompile.dictionaries.reading import read_as_phones

    read = read_as_phones(symbols_of_lexicon(lexicon, target.cutting), target, None, lenient=lenient)
    return replace(read, inventory=target.own)


def _saved_files(path: PathLike) -> list[Path | None]:
    if not isinstance(path, Dictionary):
        return [None] * 3
    files = [Path(path.reading, name) for name in (NAMES_FILE, READING_FILE, WRITING_FILE)]
    if not any(map(is_file, files)):
        cause = (
            f"this must be a folder with {READING_FILE}, {WRITING_FILE} or {NAMES_FILE}; `fstc symbols -o` writes one"
        )
        raise FstcError(cause, Place(label(path.reading)))
    return [file if is_file(file) else None for file in files]


def _plain(text: str, source: str, seen: Survey, target: Target, skip_bad: bool) -> Lexicon | None:
    """The lexicon, if the file needs no mapping."""
    if is_unisyn(text):
        return parse_lexicon(text, source, inventory=target.own, skip_bad=skip_bad)
    if not _looks_plain(seen, target):
        return None
    try:
        lexicon = parse_lexicon(text, source, inventory=target.own, skip_bad=skip_bad)
    except FstcError as error:
        if _is_of_noise(error):
            return None
        raise
    is_plain = _fits(lexicon, target, spaced=seen.is_spaced) and not any(map(_is_of_noise, lexicon.skipped))
    return lexicon if is_plain else None


def _looks_plain(seen: Survey, target: Target) -> bool:
    """Whether the first entries are IPA with no phone that the grammar lacks."""
    names, counts, inventory = seen.names, seen.counts(), target.inventory
    if names.notation != "ipa" or (
        seen.is_spaced and len(counts) > 20 and names.misses(counts) > _SLIPS * counts.total()
    ):
        return False
    for sounds in map(names.sounds, filter(names.knows, counts)):
        if not sounds or not (inventory.open or all(sound in inventory or not is_phone(sound) for sound in sounds)):
            return False
    return True


def _fits(lexicon: Lexicon, target: Target, *, spaced: bool = True) -> bool:
    """Whether the phones are the grammar's, and no model depends on their being just these."""
    phones, inventory = list(filter(is_phone, lexicon.forms.used_symbols().values())), target.inventory
    if not (inventory.open or all(phone in inventory for phone in phones)):
        return False
    if has_stress(phones) or not spaced or not target.is_grammar:
        return True
    if any(split_stress(phone)[1] in inventory.symbols for phone in phones):
        return True
    return lexicon.probabilities is None and not target.wants_stress("ipa")


def _is_of_noise(error: FstcError) -> bool:
    return bool(NON_SPEECH.fullmatch(error.cause.partition(": ")[0]))
