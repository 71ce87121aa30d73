"""Excel workbooks: a sheet is read as tab-separated text, and a table is written as cells of text."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import cache
from io import BytesIO
from itertools import islice
from typing import Any, BinaryIO
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell

from fstcompile.errors import FstcError, Place, shortened
from fstcompile.io.cells import LINE_BREAK, tab_separated

#: Excel's own limits.
MAX_ROWS, MAX_COLUMNS, MAX_CELL_LENGTH = 1_048_576, 16_384, 32_767
MAX_UNPACKED_BYTES = 500_000_000
MAX_SHEET_CHARACTERS = 100_000_000  # an empty cell counts as one

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ZEROS = re.compile("0+")
_TEXT_FORMAT = "@"


def sheet_text(data: bytes, source: str, is_wanted: Callable[[str], object]) -> str:
    """The one visible sheet that has cells or, of several, the one whose text `is_wanted`. Its rows are the lines."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            sheets = {name: text for name, text in _sheets(data, source) if text.strip()}
    except FstcError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        cause = f"the file is a zip archive, but not a whole .xlsx workbook ({shortened(str(error))})"
        raise FstcError(cause, Place(source)) from None
    wanted = [name for name in sheets if is_wanted(sheets[name])] or list(sheets)
    if len(wanted) > 1:
        names = shortened(", ".join(map(repr, wanted)))
        cause = f"the workbook has several sheets that could be meant ({names}); hide the others, or make them one"
        raise FstcError(cause, Place(source))
    return sheets[wanted[0]] if wanted else ""


def _sheets(data: bytes, source: str) -> Iterator[tuple[str, str]]:
    if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
        raise _too_large(f"{MAX_UNPACKED_BYTES:,} bytes unpacked", source)

    @cache
    def opened(results: bool) -> Any:
        return load_workbook(BytesIO(data), read_only=True, data_only=results, keep_links=False)

    def rows(name: str, results: bool) -> Iterator[Any]:
        sheet = opened(results)[name]
        sheet.reset_dimensions()  # some programs state them wrongly
        yield from sheet.rows

    for sheet in opened(False).worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _text(rows(sheet.title, False), rows(sheet.title, True), source)


def _text(rows: Iterator[Any], results: Iterator[Any], source: str) -> str:
    """`results` has the same rows with the stored result of each formula. It is read only as far as there are any."""
    lines, size, calculated = [], 0, 0
    for number, row in enumerate(rows, 1):
        shown = row
        if any(cell.data_type == "f" for cell in row):
            shown, calculated = next(islice(results, number - calculated - 1, None)), number
        texts = [_shown(cell, result, Place(source, number)) for cell, result in zip(row, shown, strict=True)]
        size += len(texts) + sum(map(len, texts))
        if size > MAX_SHEET_CHARACTERS or number > MAX_ROWS:
            raise _too_large(f"{MAX_ROWS:,} rows or {MAX_SHEET_CHARACTERS:,} characters in a sheet", source)
        lines.append(tab_separated(texts).rstrip("\t"))
    # An empty last cell is not stored, but its tab tells a row from a title.
    ending = "\t" if any("\t" in line for line in lines) else ""
    return "\n".join(line + ending if line and "\t" not in line else line for line in lines)


def _too_large(limit: str, source: str) -> FstcError:
    return FstcError(f"the workbook passes the limit of {limit}; save the table as text", Place(source))


def _shown(cell: Any, result: Any, place: Place) -> str:
    """A number has all its digits, and the zeros that a format such as `0000` puts before it."""
    value = result.value
    if result.data_type == "e":
        raise FstcError(
            f"the cell {cell.coordinate} holds the error {value}; format it as text and type it again", place
        )
    if value is None and cell.data_type == "f" and result.data_type == "n":
        cause = f"the formula in {cell.coordinate} has no stored result; open the workbook in a spreadsheet and save it"
        raise FstcError(cause, place)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value:.15g}".zfill(len(cell.number_format) if _ZEROS.fullmatch(cell.number_format) else 0)
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    text = "" if value is None else str(value).replace("_x000D_", "").replace("\t", " ")
    return LINE_BREAK.join(text.strip().splitlines())


def write_workbook(stream: BinaryIO, rows: Iterable[Sequence[str]], target: str) -> None:
    """Every cell is text, so that no spreadsheet takes `=1+1` for a formula or `007` for a number."""
    table = list(islice(rows, MAX_ROWS + 1))
    _check_fits(table, target)
    book = Workbook(write_only=True)
    sheet = book.create_sheet("fstc")

    def text_cell(text: str) -> Any:
        cell = WriteOnlyCell(sheet, text)
        cell.data_type, cell.number_format = "s", _TEXT_FORMAT
        return cell

    for row in table:
        sheet.append([text_cell(text) if text else None for text in row])
    book.save(packed := BytesIO())  # a zip file that meets a full disk complains again when it is collected
    stream.write(packed.getbuffer())


def _check_fits(table: list[Sequence[str]], target: str) -> None:
    if len(table) > MAX_ROWS or len(table[0]) > MAX_COLUMNS:
        cause = f"a sheet holds at most {MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns; write a .tsv file"
        raise FstcError(cause, Place(target))
    for number, row in enumerate(table, 1):
        for text in row:
            if len(text) > MAX_CELL_LENGTH or _NOT_IN_XML.search(text):
                limit = f"a control character or more than {MAX_CELL_LENGTH:,} characters"
                cause = f"a cell cannot hold {shortened(text)!r}, which has {limit}; write a .tsv file"
                raise FstcError(cause, Place(target, number))
