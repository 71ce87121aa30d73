"""Finds the tables and TextGrids behind some paths, and names the speaker of each that does not name its own."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from glob import glob
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from fstcompile.errors import FstcError, Place, Problems
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.io.kinds import OBSERVATION_COLUMNS, is_textgrid
from fstcompile.io.progress import notify
from fstcompile.io.tables import Table, find_header, parse_table, with_speakers
from fstcompile.observed.textgrids import parse_textgrid

#: The last two cannot be read. They are here so that the speaker in such a file is an error, and is not lost.
_SUFFIXES = (".textgrid", ".tsv", ".csv", ".txt", ".xlsx", ".xls", ".ods")
_DATE = re.compile(r"(19|20)\d\d([-_.]\d\d){0,2}")


class _File(NamedTuple):
    table: Table
    route: tuple[str, ...]
    """The subfolders that lead to it, and then its name without the suffix."""
    is_textgrid: bool


def read_sources(paths: Sequence[PathLike], problems: Problems) -> list[Table]:
    """A table for each file. Only a table that comes alone may be left with no speaker."""
    files = [file for path in paths for file in _files(path, problems)]
    unnamed = [at for at, file in enumerate(files) if _lacks_speaker(file) and (file.is_textgrid or len(files) > 1)]
    tables = [file.table for file in files]
    for at, speaker in zip(unnamed, _speakers([files[at] for at in unnamed]), strict=True):
        own = tables[at].columns.get("speaker", [""] * len(tables[at]))
        tables[at] = replace(tables[at], columns=tables[at].columns | {"speaker": [name or speaker for name in own]})
    _check_no_copies(tables)
    return tables


def _lacks_speaker(file: _File) -> bool:
    named = file.table.columns.get("speaker", [])
    return not all(named) if file.is_textgrid else not any(named)


def _files(path: PathLike, problems: Problems) -> Iterator[_File]:
    if not os.path.isdir(path):
        yield _parsed(path, _text(path), (Path(label(path)).stem,), problems)
        return
    found = _contents(Path(path))
    has_textgrids = any(name.suffix.lower() == ".textgrid" for name in found)
    used = 0
    for name in found:
        text = _text(file := Path(path, name))
        if is_textgrid(file, text) or not _is_companion(file, text, has_textgrids):
            used += 1
            yield _parsed(file, text, (*name.parent.parts, name.stem), problems)
        elif name.suffix.lower() != ".txt":
            notify(f"passed over {file}, which has no columns word and observed")
    if not used:
        cause = "the folder has no TextGrid, and no table with the columns word and observed"
        raise FstcError(cause, Place(label(path)))


def _contents(folder: Path) -> list[Path]:
    """The files below a folder, through links too, each once. Hidden files and Excel's locks do not count."""
    names: dict[str, Path] = {}
    for name in sorted(map(Path, glob("**", root_dir=folder, recursive=True))):
        if name.suffix.lower() in _SUFFIXES and not name.name.startswith("~$") and not (folder / name).is_dir():
            names.setdefault(os.path.realpath(folder / name), name)
    return list(names.values())


def _is_companion(path: Path, text: str, has_textgrids: bool) -> bool:
    """Whether a file in a folder of observations is something else: a transcript, or a list of speakers or sounds."""
    if find_header(text, ["observed"], ["word", "speaker"]):
        return False
    if path.suffix.lower() == ".txt":
        return True
    return not find_header(text, ["word"]) and (has_textgrids or bool(find_header(text, ["speaker"], ["audio"])))


def _text(path: PathLike) -> str:
    return read_text(path, lambda sheet: find_header(sheet, OBSERVATION_COLUMNS))


def _parsed(path: PathLike, text: str, route: tuple[str, ...], problems: Problems) -> _File:
    if is_textgrid(path, text):
        return _File(parse_textgrid(text, label(path), problems), route, True)
    if not find_header(text, OBSERVATION_COLUMNS) and find_header(text, ["audio"]):
        cause = "this lists recordings, not transcriptions; run `fstc align` on it, and give the table that results"
        raise FstcError(cause, Place(label(path)))
    return _File(with_speakers(parse_table(text, OBSERVATION_COLUMNS, label(path), problems)), route, False)


def _speakers(files: list[_File]) -> list[str]:
    """A file's subfolder, as in the Montreal Forced Aligner's corpora, or else its own name."""
    routes = [file.route for file in files]
    homes = [Path(file.table.source).absolute().parent for file in files]
    loose = {(route, home) for route, home in zip(routes, homes, strict=True) if len(route) == 1}
    if len(loose) > len({route for route, _ in loose}):  # as with anna/1.TextGrid and jens/1.TextGrid
        routes = [route if route[1:] else (home.name, *route) for route, home in zip(routes, homes, strict=True)]
    nested = [route for route in routes if route[1:]]
    if all(_DATE.fullmatch(folder) and folder not in name and name[0].isalpha() for folder, name, *_ in nested):
        routes = [route[1:] or route for route in routes]
    _check_not_groups(files, routes)
    return [unquote(route[0]) for route in routes]


def _check_not_groups(files: list[_File], routes: list[tuple[str, ...]]) -> None:
    """`german/anna` and `german/jens` may be two speakers, or two recordings of one. Neither is guessed.

    The name of a recording has a number or its speaker's name in it, or is also in another speaker's folder.
    """
    # `fstc align` writes a canonical tier, and always a folder for each speaker.
    inner = {
        route[:2]: file.table.source
        for route, file in zip(routes, files, strict=True)
        if route[1:] and not (file.is_textgrid and "canonical" in file.table)
    }
    folders_with = Counter(name for _, name in inner)
    shared = {folder for folder, name in inner if folders_with[name] > 1}
    first: dict[str, str] = {}
    for (folder, name), source in inner.items():
        is_recording = folder in shared or folder.casefold() in name.casefold() or any(map(str.isdigit, name))
        if not is_recording and first.setdefault(folder, name) != name:
            cause = (
                f"{first[folder]!r} and {name!r} may be two speakers, or recordings of the speaker {folder!r}; "
                f"for two speakers, move them up out of that folder; for one, begin their names with {folder!r}"
            )
            raise FstcError(cause, Place(source))


def _check_no_copies(tables: list[Table]) -> None:
    """A workbook beside the CSV that was saved from it, or TextGrids beside their table, would count twice."""
    if len({Path(table.source).suffix.lower() for table in tables}) < 2:
        return
    said: dict[tuple[str, str], tuple[Table, list[str]]] = {}
    for table in tables:
        suffix = Path(table.source).suffix.lower()
        for speaker, word, form in zip(
            table.columns.get("speaker", ()), table["word"], table["observed"], strict=False
        ):
            said.setdefault((speaker, suffix), (table, []))[1].append(f"{word}\t{form}")
    seen: dict[tuple[str, ...], Table] = {}
    for (speaker, _), (table, rows) in said.items():
        if (other := seen.setdefault((speaker, *sorted(rows)), table)) is not table:
            cause = f"the rows of the speaker {speaker!r} are also in {other.source}; give only one of the two"
            raise FstcError(cause, Place(table.source))
