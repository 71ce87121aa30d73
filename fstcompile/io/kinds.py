"""Tells what a file holds, for the commands and readers that take more than one kind."""

import os
import re
from pathlib import Path

from fstcompile.io.files import PathLike, is_file, read_text
from fstcompile.io.tables import Header, find_header

OBSERVATIONS, RECORDINGS, OTHER = "observations", "recordings", "other"

OBSERVATION_COLUMNS = ("word", "observed")
#: What may head the forms of a lexicon, and a list of forms.
PHONE_COLUMNS = ("phones", "pronunciation", "canonical", "transcription", "ipa", "phonemes")
FORM_COLUMNS = ("heard", "observed", "phones")

_SAMPLE_CHARACTERS = 10_000
_SEPARATOR = re.compile(r"[\t,;]|\|(?!\\)")  # a bar and a backslash are a click in X-SAMPA
_UNISYN_ENTRY = re.compile(r"^[^\s:]+:[^:\t\n]*:[^:\t\n]*:[^:\n]*\{[^:\n]*:[^:\n]*:", re.MULTILINE)


def kind_of_file(path: PathLike) -> str:
    """By its header. A TextGrid is observations, and so is a folder that is not Kaldi's. Call it inside `watching`."""
    if os.path.isdir(path):
        return OTHER if any(Path(path).glob("lexicon*.txt")) else OBSERVATIONS
    if path != "-" and not is_file(path):
        return OTHER
    text = read_text(path, lambda sheet: _kind_of_table(sheet) != OTHER or lexicon_header(sheet))
    return OBSERVATIONS if is_textgrid(path, text) else _kind_of_table(text)


def _kind_of_table(text: str) -> str:
    if find_header(text, OBSERVATION_COLUMNS):
        return OBSERVATIONS
    return RECORDINGS if find_header(text, ["audio"]) else OTHER


def is_textgrid(path: PathLike, text: str) -> bool:
    """By its name or, as from a pipe, by its first words."""
    return Path(path).suffix.lower() == ".textgrid" or text.startswith(('File type = "ooTextFile', '"Praat chron'))


def is_unisyn(text: str) -> bool:
    return bool(_UNISYN_ENTRY.search(text, 0, _SAMPLE_CHARACTERS))


def lexicon_header(text: str) -> Header | None:
    return find_header(text, *(("word", name) for name in PHONE_COLUMNS))


def forms_header(text: str) -> Header | None:
    return find_header(text, *([name] for name in FORM_COLUMNS))


def has_columns(line: str) -> bool:
    """Whether a line of a lexicon or of a list of forms has more than a form. Empty cells at its ends do not count."""
    return bool(_SEPARATOR.search(line.strip(" \t,;")))
