"""An export as one file in memory, to be sent somewhere."""

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar, load
from fstcompile.export.formats import Export, export_grammar
from fstcompile.export.word_lists import Words
from fstcompile.io.files import PathLike

#: What `fstc compile` writes, which `load` reads back.
COMPILED = "compiled"
_SUFFIXES = {
    COMPILED: ".far",
    "far": ".phones.far",
    "far-bytes": ".bytes.far",
    "far-words": ".words.far",
    "mfa": ".mfa.dict",
    "sphinx": ".dic",
    "htk": ".htk.dict",
    "festival": ".scm",
}


class Download(NamedTuple):
    name: str
    content: bytes
    export: Export


def export_download(
    grammar: PathLike | Grammar, format: str, *, words: Words | None = None, accents: Accents = None
) -> Download:
    """Do `export_grammar` into memory.

    The format `compiled` is what `Grammar.save` writes.

    A format that is a folder comes as a zip archive. Entries that cannot be said are listed in `export.skipped`.
    """
    loaded = load(grammar)
    suffix = _SUFFIXES.get(format, f".{format}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "export")
        if format == COMPILED:
            done = Export(f"accents: {', '.join(loaded.save(path, accents))}", {}, [])
        else:
            done = export_grammar(loaded, format, path, words=words, accents=accents, skip_bad=True)
        if path.is_dir():
            path, suffix = Path(shutil.make_archive(str(path), "zip", path)), f"{suffix}.zip"
        return Download(loaded.name + suffix, path.read_bytes(), done)
