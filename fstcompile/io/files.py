"""Reading text, writing a file whole or not at all, and finding bundled data."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from stat import S_ISREG
from typing import BinaryIO, TypeVar

from fstcompile.errors import FstcError, Place, unknown
from fstcompile.io.ledger import (
    PathLike as PathLike,
    absolute,
    is_allowed,
    note_inputs,
    open_ledgers,
    protect,
    require_allowed,
    watching,
)

T = TypeVar("T")

PACKAGE = Path(__file__).parent.parent
GRAMMARS = (PACKAGE / "grammars").resolve()
LEXICONS = (PACKAGE / "lexicons").resolve()
WORKBOOK_MARK, UTF_16_MARKS = b"PK\x03\x04", (b"\xff\xfe", b"\xfe\xff")
_LINES_AT_ONCE = 1 << 14
_STANDARD_INPUT = "/dev/stdin"
_DESCRIPTOR = re.compile(r"/dev/stdin|(?:/dev|/proc/\w+)/fd/(\d+)")


def label(path: PathLike) -> str:
    """The name of a file in messages."""
    return "standard input" if path == "-" else os.fspath(path)


def read_bytes(path: PathLike) -> bytes:
    """The content of a file, or of standard input for `-`. While a ledger is open, a pipe can be read again."""
    note_inputs(name := absolute(path))
    data = next((ledger.streams[name] for ledger in open_ledgers()[::-1] if name in ledger.streams), None)
    try:
        if data is None:
            data = sys.stdin.buffer.read() if name == _STANDARD_INPUT else Path(path).read_bytes()
    except (OSError, ValueError) as error:
        raise FstcError(f"cannot read: {getattr(error, 'strerror', error)}", Place(label(path))) from None
    for ledger in open_ledgers() if name == _STANDARD_INPUT or not os.path.isfile(name) else ():
        ledger.streams[name] = data
    return data


def is_file(path: PathLike) -> bool:
    """Whether there is a file or a pipe to read. The open ledgers note that this was asked."""
    for ledger in open_ledgers():
        ledger.probes[absolute(path)] = None
    return is_allowed(path) and os.path.exists(path) and not os.path.isdir(path)


def folder_of(path: PathLike) -> Path:
    """Where the paths that a file names start: beside it or, for a pipe, in the working folder."""
    return Path() if _DESCRIPTOR.fullmatch(absolute(path)) else Path(path).parent


def read_text(path: PathLike, is_wanted: Callable[[str], object] = bool) -> str:
    """The text of a file, with every line ending as a line feed: UTF-8, or UTF-16 if its byte-order mark says so.

    A workbook gives a sheet as tab-separated text. Of several, it gives the one whose text `is_wanted`.
    """
    return decoded(read_bytes(path), label(path), is_wanted)


def decoded(data: bytes, name: str, is_wanted: Callable[[str], object] = bool, first_line: int = 1) -> str:
    """As `read_text`, for what has been read from `name`."""
    if data.startswith(WORKBOOK_MARK):
        from fstcompile.io.workbooks import sheet_text

        return sheet_text(data, name, is_wanted)
    encoding = "UTF-16" if data.startswith(UTF_16_MARKS) else "UTF-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding).count("\n") + first_line
        raise FstcError(f"the file is not {encoding} text; save it as UTF-8", Place(name, line)) from None
    del data  # as large as the text
    # Files that were joined have a byte-order mark each.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def writing(path: PathLike) -> Iterator[BinaryIO]:
    """A binary stream whose content replaces `path` only if the block ends well. `-` is standard output."""
    protect(path)
    try:
        if path == "-":
            sys.stdout.flush()
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif (held := _descriptor(path)) or (os.path.exists(path) and not os.path.isfile(path)):
            with open(os.dup(held) if held else path, "wb") as stream:
                yield stream
        else:
            yield from _replacing(Path(path).resolve())
    except BrokenPipeError:
        raise
    except OSError as error:
        name = "standard output" if path == "-" else os.fspath(path)
        raise FstcError(f"cannot write: {error.strerror}", Place(name)) from None


def _descriptor(path: PathLike) -> int:
    """The descriptor that a name such as /dev/stdout stands for, or 0. The shell opened it, perhaps to append."""
    named = _DESCRIPTOR.fullmatch(absolute(path))
    for descriptor in (int(named[1] or 0),) if named else (1, 2):
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.fstat(descriptor)):
                return descriptor
    return 0


def _replacing(target: Path) -> Iterator[BinaryIO]:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name[:100]}.{os.urandom(6).hex()}.part")
    try:
        with open(draft, "xb") as stream:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            yield stream
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: PathLike, text: str) -> None:
    with writing(path) as stream:
        stream.write(text.encode())


def write_lines(path: PathLike, lines: Iterable[str]) -> None:
    write_pieces(path, encoded(lines))


def write_pieces(path: PathLike, pieces: Iterable[bytes]) -> None:
    with writing(path) as stream:
        for piece in pieces:
            stream.write(piece)


def encoded(lines: Iterable[str]) -> Iterator[bytes]:
    lines = iter(lines)
    while batch := list(islice(lines, _LINES_AT_ONCE)):
        yield ("\n".join(batch) + "\n").encode()


def write_make_rule(path: PathLike, target: str, sources: Iterable[str]) -> None:
    """A rule that makes `target` depend on `sources`, and an empty one for each, so that make survives its removal."""
    target, *names = (re.sub(r"[ #:]", r"\\\g<0>", name).replace("$", "$$") for name in (target, *sources))
    write_text(path, "".join([f"{target}: {' '.join(names)}\n", *(f"{name}:\n" for name in names)]))


def bundled(folder: Path, suffix: str = ".yaml") -> list[str]:
    """The names of the files that the package ships in one folder."""
    return sorted(path.stem for path in folder.glob(f"*{suffix}"))


def candidates(name: str, folder: Path, beside: Path) -> list[Path]:
    """Where a path that a file names may lead. A copy of a bundled file still finds the others that it names."""
    return [beside / name, *[folder / name] * name.startswith(("shared/", "../lexicons/"))]


def locate(kind: str, name: PathLike, folder: Path, beside: Path = Path()) -> Path:
    """The YAML file that `name` means: a path from `beside`, or else a bundled name in `folder`."""
    name = os.fspath(name)
    if name == "-":
        return Path(_STANDARD_INPUT)
    for path in (
        *candidates(name, folder, beside),
        folder / f"{name}.yaml",
        beside / f"{name}.yaml",
        folder / f"{name.lower()}.yaml",
    ):
        if is_file(path):
            return path
    require_allowed(beside / name)
    if os.sep in name or Path(name).suffix:
        raise FstcError(f"no such {kind} file: {beside / name}")
    if described := _described_as(name, folder):
        raise FstcError(f"unknown {kind} {name!r}; did you mean {' or '.join(map(repr, described))}?", culprit=name)
    raise unknown(kind, name, bundled(folder))


def _described_as(word: str, folder: Path) -> list[str]:
    """The bundled files whose description has the word among its first two, as that of es-en has `Spanish`."""
    opening = re.compile(rf"^description: (\w+ )?{re.escape(word)}\b", re.IGNORECASE | re.MULTILINE)
    return [name for name in bundled(folder) if word and opening.search((folder / f"{name}.yaml").read_text("utf-8"))]


def once_for_each_version(read: Callable[[Path], T]) -> Callable[[Path], T]:
    """Decorates the reader of a small file, which then runs again only when the file has changed."""

    @lru_cache(maxsize=16)
    def remembered(path: Path, *version: object) -> tuple[T, list[str]]:
        with watching() as ledger:
            return read(path), list(ledger.inputs)

    def current(path: Path) -> T:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            return read(path)
        value, inputs = remembered(path, absolute(path), status.st_ino, status.st_ctime_ns, status.st_size)
        note_inputs(*inputs)
        return value

    return current
