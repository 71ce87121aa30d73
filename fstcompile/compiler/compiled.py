"""The compiled grammar that users call."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from fstcompile.compiler.batch import Batch, Inputs, Request, look_up, phrase_words
from fstcompile.compiler.manifest import Source
from fstcompile.compiler.recipes.sources import load_lexicon
from fstcompile.compiler.sources import YamlSource
from fstcompile.errors import FstcError, Place, shortened, unknown
from fstcompile.io.files import GRAMMARS, PathLike, locate
from fstcompile.io.progress import progress
from fstcompile.kernels import on_threads, spans
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import FormReader, Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.runtime.machine import Machine
from fstcompile.runtime.search import Variant, Variants, search

if TYPE_CHECKING:
    import pynini

    from fstcompile.compiler.cascade import Compiler
    from fstcompile.compiler.compose import Stage

BATCH_SIZE = 16_384

Accent = str | int | None


def load(grammar: "PathLike | Grammar") -> "Grammar":
    """A grammar by its bundled name, or from a YAML file or a FAR that `compile` wrote."""
    if isinstance(grammar, Grammar):
        return grammar
    path = locate("grammar", grammar, GRAMMARS)
    if path.suffix.lower() != ".far":
        return Grammar(YamlSource(path))
    from fstcompile.compiler.archive import FarSource

    return Grammar(FarSource(path))


class Grammar:
    """Each accent is compiled when it is first used. `accent` may be left out if there is only one."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.manifest = source.manifest
        self.name, self.description = self.manifest.name, self.manifest.description
        self.accents = list(self.manifest.accents)
        self.inventory = Inventory(**self.manifest.inventory)
        self.inputs = Inputs(self.manifest, self.inventory)
        self._machines: dict[tuple[str, bool], Machine] = {}
        self._readers: dict[str, FormReader] = {}
        self._lexicon: Lexicon | None = None
        self._wider: Grammar | None = None

    def __repr__(self) -> str:
        return f"<Grammar {self.name}: accents {shortened(', '.join(self.accents))}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds every accent, so it works where the files are not."""
        for accent in self.accents:
            self._prepare(accent, letters=True)
        return Grammar, (self.source,), {"_machines": self._machines}

    def apply(self, form: str, accent: Accent = None, n: int = 1, *, notation: str = "ipa") -> list[Variant]:
        """The `n` cheapest distinct variants of a form, cheapest first."""
        return self._apply_texts([form], self.accent(accent), n, notation, None)[0]

    def apply_all(self, forms: Iterable[str], accent: Accent = None, n: int = 1, *, notation: str = "ipa") -> Variants:
        """As `apply`, with one list of variants for each form."""
        if isinstance(forms, str):
            raise TypeError("apply_all takes a sequence of forms; for one form, call apply")
        texts, name = forms if isinstance(forms, list) else list(forms), self.accent(accent)
        self.machine(name)

        def run(span: tuple[int, int]) -> Variants:
            return self._apply_texts(texts[span[0] : span[1]], name, n, notation, span[0])

        return Variants.concatenate(list(on_threads(run, spans(len(texts), BATCH_SIZE))))

    def _apply_texts(self, texts: Sequence[str], accent: str, n: int, notation: str, start: int | None) -> Variants:
        if notation not in self._readers:
            self._readers[notation] = FormReader(
                self.inventory, notation, self.manifest.symbols[: self.manifest.inputs]
            )
        forms, origins, errors = self._readers[notation].read(texts)
        grammar = self
        if len(forms.symbols) == self.manifest.inputs or forms.labels.max(initial=0) < self.manifest.inputs:
            forms = Forms(self.manifest.symbols, forms.labels, forms.offsets)
        else:
            grammar = self.accepting(forms)
            for at, symbol in grammar.inputs.refusals(forms).items():
                errors[at if origins is None else int(origins[at])] = grammar.inputs.refusal(symbol)
                break
            forms = grammar.inputs.relabelled(forms)
        if errors:
            at = min(errors)
            which = "" if start is None else f"form {start + at}, {shortened(texts[at])!r}: "
            raise FstcError(which + errors[at].cause)
        variants = search(grammar.machine(accent), forms, n)
        return variants if origins is None else variants.grouped(origins, len(texts))

    def pronounce(
        self, word: str, accent: Accent = None, n: int = 1, *, lexicon: PathLike | Lexicon | None = None
    ) -> list[Variant]:
        """The `n` cheapest variants of each of a word's pronunciations, or those of a phrase."""
        name = self.accent(accent)
        request, _ = self.request([word], lexicon, [name])
        return [variant for _, (found,) in self.run(request, [name], n) for row in found for variant in row]

    def pronounce_all(self, lexicon: PathLike | Lexicon | None = None, accent: Accent = None, n: int = 1) -> Variants:
        """One list of variants for each entry of a lexicon, by default the grammar's own."""
        name = self.accent(accent)
        request, _ = self.request(None, lexicon, [name])
        return Variants.concatenate([found for _, (found,) in self.run(request, [name], n)])

    def accent(self, name: Accent) -> str:
        """The name of an accent, checked."""
        if name is None and len(self.accents) > 1:
            raise FstcError(f"{self.name} has several accents; name one of: {', '.join(self.accents)}")
        if name is not None and str(name) not in self.manifest.accents:
            raise unknown("accent", str(name), self.accents)
        return self.accents[0] if name is None else str(name)

    def chosen(self, names: Iterable[Accent] | Accent) -> list[str]:
        """The names of some accents, checked; of all, if there are none."""
        names = [names] if isinstance(names, str | int) else names
        return list(dict.fromkeys(map(self.accent, names or self.accents)))

    def lexicon(
        self,
        source: PathLike | Lexicon | None = None,
        *,
        notation: str = "ipa",
        skip_bad: bool = False,
        partial: bool = False,
    ) -> Lexicon:
        """A lexicon read with this grammar's symbols, by default its own. The options are those of `load_lexicon`."""
        if source is not None:
            return load_lexicon(source, inventory=self.inventory, notation=notation, skip_bad=skip_bad, partial=partial)
        if self._lexicon is None or (self._lexicon.shortfall and not partial):
            if not self.manifest.lexicon:
                raise FstcError(f"{self.name} names no lexicon; give one with --lexicon, or give phones with --phones")
            self._lexicon = load_lexicon(self.manifest.lexicon, inventory=self.inventory, partial=partial)
        return self._lexicon

    def request(
        self,
        words: Sequence[str] | None,
        lexicon: PathLike | Lexicon | None = None,
        accents: Sequence[str] = (),
        *,
        skip_bad: bool = False,
    ) -> tuple[Request, list[FstcError]]:
        """Words and phrases, or with None a whole lexicon, ready for `run` in some accents; and what was skipped."""
        by_letters = self.manifest.letters_only and lexicon is None and words is not None
        source = Lexicon.of([]) if by_letters else self.lexicon(lexicon, skip_bad=skip_bad, partial=words is not None)
        if self.manifest.letters_only:
            names = source.words if words is None else words
            request = Request(names, Lexicon.of([]), np.zeros(len(names) + 1, np.int64))
        else:
            request = Request(source.words, source) if words is None else look_up(words, source)
        inputs = self.accepting(request.entries.forms).inputs
        errors: dict[int, FstcError] = {}
        for row in inputs.unreadable(request, accents or self.accents):
            if error := self._unreadable(request.names[row], source, accents or self.accents, nearest=len(errors) < 20):
                errors[row] = error
            if errors and not skip_bad:
                break
        for entry, symbol in inputs.refusals(request.entries.forms).items():
            cause = f"{shortened(request.entries.words[entry])}: {inputs.refusal(symbol).cause}"
            errors[request.row_of(entry)] = FstcError(cause, request.entries.place(entry))
            if not skip_bad:
                break
        if errors and not skip_bad:
            raise errors[min(errors)]
        return request.without(list(errors)) if errors else request, source.skipped + [
            errors[r] for r in sorted(errors)
        ]

    def _unreadable(self, text: str, lexicon: Lexicon, accents: Sequence[str], *, nearest: bool) -> FstcError | None:
        """Why a word that the lexicon lacks cannot be pronounced, unless every accent can read its letters."""
        readers = [accent for accent in self.accents if self.manifest.accents[accent].letters]
        if set(accents) <= set(readers):
            try:
                for accent in accents:
                    self.inputs.letters(text, accent)
            except FstcError as error:
                return error
            return None
        word = next((word for word in phrase_words(text, lexicon) if word not in lexicon), text)
        cause = lexicon.unknown(word).cause if nearest else f"unknown word {shortened(word)!r} in {lexicon.source}"
        return FstcError(cause + (f" (accent {readers[0]} can read it by its letters)" if readers else ""))

    def run(self, request: Request, accents: Sequence[str], n: int = 1) -> Iterator[tuple[Request, list[Variants]]]:
        """The request a batch at a time, each with its variants in every accent. Batches run on threads."""
        grammar = self.accepting(request.entries.forms)
        for accent in accents if len(request) < BATCH_SIZE else progress(accents, "compiling"):
            grammar._prepare(accent, letters=bool(request.unknown()))

        def run(span: tuple[int, int]) -> tuple[Request, list[Variants]]:
            batch = Batch(grammar.inputs, request.span(*span))
            return batch.request, [grammar._pronounce(batch, accent, n) for accent in accents]

        jobs = spans(len(request), max(16, min(BATCH_SIZE, 16 * BATCH_SIZE // (n * len(accents)))))
        for _, result in zip(progress(jobs, "applying"), on_threads(run, jobs), strict=True):
            yield result

    def _pronounce(self, batch: Batch, accent: str, n: int) -> Variants:
        count = len(batch.request)
        rows, letters = batch.letters(accent)
        if not rows:
            return search(self.machine(accent), batch.phones(accent), n)
        read = search(self.machine(accent, letters=True), letters, n)
        if len(rows) == count:
            return read
        others = np.delete(np.arange(count), rows)
        spoken = search(self.machine(accent), batch.phones(accent).take(others), n)
        return Variants.concatenate([read, spoken]).take(np.argsort(np.concatenate([rows, others])))

    def _prepare(self, accent: str, *, letters: bool) -> None:
        info = self.manifest.accents[accent]
        self.machine(accent)
        if info.letters and (letters or info.reads == "letters"):
            self.machine(accent, letters=True)

    def accepting(self, forms: Forms) -> "Grammar":
        """This grammar or, if it is open and the forms have phones that it lacks, one compiled for those too."""
        if not self.inventory.open or self.manifest.letters_only or not isinstance(self.source, YamlSource):
            return self
        grammar = self._wider if self._wider and self.inputs.refusals(forms) else self
        table = grammar.inputs.table(forms.symbols)
        used = forms.used_symbols() if table.min() < 0 else {}
        new = [symbol for label, symbol in used.items() if table[label] < 0 and self.inventory.find(symbol)]
        if new:
            assert isinstance(grammar.source, YamlSource)
            grammar = self._wider = Grammar(grammar.source.with_phones(new))
        return grammar

    def machine(self, accent: Accent = None, *, letters: bool = False) -> Machine:
        """An accent's arcs as the runtime searches them. Labels index `manifest.symbols`."""
        key = self.accent(accent), letters
        if key not in self._machines:
            self._machines[key] = self.source.machine(key[0], letters=letters)
        return self._machines[key]

    @property
    def yaml(self) -> YamlSource:
        """The grammar's files, for work that needs its rules."""
        if not isinstance(self.source, YamlSource):
            raise FstcError(f"a FAR has no rules to look into; give the YAML file of {self.name}")
        return self.source

    @property
    def compiler(self) -> "Compiler":
        """The rules one by one; its `definition` has their settings."""
        return self.yaml.compiler

    def _whole(self, accent: str) -> "list[Stage]":
        from fstcompile.compiler.compose import whole

        apart = isinstance(self.source, YamlSource) and not self.manifest.letters_only
        letters = self.machine(accent, letters=True) if apart and self.manifest.accents[accent].letters else None
        return whole(self.machine(accent), letters)

    def fst(self, accent: Accent = None) -> "pynini.Fst":
        """An accent as one transducer, with symbol tables and sorted on its input labels."""
        from fstcompile.compiler.archive import symbol_table
        from fstcompile.compiler.compose import WHOLE_ARCS

        stage, *more = self._whole(self.accent(accent))
        if more:
            raise FstcError(f"as one transducer, the accent would pass the limit of {WHOLE_ARCS:,} arcs")
        table = symbol_table(self.manifest.symbols)
        return stage.fst.set_input_symbols(table).set_output_symbols(table)

    def save(self, path: PathLike, accents: Iterable[Accent] | None = None) -> dict[str, int]:
        """Write a FAR that `load` and OpenFst read. Returns each accent's number of stages, which is usually 1."""
        from fstcompile.compiler.archive import write_grammar

        if Path(os.fspath(path)).suffix.lower() in (".yaml", ".yml"):
            raise FstcError("a FAR must not replace a YAML file; name it with .far", Place(os.fspath(path)))
        stages = {accent: self._whole(accent) for accent in progress(self.chosen(accents), "compiling")}
        write_grammar(path, self.manifest, stages)
        return {accent: len(own) for accent, own in stages.items()}
