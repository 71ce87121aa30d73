"""Tables with a header row: read as people save them, written as TSV, JSON or a workbook."""

import json
import math
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any, NamedTuple

from fstcompile.errors import FstcError, Place, Problems, located, shortened
from fstcompile.io.cells import LINE_BREAK, cells, tab_separated, unwrapped
from fstcompile.io.files import PathLike, label, read_text, writing

SEPARATORS = "\t,;|"
HEADER_SEARCH_LINES = 30
DECIMALS = 4
SPEAKER_HEADINGS = ("student", "learner", "pupil", "participant")

_HEADER_SEARCH_CHARACTERS = 1 << 20


@dataclass(frozen=True)
class Table:
    """Columns of text by lower-case name, and the line that each row came from."""

    source: str
    columns: dict[str, list[str]]
    lines: list[int]

    def __len__(self) -> int:
        return len(self.lines)

    def __contains__(self, name: str) -> bool:
        return name.casefold() in self.columns

    def __getitem__(self, name: str) -> list[str]:
        if name not in self:
            raise FstcError(f"no column {name!r}; the columns are {', '.join(self.columns)}", Place(self.source))
        return self.columns[name.casefold()]

    def place(self, row: int) -> Place:
        return Place(self.source, self.lines[row])

    def numbers(self, name: str) -> list[float | None]:
        """A column of numbers, with a decimal point or comma. An empty cell is None."""
        return [parse_number(cell, name, self.place(row)) if cell else None for row, cell in enumerate(self[name])]


def parse_number(cell: str, column: str, place: Place | None = None) -> float:
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise FstcError(f"{column} must be a number, not {shortened(cell)!r}", place)
    return value


class Header(NamedTuple):
    line: int
    separator: str
    names: list[str]
    required: Sequence[str]

    def rows(self, lines: Iterable[str], source: str, problems: Problems) -> Iterator[tuple[int, list[str]]]:
        """The number and cells of each row, from all the lines of the file. The header may come again."""
        names, width, below = self.names, len(self.names), islice(lines, self.line, None)
        for name in names:
            if name and names.count(name) > 1:
                raise FstcError(f"the header names the column {name!r} twice", Place(source, self.line))
        # Under the header `a, b`, that same row is a pair of phones.
        telling = next((name for name in self.required if len(name) > 1), None)
        for number, line in enumerate(unwrapped(below, self.separator, width) if width > 1 else below, self.line + 1):
            try:
                row = cells(line, self.separator)
                if LINE_BREAK in line:
                    row = self._without_breaks(row)
                if any(row) and not (telling and telling in line.lower() and self._is_repeated(row)):
                    yield number, row if len(row) == width else self._fitted(row)
            except FstcError as error:
                problems.add(FstcError(error.cause, Place(source, number)))

    def _without_breaks(self, row: list[str]) -> list[str]:
        """A note or a text may be wrapped. Elsewhere, the lines of a cell may be several values."""
        row = [cell.strip(f" {LINE_BREAK}") for cell in row]
        for name, cell in zip(self.names, row, strict=False):
            if LINE_BREAK in cell and name in (*self.required, "canonical") and name != "text":
                raise FstcError(f"the {name} cell {shortened(cell)!r} has several lines; give each a row of its own")
        return [cell.replace(LINE_BREAK, " ") for cell in row]

    def _is_repeated(self, row: list[str]) -> bool:
        names = [cell.casefold() for cell in row]
        if names[: len(self.names)] == self.names and not any(names[len(self.names) :]):
            return True
        if len(set(names) & set(self.names) - {""}) > 1 and set(self.required) <= set(names):
            raise FstcError(f"this is a second header, whose columns are not those of line {self.line}")
        return False

    def _fitted(self, row: list[str]) -> list[str]:
        width = len(self.names)
        if extra := next(filter(None, row[width:]), ""):
            advice = "name its column, give it a row of its own" + (", or quote it" if self.separator != "\t" else "")
            cause = f"the row has {len(row)} cells, but the header has {width}, so {shortened(extra)!r} would be lost"
            raise FstcError(f"{cause}; {advice}")
        if len(row) == 1:
            raise FstcError(f"the row has 1 cell, but the header has {width}")
        return row + [""] * (width - len(row))


def find_header(text: str, *choices: Sequence[str]) -> Header | None:
    """The first line that names every column of the first choice or, if there is none, of the next."""
    lines = text[:_HEADER_SEARCH_CHARACTERS].split("\n", HEADER_SEARCH_LINES)[:HEADER_SEARCH_LINES]
    for required in choices:
        for number, line in enumerate(lines, 1):
            if required[0] not in line.casefold():
                continue
            for separator in sorted(SEPARATORS, key=lambda candidate: candidate not in line):
                names = [cell.casefold() for cell in cells(line, separator)]
                if all(name in names for name in required):
                    return Header(number, separator, _without_padding(names, required), required)
    return None


def _without_padding(names: list[str], required: Sequence[str]) -> list[str]:
    """A spreadsheet pads the header to the longest row. What follows a required column may be more of the same."""
    last = max(at for at, name in enumerate(names) if name)
    return names[: last + 1] if names[last] in required else names


def read_table(path: PathLike, required: Sequence[str], problems: Problems | None = None) -> Table:
    """A sheet, or text separated by tabs, commas, semicolons or bars. Titles and empty rows are passed."""
    return parse_table(read_text(path, lambda text: find_header(text, required)), required, label(path), problems)


def parse_table(text: str, required: Sequence[str], source: str, problems: Problems | None = None) -> Table:
    with located(Place(source)):
        header = find_header(text, required)
    if not header:
        first = text.lstrip().partition("\n")[0]
        cause = f"no header row with the columns {', '.join(required)}, separated by tabs, commas or semicolons"
        raise FstcError(f"{cause}; the first row is {shortened(first)!r}", Place(source, 1))
    rows = dict(header.rows(text.split("\n"), source, problems or Problems()))
    columns = {name: [row[at] for row in rows.values()] for at, name in enumerate(header.names) if name}
    if "speaker" in columns:
        columns["speaker"] = speaker_names(columns["speaker"])
    return Table(source, columns, list(rows))


def with_speakers(table: Table) -> Table:
    """With a column `speaker`, if it has one under another heading. Otherwise a whole class would be one person.

    A `name` is a person's only if it comes again, since it may be that of a recording.
    """
    for heading, names in table.columns.items() if "speaker" not in table else ():
        if any(names) and (heading in SPEAKER_HEADINGS or (heading == "name" and len(set(names)) < len(names))):
            return replace(table, columns=table.columns | {"speaker": speaker_names(names)})
    return table


def speaker_names(cells: Sequence[str]) -> list[str]:
    """Names join tables, so those that look alike are made alike: in one Unicode form, and with single spaces."""
    names = {cell: unicodedata.normalize("NFC", " ".join(cell.split())) for cell in set(cells)}
    return [names[cell] for cell in cells]


def cell_text(value: Any) -> str:
    """A value as a TSV cell."""
    if isinstance(value, float):
        return f"{value:.{DECIMALS}f}" if math.isfinite(value) else ""
    return "" if value is None else str(value).replace("\t", " ").replace("\n", " ").replace("\r", " ")


def _json_value(value: Any) -> Any:
    if isinstance(value, float):
        return round(value, DECIMALS) if math.isfinite(value) else None
    return value


def is_workbook(path: PathLike) -> bool:
    return str(path).lower().endswith(".xlsx")


def write_table(
    path: PathLike, columns: Sequence[str], rows: Iterable[Sequence[Any]], *, as_json: bool = False
) -> None:
    """Write TSV with a header row, a workbook if the name ends in `.xlsx`, or a JSON list of objects."""
    if as_json and is_workbook(path):
        raise FstcError(
            "a workbook cannot hold JSON; leave out --json, or give the file another name", Place(str(path))
        )
    texts = (list(map(cell_text, row)) for row in chain([columns], rows))
    with writing(path) as stream:
        if is_workbook(path):
            from fstcompile.io.workbooks import write_workbook

            write_workbook(stream, texts, label(path))
            return
        for piece in _json_pieces(columns, rows) if as_json else (tab_separated(row) + "\n" for row in texts):
            stream.write(piece.encode())


def _json_pieces(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    yield "["
    for at, row in enumerate(rows):
        yield f"{',' if at else ''}\n{encode(dict(zip(columns, map(_json_value, row), strict=True)))}"
    yield "\n]\n"
