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
    folder, new = Path(path), set[Path]()
    try:
        with ExitStack() as drafts:
            for name, pieces in files:
                new |= {parent for parent in (folder, (folder / name).parent) if not parent.exists()}
                stream = drafts.enter_context(writing(folder / name))
                stream.writelines(pieces)
                stream.close()  # there may be more files than a process can hold open
    except BaseException:
        for made in sorted(new, reverse=True):
            with suppress(OSError):
                made.rmdir()
        raise
