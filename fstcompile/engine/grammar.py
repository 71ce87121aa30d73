"""The compiled grammar that users call."""

import gc
import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fstcompile.compiler.cached import YamlSource
from fstcompile.compiler.compiled import Accent, Accents, Compiled
from fstcompile.compiler.manifest import Source
from fstcompile.engine.expansion import BATCH_SIZE, Expansion
from fstcompile.engine.phrases import look_up
from fstcompile.engine.pronouncer import Guess
from fstcompile.engine.shelf import Shelf, Stock
from fstcompile.errors import FstcError, Place, Problems, shortened
from fstcompile.io.files import GRAMMARS, PathLike, locate
from fstcompile.io.ledger import note_inputs, protect
from fstcompile.io.progress import progress
from fstcompile.kernels import on_threads, spans
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.requests import Request
from fstcompile.phones.form_reader import FormReader
from fstcompile.phones.forms import Forms
from fstcompile.runtime.best_path import best_paths
from fstcompile.runtime.n_best import n_best
from fstcompile.runtime.search import Variant, Variants, search

if TYPE_CHECKING:
    import pynini

    from fstcompile.compiler.compose import Stage

_NO_LEXICON = Lexicon.of([])


def load(grammar: "PathLike | Grammar", *, syllables: bool = False) -> "Grammar":
    """Open a bundled grammar, a YAML file, or a FAR that `compile` wrote.

    With `syllables`, its variants show the syllable boundaries that it works out.
    """
    if not isinstance(grammar, Grammar):
        path = locate("grammar", grammar, GRAMMARS)
        if path.suffix.lower() == ".far":
            from fstcompile.compiler.archive import FarSource

            grammar = Grammar(FarSource(path))
        else:
            grammar = Grammar(YamlSource(path))
    note_inputs(*grammar.files)
    return Grammar(grammar.source, syllables) if syllables else grammar


class Grammar(Compiled):
    """A grammar that is ready to use. Its methods need no `accent` if it has only one.

    Each accent is compiled when it is first used.
    """

    def __init__(self, source: Source, syllables: bool = False, stock: Stock | None = None) -> None:
        super().__init__(source, syllables)
        self.files = [*source.files, *filter(os.path.isabs, [self.manifest.lexicon])]
        """Those that the grammar is made from, its lexicon's included."""
        self._readers: dict[str, FormReader] = {}
        self.shelf = Shelf(self, stock or Stock())

    @cached_property
    def uncomposed(self) -> "Grammar":
        """This grammar or, for a draft, one with the same variants that is ready sooner. Ties may fall otherwise."""
        source = self.source.uncomposed() if isinstance(self.source, YamlSource) else self.source
        return self if source is self.source else Grammar(source, self.shows_syllables, self.shelf.stock)

    def apply(self, form: str, accent: Accent = None, n: int = 1, *, notation: str = "ipa") -> list[Variant]:
        """Give the `n` best variants of a string of phones, the best first.

        They are distinct. A constraint may leave none.
        """
        return self._apply_texts([form], self.accent(accent), n, notation, 0)[0]

    def apply_all(self, forms: Iterable[str], accent: Accent = None, n: int = 1, *, notation: str = "ipa") -> Variants:
        """Do `apply` for many forms. This is much faster than a loop."""
        if isinstance(forms, str):
            raise TypeError("apply_all takes a sequence of forms; for one form, call apply")
        texts, name = forms if isinstance(forms, list) else list(forms), self.accent(accent)
        self.machine(name)

        def run(span: tuple[int, int]) -> Variants:
            return self._apply_texts(texts[span[0] : span[1]], name, n, notation, span[0])

        return Variants.concatenate(list(on_threads(run, spans(len(texts), BATCH_SIZE))))

    def _apply_texts(self, texts: Sequence[str], accent: str, n: int, notation: str, start: int) -> Variants:
        if notation not in self._readers:
            self._readers[notation] = FormReader(
                self.inventory, notation, self.manifest.symbols[: self.manifest.inputs]
            )
        forms, origins, errors = self._readers[notation].read(texts)
        grammar = self
        if len(forms.symbols) == self.manifest.inputs or forms.labels.max(initial=0) < self.manifest.inputs:
            forms = Forms(self.manifest.symbols, forms.labels, forms.offsets)
        else:
            grammar, forms, refused = self.admit(forms)
            errors |= {at if origins is None else int(origins[at]): error for at, error in refused.items()}
            forms = grammar.inputs.relabelled(forms)
        if errors:
            at = min(errors)
            which = "" if not start and len(texts) == 1 else f"form {start + at}, {shortened(texts[at])!r}: "
            raise FstcError(which + errors[at].cause)
        variants = search(grammar.machine(accent), forms, n)
        return variants if origins is None else variants.grouped(origins, len(texts))

    def pronounce(
        self,
        word: str,
        accent: Accent = None,
        n: int = 1,
        *,
        lexicon: PathLike | Lexicon | None = None,
        guess: Guess = True,
    ) -> list[Variant]:
        """Say a word or a text, with the `n` best variants of each pronunciation.

        No form comes twice.

        An unknown word is guessed, or with `guess=False` is an `UnknownWordError`. `guess` may also be a model that
        `fstc g2p` wrote.
        """
        if not isinstance(word, str):
            raise TypeError(f"pronounce takes one word or text as a str, not {type(word).__name__}")
        name = self.accent(accent)
        known = self.shelf.known_words(lexicon)
        if known and (variants := known.pronounce(word, name, n)):
            return variants
        found = self.expand([word], lexicon, name, guess=guess).variants(name, n, distinct=True)
        return [variant for row in range(len(found)) for variant in found[row]]

    def warm(self, accents: Accents = None, lexicon: Lexicon | None = None) -> None:
        """Load or build now all that `pronounce` may need in some accents, so that no later call waits."""
        names = self.chosen(accents)
        for name in names:
            self.prepare(name, letters=True)
        for kernel in (best_paths, n_best):
            kernel.load()
        if (lexicon is not None or self.manifest.lexicon) and (known := self.shelf.known_words(lexicon)):
            for name in names:
                known.prepare(name)
            self.shelf.pronouncer(known.lexicon).prepare()
            text = " ".join(known.lexicon.words[:2])
            for _, found in self.expand([text], lexicon, names, problems=Problems(skip=True), guess=False).batches():
                list(found)
        gc.collect()  # or all that was loaded would set off a full round in some early call

    def pronounce_all(self, lexicon: PathLike | Lexicon | None = None, accent: Accent = None, n: int = 1) -> Variants:
        """Say every entry of a lexicon, by default the grammar's own."""
        name = self.accent(accent)
        return self.expand(None, lexicon, name).variants(name, n)

    def lexicon(
        self,
        source: PathLike | Lexicon | None = None,
        *,
        notation: str = "ipa",
        skip_bad: bool = False,
        partial: bool = False,
        lenient: bool = False,
    ) -> Lexicon:
        """Read a lexicon into this grammar's phones.

        The default is the grammar's own. The other options are those of `load_lexicon`.

        A file in other symbols is read through a mapping, which is reported. With `lenient`, a sound that has no sure
        reading is taken as the nearest phone; otherwise its entries are errors where they are used.
        """
        if source is None:
            return self.shelf.own(skip_bad=skip_bad, partial=partial)
        return self.shelf.given(source, notation, skip_bad=skip_bad, partial=partial, lenient=lenient)

    def look_up(
        self,
        words: Sequence[str] | None,
        lexicon: PathLike | Lexicon | None,
        notation: str = "ipa",
        skip_bad: bool = False,
        *,
        accents: Sequence[str] = (),
        guess: Guess = True,
    ) -> Request:
        """The pronunciations of words and texts, or with None of a whole lexicon. A grammar of letters needs none.

        Nothing is guessed if each of `accents` reads unknown words by their letters.
        """
        source = _NO_LEXICON
        if not self.manifest.letters_only or lexicon is not None or words is None:
            source = self.lexicon(lexicon, notation=notation, skip_bad=skip_bad, partial=words is not None)
        if words is not None and not self.manifest.letters_only:
            by_letters = bool(accents) and all(self.manifest.accents[name].letters for name in accents)
            return look_up(words, self.shelf.pronouncer(source), guess=guess, by_letters=by_letters)
        if not self.manifest.letters_only:
            return Request(source.words, source, source)
        texts, items = (source.words, None) if words is None else (words, np.arange(len(words)))
        return Request(texts, _NO_LEXICON, source, np.zeros(len(texts) + 1, np.int64), items)

    def expand(
        self,
        words: Sequence[str] | None = None,
        lexicon: PathLike | Lexicon | None = None,
        accents: Accents = None,
        *,
        notation: str = "ipa",
        problems: Problems | None = None,
        guess: Guess = True,
    ) -> Expansion:
        """Words and texts, or with None a whole lexicon, in some accents. Those that cannot be said are problems."""
        problems, names = problems or Problems(), self.chosen(accents)
        texts = [words] if isinstance(words, str) else words
        request = self.look_up(texts, lexicon, notation, problems.skip, accents=names, guess=guess)
        expansion, errors = Expansion.of(self, request, names, every_error=problems.skip)
        problems.skipped += request.lexicon.skipped
        problems.add(*errors.values())
        return expansion

    def _whole(self, accent: str) -> "list[Stage]":
        from fstcompile.compiler.compose import whole

        apart = isinstance(self.source, YamlSource) and not self.manifest.letters_only
        letters = self.machine(accent, letters=True) if apart and self.manifest.accents[accent].letters else None
        return whole(self.machine(accent), letters)

    def fst(self, accent: Accent = None) -> "pynini.Fst":
        """Returns an accent as one `pynini.Fst`, with symbol tables.

        It is sorted on its input labels.
        """
        from fstcompile.compiler.archive import symbol_table
        from fstcompile.compiler.compose import WHOLE_ARCS

        stage, *more = self._whole(self.accent(accent))
        if more:
            raise FstcError(f"as one transducer, the accent would pass the limit of {WHOLE_ARCS:,} arcs")
        table = symbol_table(self.manifest.symbols)
        return stage.fst.set_input_symbols(table).set_output_symbols(table)

    def save(self, path: PathLike, accents: Accents = None) -> dict[str, int]:
        """Write a FAR that `load` and OpenFst read. Returns each accent's number of transducers, usually 1."""
        from fstcompile.compiler.archive import write_grammar

        protect(path, self.files)
        if Path(os.fspath(path)).suffix.lower() in (".yaml", ".yml"):
            raise FstcError("a FAR must not replace a YAML file; name it with .far", Place(os.fspath(path)))
        stages = {accent: self._whole(accent) for accent in progress(self.chosen(accents), "compiling")}
        write_grammar(path, self.source, stages)
        return {accent: len(own) for accent, own in stages.items()}
