"""Reading text, writing a file whole or not at all, and finding bundled data."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from fstcompile.errors import FstcError, Place, unknown

PathLike = str | os.PathLike[str]

PACKAGE = Path(__file__).parent.parent
GRAMMARS = (PACKAGE / "grammars").resolve()
LEXICONS = (PACKAGE / "lexicons").resolve()


def label(path: PathLike) -> str:
    """The name of a file in messages."""
    return "standard input" if path == "-" else os.fspath(path)


def read_bytes(path: PathLike) -> bytes:
    """The content of a file, or of standard input for `-`."""
    try:
        return sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    except OSError as error:
        raise FstcError(f"cannot read: {error.strerror}", Place(label(path))) from None


def read_text(path: PathLike) -> str:
    """The UTF-8 text of a file, with every line ending as a line feed."""
    try:
        text = read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FstcError("the file is not UTF-8 text; save it as UTF-8", Place(label(path), line)) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def writing(path: PathLike) -> Iterator[BinaryIO]:
    """A binary stream whose content replaces `path` only if the block ends well. `-` is standard output."""
    if path == "-":
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device cannot be replaced
            with open(path, "wb") as stream:
                yield stream
            return
        target = Path(path).resolve()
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
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FstcError(f"cannot write: {error.strerror}", Place(os.fspath(path))) from None


def write_text(path: PathLike, text: str) -> None:
    with writing(path) as stream:
        stream.write(text.encode())


def write_make_rule(path: PathLike, target: str, sources: Iterable[str]) -> None:
    """A rule that makes `target` depend on `sources`, and an empty one for each, so that make survives its removal."""
    target, *names = (re.sub(r"[ #:]", r"\\\g<0>", name).replace("$", "$$") for name in (target, *sources))
    write_text(path, "".join([f"{target}: {' '.join(names)}\n", *(f"{name}:\n" for name in names)]))


def bundled(folder: Path, suffix: str = ".yaml") -> list[str]:
    """The names of the files that the package ships in one folder."""
    return sorted(path.stem for path in folder.glob(f"*{suffix}"))


def locate(kind: str, name: PathLike, folder: Path, beside: Path = Path()) -> Path:
    """The YAML file that `name` means: a path from `beside`, or else a bundled name in `folder`."""
    name = os.fspath(name)
    shared = [folder / name] if name.startswith("shared/") else []
    for path in (
        beside / name,
        *shared,
        folder / f"{name}.yaml",
        beside / f"{name}.yaml",
        folder / f"{name.lower()}.yaml",
    ):
        if os.path.exists(path) and not os.path.isdir(path):
            return path
    if os.sep in name or Path(name).suffix:
        raise FstcError(f"no such {kind} file: {beside / name}")
    raise unknown(kind, name, bundled(folder))
