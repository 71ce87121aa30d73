"""A grammar's YAML files as a source of transducers, each compiled when first asked for and cached by content."""

import math
import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from fstcompile.compiler.manifest import AccentInfo, Manifest
from fstcompile.errors import FstcError, Place
from fstcompile.io import cache
from fstcompile.io.files import folder_of, read_bytes
from fstcompile.io.ledger import watching
from fstcompile.runtime.machine import Machine

if TYPE_CHECKING:
    from fstcompile.compiler.cascade import Compiler
    from fstcompile.compiler.memo import Memo


def _code() -> str:
    return cache.code_digest("phones", "notation", "grammar", "compiler", "runtime")


class YamlSource:
    """With warm caches, nothing is parsed and neither pynini nor the compiler is imported."""

    _memo: "Memo | None" = None

    def __init__(self, path: Path, extra_phones: Sequence[str] = (), streams: dict[str, bytes] | None = None) -> None:
        """`streams` has, by absolute path, the content of any files that are not on disk."""
        self.path, self.extra_phones = path, sorted(extra_phones)
        self._absolute, self.content = path.absolute(), ""
        with watching(streams=streams) as ledger:
            self._streams = ledger.streams
            places = map(os.fsencode, (self._absolute, folder_of(path).absolute()))
            key = cache.digest(_code(), *places, read_bytes(path), *self.extra_phones)
            fields, _, self.files, self.content = cache.made(key, lambda: (self._describe().to_json(), {}))
        self.manifest = Manifest.from_json(fields)

    def lexicon(self) -> str:
        return self.manifest.lexicon

    def language(self) -> str:
        return self.manifest.language

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_compilers", "_memo")}

    def with_phones(self, phones: Sequence[str]) -> "YamlSource":
        """The same open grammar, for further phones."""
        wider = YamlSource(self._absolute, [*self.extra_phones, *phones], self._streams)
        if wider.content != self.content:
            raise self._changed()
        return wider

    def uncomposed(self) -> "YamlSource":
        """Composed machines are kept on disk, so nothing is gained by leaving them in stages."""
        return self

    def _changed(self) -> FstcError:
        return FstcError("the grammar has changed since it was loaded; load it again", Place(str(self.path)))

    @property
    def compiler(self) -> "Compiler":
        return self._compilers[None]

    def letters_compiler(self, accent: str) -> "Compiler":
        """The compiler of the grammar that reads letters in an accent."""
        return self._compilers[self.compiler.definition.accents[accent].letter_to_sound]

    @cached_property
    def _compilers(self) -> "dict[Path | None, Compiler]":
        """The grammar's own under None, and those of its letter-to-sound grammars."""
        from fstcompile.compiler.cascade import Compiler
        from fstcompile.grammar.reader import read_definition

        with watching(streams=self._streams) as ledger:
            definition = read_definition(self.path if self.path.absolute() == self._absolute else self._absolute)
            compilers: dict[Path | None, Compiler] = {None: Compiler(definition, self.extra_phones, self._memo)}
            for accent in definition.accents.values():
                if accent.letter_to_sound not in compilers and accent.letter_to_sound:
                    reader = Compiler(read_definition(accent.letter_to_sound), memo=self._memo)
                    compilers[accent.letter_to_sound] = reader
                    if not reader.definition.letters or len(reader.definition.accents) != 1:
                        raise FstcError(
                            "a letter-to-sound grammar must have letters, and just one accent", accent.place
                        )
            if self.content not in ("", cache.fingerprint(list(ledger.inputs), list(ledger.probes))):
                raise self._changed()
        return compilers

    def _describe(self) -> Manifest:
        definition = self.compiler.definition
        return Manifest(
            name=definition.name,
            description=definition.description,
            inventory=definition.inventory.fields(),
            symbols=list(dict.fromkeys(s for compiler in self._compilers.values() for s in compiler.alphabet.symbols)),
            inputs=self.compiler.inputs,
            lexicon=definition.lexicon,
            spelling=definition.spelling,
            accents={
                name: AccentInfo(
                    accent.parent,
                    accent.note,
                    accent.words,
                    "".join(self.letters_compiler(name).definition.letters),
                    "letters" if definition.letters else accent.reads,
                    accent.speaker,
                    any(version.cost == math.inf for version, _ in definition.active(name)),
                    accent.locale or definition.locale,
                    accent.second_forms,
                    accent.weight,
                )
                for name, accent in definition.accents.items()
            },
            letters_only=bool(definition.letters),
            syllables=definition.syllables.fields if definition.syllables else None,
            language=definition.language,
        )

    def machine(self, accent: str, *, letters: bool = False) -> Machine:
        letters = letters and not self.manifest.letters_only
        key = cache.digest(_code(), self.content, accent, str(letters), *self.extra_phones)
        if stored := cache.fetch(key):
            return Machine(**stored[1])
        machine = self._letters_machine(accent) if letters else self._machine(self.compiler, accent)
        cache.store(key, None, machine._asdict())
        return machine

    def _machine(self, compiler: "Compiler", accent: str) -> Machine:
        return compiler.machine(accent)

    def _letters_machine(self, accent: str) -> Machine:
        """The letter-to-sound grammar's machine, with this grammar's labels."""
        reader = self.letters_compiler(accent)
        machine = self._machine(reader, next(iter(reader.definition.accents)))
        labels = np.array([self.manifest.symbols.index(symbol) for symbol in reader.alphabet.symbols])
        stages = [arcs._replace(ilabel=labels[arcs.ilabel], olabel=labels[arcs.olabel]) for arcs in machine.stages()]
        return Machine.of(stages, machine.functional.tolist())
