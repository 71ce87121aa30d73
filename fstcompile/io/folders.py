"""Writes several files into a folder: all of them or none."""

from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from fstcompile.errors import FstcError, Place
from fstcompile.io.files import PathLike, label, writing
from fstcompile.io.ledger import declare_output

Files = Iterable[tuple[str, Iterable[bytes]]]
"""Names, each with the pieces of that file."""


def declare_folder(path: PathLike, names: Iterable[str] = ()) -> None:
    """Say before the work that these files will be written into the folder."""
    if path == "-" or (Path(path).exists() and not Path(path).is_dir()):
        raise FstcError(
            "this format is a folder of files; name a folder with -o", None if path == "-" else Place(label(path))
        )
    for name in names:
        declare_output(Path(path, name))


def write_folder(path: PathLike, files: Files) -> None:
    """No file is put in place until all are written. Other files in the folder are left as they are."""
    declare_folder(path)
    folder, existed = Path(path), Path(path).exists()
    try:
        with ExitStack() as drafts:
            for name, pieces in files:
                stream = drafts.enter_context(writing(folder / name))
                stream.writelines(pieces)
                stream.flush()
    except BaseException:
        if not existed:
            with suppress(OSError):
                folder.rmdir()
        raise
