"""Reads plain, CMUdict, Kaldi and MFA lexicons, and tables with a word and a phones column.

A file in Unisyn's format is told by its colons, and goes to a reader of its own.
"""

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from fstcompile.errors import FstcError, Place, Problems, shortened
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.io.kinds import is_unisyn, lexicon_header
from fstcompile.io.ledger import absolute
from fstcompile.lexicon.dialects import as_plain
from fstcompile.lexicon.doubts import Doubts, is_lower_case_arpabet
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.kaldi_folder import lexicon_file
from fstcompile.lexicon.rows import VARIANT, Batch, RowReader
from fstcompile.lexicon.unisyn import parse_unisyn
from fstcompile.phones.form_reader import FormReader
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.transcription import VERBATIM

_SAMPLE_ENTRIES = 200
_HEAD_CHARACTERS, _MOST_HEAD_CHARACTERS = 1 << 13, 1 << 17
_CERTAIN, _NO_SILENCES = np.array(1, np.float32), np.array("", object)


def read_lexicon(
    path: PathLike, *, inventory: Inventory = IPA, notation: str = "ipa", skip_bad: bool = False, verbatim: bool = False
) -> Lexicon:
    """A file, or the lexicon in a Kaldi dict directory. The options are those of `parse_lexicon`."""
    if os.path.isdir(path):
        path = lexicon_file(path)
    # Passed like this, with no `**`, the text has no other owner, and is freed before the entries are joined.
    lexicon = parse_lexicon(
        read_text(path, lexicon_header),
        label(path),
        inventory=inventory,
        notation=notation,
        skip_bad=skip_bad,
        verbatim=verbatim,
    )
    return replace(lexicon, file=absolute(path))


def parse_lexicon(
    text: str,
    source: str,
    *,
    inventory: Inventory = IPA,
    notation: str = "ipa",
    skip_bad: bool = False,
    verbatim: bool = False,
) -> Lexicon:
    """`inventory` gives declared symbols and spellings. Whether a phone belongs to it is not checked here."""
    if is_unisyn(text):
        return parse_unisyn(text, source, declared=inventory.symbols, skip_bad=skip_bad)
    text = as_plain(text)
    problems, found = Problems(skip_bad), Problems(skip=True)
    rows = RowReader(source, Doubts(inventory, notation, verbatim or notation == VERBATIM), found)
    reader, parts, words = None, [], list[str]()
    for batch in rows.batches(text):
        reader = reader or FormReader(inventory, VERBATIM if verbatim else _notation(batch, inventory, notation))
        part = _entries(batch, reader, source, found)
        words += part.words
        parts.append(replace(part, words=[]))
        problems.add(*sorted(found.skipped, key=lambda error: error.place or ()))
        found.skipped.clear()
        del batch, part  # before the next is made
    del text  # as large as all that is kept
    if not words and not problems.skipped:
        raise FstcError("the lexicon has no entries", Place(source))
    return Lexicon(
        source,
        _without_variant_numbers(words, rows.numbered),
        Forms.concatenate([part.forms for part in parts]),
        _joined(parts, [part.lines for part in parts], np.array(0)),
        _joined(parts, [part.probabilities for part in parts], _CERTAIN),
        problems.skipped,
        inventory=inventory,
        silences=_joined(parts, [part.silences for part in parts], _NO_SILENCES),
    )


def first_forms(text: str, inventory: Inventory, notation: str) -> list[tuple[str, str]]:
    """The words of the first lines that can be read, each with the text of its form."""
    rows, size = RowReader("", Doubts(inventory, notation, True), Problems(skip=True)), _HEAD_CHARACTERS
    while True:  # a long comment may stand first
        head = text if len(text) <= size else text[: text.rfind("\n", 0, size) + 1]
        batch = next(rows.batches(as_plain(head)))
        if len(batch.words) >= _SAMPLE_ENTRIES // 2 or size >= min(len(text), _MOST_HEAD_CHARACTERS):
            return list(zip(batch.words, batch.texts, strict=True))
        size *= 4


def _notation(first: Batch, inventory: Inventory, notation: str) -> str:
    sample = (text for at, text in enumerate(first.texts[:_SAMPLE_ENTRIES]) if at not in first.errors)
    return "arpabet" if notation == "ipa" and not inventory.symbols and is_lower_case_arpabet(sample) else notation


def _entries(batch: Batch, reader: FormReader, source: str, problems: Problems) -> Lexicon:
    """An entry for each form of each row that can be read."""
    forms, origins, errors = reader.read(batch.texts)
    for at, error in (errors | batch.errors).items():
        problems.add(FstcError(f"{shortened(batch.words[at])}: {error.cause}", Place(source, batch.lines[at])))
    if batch.errors:
        origins = np.arange(len(forms)) if origins is None else origins
        kept = np.flatnonzero(~np.isin(origins, list(batch.errors)))
        forms, origins = forms.take(kept), origins[kept]

    def column(values: Mapping[int, Any], missing: np.ndarray) -> np.ndarray | None:
        if not values:
            return None
        filled = np.full(len(batch.words), missing)
        filled[list(values)] = list(values.values())
        return filled[chosen]

    chosen = slice(None) if origins is None else origins
    words = batch.words if origins is None else [batch.words[at] for at in origins.tolist()]
    lines, probabilities = np.array(batch.lines, np.int32)[chosen], column(batch.probabilities, _CERTAIN)
    return Lexicon(source, words, forms, lines, probabilities, silences=column(batch.silences, _NO_SILENCES))


def _joined(parts: list[Lexicon], columns: list[np.ndarray | None], missing: np.ndarray) -> np.ndarray | None:
    """One column from that of each part, unless none has it."""
    if all(column is None for column in columns):
        return None
    return np.concatenate(
        [np.full(len(p.forms), missing) if c is None else c for p, c in zip(parts, columns, strict=True)]
    )


def _without_variant_numbers(words: list[str], numbered: set[str]) -> list[str]:
    """`read(2)` is a form of `read` if that is a headword too. `section 3(1)` is a headword of its own."""
    bases = {word: match[1] for word in numbered if (match := VARIANT.fullmatch(word)) and not match[1][-1].isdigit()}
    present = set(bases.values()).intersection(words) if bases else set()
    plain = {word: base for word, base in bases.items() if base in present}
    return list(map(plain.get, words, words)) if plain else words
