"""Cuts lines into cells and joins them again, so that a row that was written is read back the same."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from fstcompile.errors import FstcError, shortened

MAX_CELL_LINES = 50
#: Stands for a line break inside a cell, so that a row is one line. It is no phone, so two forms never run together.
LINE_BREAK = "⏎"

_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_NEEDS_QUOTES = re.compile('[",;]')


def cells(line: str, separator: str) -> list[str]:
    """The cells of one line.

    Between tabs, a quotation mark may be part of a word or X-SAMPA's stress. There quotes go only where a program
    would have put them: around several cells of the row or its only one, or around a quote, comma or semicolon.
    """
    if '"' in line and separator != "\t":
        try:
            return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
        except csv.Error as error:
            raise FstcError(f"cannot split {shortened(line)!r}: {error}") from None
    row = [cell.strip() for cell in line.split(separator)]
    if '"' in line:
        quoted = [at for at, cell in enumerate(row) if _QUOTED.fullmatch(cell)]
        for at in quoted:
            if len(quoted) > 1 or len(row) == 1 or _NEEDS_QUOTES.search(row[at][1:-1]):
                row[at] = row[at][1:-1].replace('""', '"').strip()
    return row


def tab_separated(row: Sequence[str]) -> str:
    """The line that `cells` reads as `row`. Nothing is quoted unless it would otherwise lose its own quotes."""
    line = "\t".join(row)
    if '"' not in line or cells(line, "\t") == [cell.strip() for cell in row]:
        return line
    return "\t".join('"' + cell.replace('"', '""') + '"' if '"' in cell else cell for cell in row)


def unwrapped(lines: Iterable[str], separator: str, width: int) -> Iterator[str]:
    """The lines, with each quoted cell that has line breaks, such as a note, on its first. The others become empty."""
    lines = iter(lines)
    ahead = deque(islice(lines, MAX_CELL_LINES))
    for coming in chain(lines, [""] * len(ahead)):
        ahead.append(coming)
        line = ahead.popleft()
        if '"' in line and line.count('"') % 2:
            line = _whole_row(line, ahead, separator, width)
        yield line


def _whole_row(line: str, ahead: deque[str], separator: str, width: int) -> str:
    reader = csv.reader(chain([line], (LINE_BREAK + later for later in ahead)), delimiter=separator, strict=True)
    try:
        row = next(reader)
    except csv.Error:  # the quote is never closed, so the line stands alone
        return line
    if reader.line_num == 1 or (separator == "\t" and (len(row) > width or any("\t" in cell for cell in row))):
        return line
    for at in range(reader.line_num - 1):
        line, ahead[at] = line + LINE_BREAK + ahead[at], ""
    return tab_separated(row) if separator == "\t" else line
