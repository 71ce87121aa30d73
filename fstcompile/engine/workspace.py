"""A folder in which grammars are edited: what may be read there, saving without loss, and quick loading of drafts."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from fstcompile.compiler.memo import Memo
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.shelf import Stock
from fstcompile.errors import FstcError, Place
from fstcompile.io.cache import digest
from fstcompile.io.files import GRAMMARS, LEXICONS, PACKAGE, PathLike, bundled, locate, read_text, writing
from fstcompile.io.ledger import is_within, watching
from fstcompile.recipes.installed import installed_names, package_file, read_description

GRAMMAR_SUFFIXES = (".yaml", ".yml")
MAX_FILES, MAX_FOLDERS = 500, 200

_KEPT_RULES, _KEPT_GRAMMARS, _KEPT_LEXICONS = 2000, 8, 4


class GrammarText(NamedTuple):
    name: str
    """Its path in the folder."""
    text: str
    version: str
    """What `save` must be given. It is empty if there is no such file yet."""


class Workspace:
    """A folder for an editor of grammars. Files are named by their paths in it.

    Nothing is read but its files and bundled data, and nothing is written outside it, whatever a grammar names and
    wherever a link leads.
    """

    def __init__(self, folder: PathLike = ".") -> None:
        self.folder = Path(folder).resolve()
        self._memo = Memo(_KEPT_RULES)

    @cached_property
    def _bounds(self) -> tuple[str, ...]:
        installed = [package_file(own.package, own.file) for own in map(read_description, installed_names())]
        return tuple(map(os.path.realpath, filter(None, [self.folder, PACKAGE, GRAMMARS, LEXICONS, *installed])))

    @contextmanager
    def confined(self, given: Mapping[str, bytes] = {}, also: Iterable[PathLike] = ()) -> Iterator[None]:
        """A block in which the library reads only this folder, bundled data, and the files or folders `also`.

        `given` has the contents of files that are on no disk, by their names in the folder.
        """
        with watching(streams={str(self.folder / name): content for name, content in given.items()}) as ledger:
            ledger.bounds = *self._bounds, *map(os.path.realpath, also)
            yield

    def files(self, suffixes: Sequence[str] = GRAMMAR_SUFFIXES) -> list[str]:
        """Returns the names with those endings, the least deep first: no hidden ones, and at most 500."""
        return list(islice((name for name in self._names() if name.lower().endswith(tuple(suffixes))), MAX_FILES))

    def _names(self) -> Iterator[str]:
        folders = [self.folder]
        for folder in islice(folders, MAX_FOLDERS):
            for path in sorted(folder.glob("[!.]*")):
                if os.path.isdir(path) and not path.is_symlink():
                    folders.append(path)
                elif os.path.isfile(path) and is_within(path, [str(self.folder)]):
                    yield str(path.relative_to(self.folder))

    def _path(self, name: PathLike) -> Path:
        path = self.folder / name
        if path.suffix.lower() not in GRAMMAR_SUFFIXES:
            raise FstcError("a grammar's file must end in .yaml", Place(os.fspath(name)))
        if not is_within(path, [str(self.folder)]) or os.path.isdir(path):
            raise FstcError(f"{os.fspath(name)} is not a file in {self.folder}")
        return path

    def unused_name(self, stem: str) -> str:
        """Returns a name for a new grammar: `STEM.yaml`, with a number if that is taken."""
        names = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
        return next(name for name in names if not os.path.lexists(self.folder / name))

    def read(self, name: PathLike) -> GrammarText:
        """Read a file of the folder. For a bundled grammar's name, make a copy that is yet to be saved."""
        with self.confined():
            path = locate("grammar", name, GRAMMARS, self.folder)
            if path.parent == GRAMMARS and os.fspath(name).lower() in bundled(GRAMMARS):
                return GrammarText(self.unused_name(f"my-{path.stem}"), read_text(path), "")
            own = os.path.relpath(self._path(path).parent.resolve() / path.name, self.folder)
            version = self.version(own)  # first, so that a change while it is read shows when it is saved
            return GrammarText(own, read_text(path), version)

    def _content(self, name: PathLike) -> bytes | None:
        try:
            return self._path(name).read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise FstcError(f"cannot read: {error.strerror}", Place(os.fspath(name))) from None

    def version(self, name: PathLike) -> str:
        """Returns a digest of a file as it is now, or nothing if there is none."""
        content = self._content(name)
        return "" if content is None else digest(content)

    def save(self, name: PathLike, text: str, version: str = "") -> str:
        """Write a grammar, unless the file is there and no longer has that `version`. Returns the new version."""
        path, place = self._path(name), Place(os.fspath(name))
        if not os.path.isdir(path.parent):
            raise FstcError("its folder does not exist", place)
        content = text.replace("\n", "\r\n" if b"\r\n" in (self._content(name) or b"") else "\n").encode(
            errors="replace"
        )
        with writing(path) as stream:
            stream.write(content)
            if self.version(name) not in ("", version):  # asked last, just before the file is replaced
                cause = "has changed on disk since it was opened" if version else "is already there"
                raise FstcError(f"this file {cause}, so it was not replaced", place)
        return digest(content)

    def load(self, name: PathLike, text: str | None = None) -> Grammar:
        """Load a grammar by its name or, with `text`, as that file would be if it held the text.

        Rules that an earlier text had are not built again, and lexicons are not read again.
        """
        with self.confined():
            if text is None:
                return self._shelved(load(locate("grammar", name, GRAMMARS, self.folder)))
            return self._draft(self._path(name), text)

    def _draft(self, path: Path, text: str) -> Grammar:
        from fstcompile.compiler.drafts import DraftSource

        def draft() -> tuple[DraftSource, Grammar]:
            source = DraftSource(path, text, self._memo)
            return source, self._shelved(Grammar(source))

        source, grammar = self._memo.made("draft", (path, text), draft, _KEPT_GRAMMARS)
        if source.is_current() and grammar.shelf.stock is self._stock(grammar):
            return grammar
        self._memo.forget("draft")
        return self._memo.made("draft", (path, text), draft, _KEPT_GRAMMARS)[1]

    def _shelved(self, grammar: Grammar) -> Grammar:
        grammar.shelf.stock = self._stock(grammar)
        return grammar

    def _stock(self, grammar: Grammar) -> Stock:
        """One for all the grammars that read the same lexicon in the same way."""
        manifest = grammar.manifest
        is_file = os.path.isabs(manifest.lexicon) and os.path.exists(manifest.lexicon)
        changed = os.stat(manifest.lexicon).st_ctime_ns if is_file else 0
        reading = manifest.lexicon or manifest.name, changed, manifest.language, manifest.letters_only
        key = *reading, json.dumps(manifest.inventory)
        return self._memo.made("stock", key, Stock, _KEPT_LEXICONS)
