"""Reads standard input as it arrives, so that a program at the other end of a pipe gets an answer to each line."""

import os
import select
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress

from fstcompile.errors import FstcError, Place
from fstcompile.io.files import UTF_16_MARKS, WORKBOOK_MARK, decoded

_READ, _MOST_AT_ONCE = 1 << 16, 1 << 23
#: After a read of this many bytes, the writer is not waiting for an answer, and gets a moment to write more.
_BULK, _MOMENT = 1 << 12, 0.05
MAX_LINE_BYTES = 1 << 26


def is_live() -> bool:
    """Whether standard input is a pipe or a terminal, and not a file that is all there."""
    with suppress(OSError, ValueError, AttributeError):
        return not stat.S_ISREG(os.fstat(sys.stdin.fileno()).st_mode)
    return False


def arriving_lines() -> Iterator[list[str]]:
    """The lines that are not blank, in lots: all that have come since the last lot."""
    waiting, line, is_bulk = bytearray(), 1, False
    while piece := os.read(sys.stdin.fileno(), _READ):
        waiting += piece
        if len(waiting) > MAX_LINE_BYTES:
            raise FstcError(f"a line passes the limit of {MAX_LINE_BYTES >> 20} MB", Place("standard input", line))
        is_bulk |= len(piece) >= _BULK
        # A workbook and UTF-16 text cannot be cut at a byte, so they are read whole.
        if b"\n" not in piece or (line == 1 and waiting.startswith((WORKBOOK_MARK, *UTF_16_MARKS))):
            continue
        if len(waiting) < _MOST_AT_ONCE and is_bulk and select.select([sys.stdin], [], [], _MOMENT)[0]:
            continue
        end = waiting.rfind(b"\n") + 1
        yield _lines(bytes(waiting[:end]), line)
        waiting, line, is_bulk = waiting[end:], line + waiting.count(b"\n"), False
    yield _lines(bytes(waiting), line)


def _lines(data: bytes, first_line: int) -> list[str]:
    return [line for line in decoded(data, "standard input", first_line=first_line).split("\n") if line.strip()]
