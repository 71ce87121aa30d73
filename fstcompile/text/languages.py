"""A language is a folder of data files, any of which may be missing."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from fstcompile.errors import unknown
from fstcompile.io import cache
from fstcompile.io.files import GRAMMARS, is_file
from fstcompile.io.ledger import require_allowed

LANGUAGES = GRAMMARS / "languages"


def language_folder(name: str, beside: Path = Path()) -> Path:
    """A bundled language by its name, or else a folder by its path."""
    names = sorted(folder.name for folder in LANGUAGES.iterdir())
    if name in names:
        return LANGUAGES / name
    require_allowed(beside / name)
    if not (beside / name).is_dir():
        raise unknown("language", name, names)
    return beside / name


def language_data(folder: Path | None, name: str, read: Callable[[Path], Any]) -> Any:
    """The JSON value that `read` makes of a language's file, or None. With a warm cache no YAML is parsed."""
    if folder is None or not is_file(folder / name):
        return None
    key = cache.digest(cache.code_digest("text"), str(folder.absolute() / name))
    return cache.made(key, lambda: (read(folder / name), {})).value
