"""Reads plain, CMUdict, Kaldi and MFA lexicons, and tables with a word and a phones column.

They differ only in what stands between the word and its phones, so one reader takes them all.
A file in Unisyn's format is told by its colons, and goes to a reader of its own.
"""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np

from fstcompile.errors import FstcError, Place, shortened
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.io.ledger import absolute
from fstcompile.io.tables import HEADER_SEARCH_LINES, cells, find_header
from fstcompile.lexicon.entries import MAX_WORD_LENGTH, Lexicon
from fstcompile.lexicon.unisyn import is_unisyn, parse_unisyn
from fstcompile.phones.alphabets import FROM_ARPABET
from fstcompile.phones.forms import FormReader, Forms
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.transcription import VERBATIM

PHONE_COLUMNS = ("phones", "pronunciation", "canonical", "transcription", "ipa", "phonemes")

_BATCH_CHARACTERS = 1 << 20
_SAMPLE_LINES = 200
_NUMBER = r"(?:\d+[.,]?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBERS = re.compile(rf"({_NUMBER})(?:\s+{_NUMBER}){{0,3}}\s+(?=\S)")
#: A digit is a phone in X-SAMPA, so there a number needs a decimal point or a column of its own.
_XSAMPA_NUMBER = rf"(?:\d+\.\d+\s+|{_NUMBER}\t\s*)"
_XSAMPA_NUMBERS = re.compile(rf"(?=({_NUMBER})){_XSAMPA_NUMBER}{{1,4}}(?=\S)")
_VARIANT = re.compile(r"(?<=.)\(\d+\)$")


class _Layout(NamedTuple):
    separator: str | None
    """None for any white space."""
    header: int = -1
    columns: tuple[int, int] | None = None


def read_lexicon(path: PathLike, **options: Any) -> Lexicon:
    """A file, or the lexicon in a Kaldi dict directory. The options are those of `parse_lexicon`."""
    if os.path.isdir(path):
        files = [file for name in ("lexiconp.txt", "lexicon.txt") if os.path.isfile(file := os.path.join(path, name))]
        if not files:
            raise FstcError("the folder has no lexiconp.txt or lexicon.txt", Place(label(path)))
        path = files[0]
    return replace(parse_lexicon(read_text(path), label(path), **options), file=absolute(path))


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
    batches = _batches(text)
    first = next(batches)
    layout = _layout(first)
    if notation == "ipa" and not inventory.symbols and _is_lower_case_arpabet(first):
        notation = "arpabet"
    reader = FormReader(inventory, VERBATIM if verbatim else notation)
    words: list[str] = []
    forms, lines, probabilities, silences, errors = [], [], [], [], []
    start = 1
    for batch in chain([first], batches):
        rows = _Rows(source, layout, reader, notation)
        rows.read(islice(enumerate(batch, start), max(0, layout.header + 2 - start), None))
        start += len(batch)
        reading = reader.read(rows.texts)
        for at, error in reading.errors.items():
            rows.errors.append(FstcError(f"{shortened(rows.words[at])}: {error.cause}", Place(source, rows.lines[at])))
        errors += sorted(rows.errors, key=lambda error: error.place or ())
        if errors and not skip_bad:
            raise errors[0]
        origins = slice(None) if reading.origins is None else reading.origins
        words += rows.words if reading.origins is None else [rows.words[at] for at in reading.origins.tolist()]
        forms.append(reading.forms)
        lines.append(np.array(rows.lines, np.int32)[origins])
        weights = np.full(len(rows.words), np.nan, np.float32)
        weights[list(rows.probabilities)] = list(rows.probabilities.values())
        probabilities.append(weights[origins])
        further = np.full(len(rows.words), "", object)
        further[list(rows.silences)] = list(rows.silences.values())
        silences.append(further[origins])
    del text  # as large as all that is kept
    if not words and not errors:
        raise FstcError("the lexicon has no entries", Place(source))
    given = np.concatenate(probabilities)
    weights_or_none = None if np.isnan(given).all() else np.nan_to_num(given, nan=1.0)
    numbers = np.concatenate(silences) if any(batch.any() for batch in silences) else None
    return Lexicon(
        source,
        words,
        Forms.concatenate(forms),
        np.concatenate(lines),
        weights_or_none,
        errors,
        inventory=inventory,
        silences=numbers,
    )


def _batches(text: str) -> Iterator[list[str]]:
    start = 0
    while (stop := text.find("\n", start + _BATCH_CHARACTERS)) >= 0:
        yield text[start:stop].split("\n")
        start = stop + 1
    yield text[start:].split("\n")


def _is_comment(line: str) -> bool:
    return line.startswith((";;;", "# ")) or line == "#"


def _sample(lines: list[str]) -> list[str]:
    return list(islice((line for line in lines if line.strip() and not _is_comment(line)), _SAMPLE_LINES))


def _layout(lines: list[str]) -> _Layout:
    for name in PHONE_COLUMNS:
        if found := find_header(lines[:HEADER_SEARCH_LINES], ("word", name)):
            header, separator, names = found
            return _Layout(separator, header, (names.index("word"), names.index(name)))
    sample = _sample(lines)
    for separator in "\t,;|":
        if 2 * sum(separator in line.rstrip().partition(" #")[0][separator != "\t" :] for line in sample) >= max(
            len(sample), 1
        ):
            return _Layout(separator)
    return _Layout(None)


def _is_lower_case_arpabet(lines: list[str]) -> bool:
    tokens = {token for line in _sample(lines) for token in line.split("\t")[-1].split()[1:] if token[0].isalpha()}
    known = all(token.upper() in FROM_ARPABET for token in tokens)
    return known and any(len(token) > 1 and token.islower() and IPA.find(token) is None for token in tokens)


class _Rows:
    """The words, phone texts and numbers of one batch of lines."""

    def __init__(self, source: str, layout: _Layout, reader: FormReader, notation: str) -> None:
        self.source, self.layout, self.reader, self.notation = source, layout, reader, notation
        self.words: list[str] = []
        self.texts: list[str] = []
        self.lines: list[int] = []
        self.probabilities: dict[int, float] = {}
        self.silences: dict[int, str] = {}
        self.errors: list[FstcError] = []

    def read(self, lines: Iterable[tuple[int, str]]) -> None:
        separator = self.layout.separator or " "
        usual = self.layout.columns is None and separator in "\t "
        for number, line in lines:
            word, _, text = line.partition(separator)
            # Most lines need no more than this, and the checks in `_entry` would double the time.
            if not (usual and word.isalpha() and len(word) < 99 and text[:1] > "9" and "\t" not in text and "#" not in text):  # noqa: E501  # fmt: skip
                try:
                    word, text = self._entry(line)
                except FstcError as error:
                    self.errors.append(FstcError(error.cause, Place(self.source, number)))
                    continue
                if not word:
                    continue
            self.words.append(word)
            self.texts.append(text)
            self.lines.append(number)

    def _entry(self, line: str) -> tuple[str, str]:
        """The word and its phones. Both are empty for a comment or an empty row."""
        line = line.strip(" \xa0")
        if _is_comment(line) or not line.strip(f" \t{self.layout.separator or ''}"):
            return "", ""
        word, text = self._split(line)
        head, mark, _ = text.partition(" #")
        if mark and ("\t" not in line or head.split()[-1] in FROM_ARPABET):
            text = head
        numbers = (_XSAMPA_NUMBERS if self.notation == "xsampa" else _NUMBERS).match(text)
        if numbers:
            text = text[numbers.end() :]
        if not word or not text:
            hint = "" if self.words else "; a title must begin with ;;;"
            raise FstcError(f"{shortened(line.strip())!r} has no {'phones' if word else 'word'}{hint}")
        if "\t" in text:
            if self.layout.separator != "\t" or all(" " not in cell.strip() for cell in text.split("\t")):
                self._require_single_phones(text, f"{shortened(word)!r} has further columns; name them in a header")
            else:
                raise FstcError(f"{shortened(word)!r} has further columns; add a header that names word and phones")
        if len(word) > MAX_WORD_LENGTH:
            raise FstcError(f"the word {shortened(word)!r} is longer than the limit of {MAX_WORD_LENGTH:,} characters")
        if numbers:
            self.probabilities[len(self.words)] = float(numbers[1].replace(",", "."))
            if len(further := numbers[0].split()[1:]) == 3:
                self.silences[len(self.words)] = "\t".join(further)
        return _VARIANT.sub("", word), text

    def _split(self, line: str) -> tuple[str, str]:
        separator, _, columns = self.layout
        if "\t" in line.strip() and not columns:
            separator = "\t"
        if separator and (columns or separator in line):
            row = cells(line, separator)
            if columns:
                row += [""] * max(columns)
                return row[columns[0]], row[columns[1]]
            word, *rest = [cell for cell in row if cell] or [""]
            if not rest and not row[0]:
                return "", word
            return word, "\t".join(rest)
        word, *rest = line.split(None, 1) or [""]
        if separator and rest:
            problem = f"{shortened(line)!r} has no {'tab' if separator.isspace() else separator} after its word"
            self._require_single_phones(rest[0].partition(" #")[0], f"{problem}; a title must begin with ;;;")
        return word, "".join(rest).strip()

    def _require_single_phones(self, text: str, problem: str) -> None:
        """Where the layout leaves a line in doubt, it is an entry only if each further token is one phone."""
        try:
            if all(len(self.reader.inventory.split(token, self.reader.notation)) == 1 for token in text.split()):
                return
        except FstcError:
            pass
        raise FstcError(problem)
