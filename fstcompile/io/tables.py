"""Tables with a header row: read as people save them, written as TSV or JSON."""

import csv
import json
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from fstcompile.errors import FstcError, Place, shortened
from fstcompile.io.files import PathLike, label, read_text, writing

SEPARATORS = "\t,;|"
HEADER_SEARCH_LINES = 30
DECIMALS = 4
MAX_CELL_LINES = 50

_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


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
        return [_number(cell, name, self.place(row)) if cell else None for row, cell in enumerate(self[name])]


def _number(cell: str, column: str, place: Place) -> float:
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise FstcError(f"{column} must be a number, not {shortened(cell)!r}", place)
    return value


def cells(line: str, separator: str) -> list[str]:
    """The cells of one line. Between tabs only a wholly quoted cell is unquoted, so `"quoted` stays as typed."""
    if '"' not in line:
        return [cell.strip() for cell in line.split(separator)]
    if separator != "\t":
        try:
            return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
        except csv.Error as error:
            raise FstcError(f"cannot split {shortened(line)!r}: {error}") from None
    stripped = (cell.strip() for cell in line.split("\t"))
    return [q[1].replace('""', '"').strip() if (q := _QUOTED.fullmatch(cell)) else cell for cell in stripped]


def find_header(lines: Sequence[str], required: Sequence[str]) -> tuple[int, str, list[str]] | None:
    """The index, separator and names of the first line that names every required column."""
    for index, line in enumerate(lines[:HEADER_SEARCH_LINES]):
        for separator in sorted(SEPARATORS, key=lambda candidate: candidate not in line):
            names = [cell.casefold() for cell in cells(line, separator)]
            if all(name in names for name in required):
                return index, separator, names
    return None


def read_table(path: PathLike, required: Sequence[str]) -> Table:
    """A table separated by tabs, commas, semicolons or bars. Titles above the header and empty rows are passed."""
    return parse_table(read_text(path).split("\n"), required, label(path))


def parse_table(lines: Sequence[str], required: Sequence[str], source: str) -> Table:
    found = find_header(lines, required)
    if not found:
        first = next((line for line in lines if line.strip()), "")
        cause = f"no header row with the columns {', '.join(required)}, separated by tabs, commas or semicolons"
        raise FstcError(f"{cause}; the first row is {shortened(first)!r}", Place(source, 1))
    index, separator, names = found
    for name in names:
        if name and names.count(name) > 1:
            raise FstcError(f"the header names the column {name!r} twice", Place(source, index + 1))
    rows, numbers = [], []
    for number, row in _rows(lines, index, separator, names, source):
        rows.append(row)
        numbers.append(number)
    columns = {name: [row[at] for row in rows] for at, name in enumerate(names) if name}
    if "speaker" in columns:
        columns["speaker"] = speaker_names(columns["speaker"])
    return Table(source, columns, numbers)


def speaker_names(cells: Sequence[str]) -> list[str]:
    """Names join tables, so those that look alike are made alike: in one Unicode form, and with single spaces."""
    names = {cell: unicodedata.normalize("NFC", " ".join(cell.split())) for cell in set(cells)}
    return [names[cell] for cell in cells]


def _records(lines: Sequence[str], start: int, separator: str) -> Iterator[tuple[int, str]]:
    """Numbered lines. In CSV, a quoted cell with line breaks, such as a note, is put on one line."""
    resume = start
    for at, line in enumerate(lines[start:], start):
        if at < resume:
            continue
        if separator != "\t" and line.count('"') % 2:
            reader = csv.reader(lines[at : at + MAX_CELL_LINES], delimiter=separator, strict=True)
            with suppress(csv.Error):  # the quote is never closed, so the line stands alone
                next(reader)
                resume = at + reader.line_num
                line = " ".join(lines[at:resume])
        yield at + 1, line


def _rows(
    lines: Sequence[str], header: int, separator: str, names: list[str], source: str
) -> Iterator[tuple[int, list[str]]]:
    width, first = len(names), names[0]
    for number, line in _records(lines, header + 1, separator):
        row = cells(line, separator)
        if not any(row) or (row[0].casefold() == first and [cell.casefold() for cell in row] == names):
            continue
        if len(row) != width:
            if any(row[width:]) or len(row) == 1:
                raise FstcError(f"the row has {len(row)} cells, but the header has {width}", Place(source, number))
            row += [""] * (width - len(row))
        yield number, row


def cell_text(value: Any) -> str:
    """A value as a TSV cell."""
    if isinstance(value, float):
        return f"{value:.{DECIMALS}f}" if math.isfinite(value) else ""
    return "" if value is None else str(value).replace("\t", " ").replace("\n", " ")


def _json_value(value: Any) -> Any:
    if isinstance(value, float):
        return round(value, DECIMALS) if math.isfinite(value) else None
    return value


def is_workbook(path: PathLike) -> bool:
    return str(path).lower().endswith(".xlsx")


def write_table(
    path: PathLike, columns: Sequence[str], rows: Iterable[Sequence[Any]], *, as_json: bool = False
) -> None:
    """Write TSV with a header row, or a JSON list of objects."""
    with writing(path) as stream:
        if not as_json:
            stream.write(("\t".join(columns) + "\n").encode())
            for row in rows:
                stream.write(("\t".join(map(cell_text, row)) + "\n").encode())
            return
        encode = json.JSONEncoder(ensure_ascii=False).encode
        stream.write(b"[")
        for at, row in enumerate(rows):
            record = encode(dict(zip(columns, map(_json_value, row), strict=True)))
            stream.write(f"{',' if at else ''}\n{record}".encode())
        stream.write(b"\n]\n")
