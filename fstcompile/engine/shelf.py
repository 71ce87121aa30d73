"""The lexicons that one grammar reads: its own, and any that a user gives it."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from fstcompile.compiler.compiled import Compiled
from fstcompile.engine.known_words import KnownWords
from fstcompile.engine.lexicons import is_name, load_lexicon, named_lexicon, target_of
from fstcompile.engine.pronouncer import Pronouncer
from fstcompile.errors import FstcError
from fstcompile.io.files import PathLike
from fstcompile.io.progress import notify
from fstcompile.lexicon.entries import Lexicon

_KEPT_LEXICONS = 4


@dataclass
class Stock:
    """What is slow to load and depends on no rule. Grammars that read a lexicon alike may share one."""

    own: Lexicon | None = None
    pronouncer: Pronouncer | None = None


class Shelf:
    """It keeps the grammar's own lexicon, the last other one that it read, and the last pronouncer."""

    def __init__(self, grammar: Compiled, stock: Stock) -> None:
        self._grammar = grammar
        self.stock = stock
        self._last_read: tuple[Lexicon, ...] = ()
        self._said: set[str] = set()
        self._known: dict[int, tuple[object, KnownWords]] = {}

    def own(self, *, skip_bad: bool = False, partial: bool = False) -> Lexicon:
        grammar, own = self._grammar, self.stock.own
        if own is None or (own.shortfall and not partial) or (own.skipped and not skip_bad):
            if not grammar.manifest.lexicon:
                cause = f"{grammar.name} names no lexicon; give one with --lexicon, or give phones with --phones"
                raise FstcError(cause)
            if os.path.isabs(name := grammar.source.lexicon()):
                own = self._read(name, None, skip_bad=skip_bad)
            else:
                own = self._in_language(named_lexicon(name, grammar.inventory, partial=partial))
        self.stock.own = own
        return load_lexicon(own)

    def given(
        self, source: PathLike | Lexicon, notation: str, *, skip_bad: bool, partial: bool, lenient: bool
    ) -> Lexicon:
        if isinstance(source, Lexicon):
            return self._loaded(load_lexicon(source), lenient)
        if is_name(source):
            return self._in_language(named_lexicon(os.fspath(source), self._grammar.inventory, partial=partial))
        return self._read(source, self._usual, notation=notation, skip_bad=skip_bad, lenient=lenient)

    def known_words(self, source: PathLike | Lexicon | None) -> KnownWords | None:
        """The quick way to the words of the grammar's lexicon, or of one of the first few that were loaded for it."""
        if id(source) not in self._known:
            is_kept = source is None or (isinstance(source, Lexicon) and len(self._known) < _KEPT_LEXICONS)
            if self._grammar.manifest.letters_only or not is_kept:
                return None
            lexicon = self._loaded(source, False) if isinstance(source, Lexicon) else self.own(partial=True)
            self._known[id(source)] = source, KnownWords(self._grammar, lexicon)  # the source keeps its id in use
        return self._known[id(source)][1]

    def pronouncer(self, lexicon: Lexicon) -> Pronouncer:
        grammar, known = self._grammar, self.stock.pronouncer
        if known is None or known.lexicon is not lexicon:
            usual = (lambda: self.own(skip_bad=True, partial=True)) if grammar.manifest.lexicon else None
            known = self.stock.pronouncer = Pronouncer(lexicon, grammar.source.language(), grammar.inventory, usual)
        return known

    def _usual(self) -> Lexicon:
        return self.own(skip_bad=True)

    def _read(self, path: PathLike, usual: Callable[[], Lexicon] | None, **options: Any) -> Lexicon:
        from fstcompile.dictionaries.loader import read_dictionary

        return self._reported(read_dictionary(path, target_of(self._grammar, usual), **options))

    def _loaded(self, lexicon: Lexicon, lenient: bool) -> Lexicon:
        """One that was loaded from a file without a grammar is read as that file is."""
        if not lenient and (not lexicon.file or lexicon.inventory is self._grammar.inventory):
            return lexicon
        if lenient or not self._last_read or self._last_read[0] is not lexicon:
            from fstcompile.dictionaries.loader import read_loaded

            read = read_loaded(lexicon, target_of(self._grammar, self._usual), lenient=lenient)
            self._last_read = lexicon, read if read is lexicon else self._reported(read)
        return self._last_read[1]

    def _reported(self, lexicon: Lexicon) -> Lexicon:
        from fstcompile.dictionaries.report import messages

        for message in messages(self._grammar.name, lexicon.typed) if lexicon.typed else ():
            if message not in self._said:
                self._said.add(message)
                notify(message)
        return self._in_language(lexicon)

    def _in_language(self, lexicon: Lexicon) -> Lexicon:
        return replace(lexicon, language=self._grammar.source.language() or lexicon.language)
