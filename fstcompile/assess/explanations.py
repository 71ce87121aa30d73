"""What `diagnose` may explain a word by: native variation, and then the rules of some accents.

Compiling them takes far longer than judging one speaker, so they are cached. So are the lattices of a short text,
since a class reads the same one.
"""

import json
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from fstcompile.assess.broad import Broadener
from fstcompile.assess.lattice_search import Form, Lattices
from fstcompile.compiler.compiled import Compiled
from fstcompile.io import cache
from fstcompile.io.array_files import Stored
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.runtime.arcs import Arcs

if TYPE_CHECKING:
    from fstcompile.assess.cascade import Cascade

_SHORT_TEXT = 1000  # words


class Cause(NamedTuple):
    """A rule of the accents."""

    rule: str
    note: str
    misreads: bool


class Explanations:
    def __init__(self, grammar: Compiled, accents: Sequence[str], native: PathLike | None) -> None:
        code = cache.code_digest("phones", "notation", "grammar", "compiler", "runtime", "assess")
        choice = [list(accents), grammar.yaml.extra_phones, native and (os.fspath(native), os.getcwd())]
        key = cache.digest("explanations", code, grammar.yaml.content, json.dumps(choice))
        made = cache.made(key, lambda: _compiled(grammar, accents, native), f"compiling the rules of {grammar.name}")
        self._about, self._arrays, self._key = made.value, made.arrays, cache.digest(key, made.content)
        self.native_forms = Lexicon.of(made.value["forms"])
        """Further pronunciations, such as weak forms."""
        self.causes = {at: Cause(*cause) for at, *cause in made.value["causes"]}
        """By their place among all the rules."""
        self.first_form: int = made.value["first_form"]

    def lattices(self, words: Sequence[Sequence[Form]], broad: Broadener) -> tuple[Lattices, list[str]]:
        """As `Cascade.lattices`, in broad segments, with an event wherever one of the `causes` applies."""
        segments = {symbol: broad.segments(symbol) for symbol in self._about["written"]}

        def make() -> Stored:
            from fstcompile.assess.lattices import Step, lattices_through

            steps = [
                Step(Arcs(start, *(self._arrays[f"{at} {name}"] for name in Arcs._fields[1:])), *rest)
                for at, (start, *rest) in enumerate(self._about["steps"])
            ]
            lattices, labels = lattices_through(steps, self._about["symbols"], words, lambda s: segments.get(s, ()))
            return labels, lattices._asdict()

        key = cache.digest(self._key, json.dumps([words, segments])) if len(words) <= _SHORT_TEXT else ""
        labels, arrays = cache.made(key, make)[:2] if key else make()
        return Lattices(**arrays), labels


def _compiled(grammar: Compiled, accents: Sequence[str], name: PathLike | None) -> Stored:
    from fstcompile.assess.cascade import Cascade, versions_in
    from fstcompile.assess.native import load_native
    from fstcompile.phones.transcription import is_phone

    definition, manifest = grammar.compiler.definition, grammar.manifest
    native, learner = load_native(name, definition), versions_in(definition, accents)
    inputs = [manifest.symbols[: manifest.inputs], *native.lexicon.forms]
    cascade = Cascade(definition, [*native.before, *learner, *native.after], map(tuple, inputs))
    own = range(len(native.before), len(native.before) + len(learner))
    steps = cascade.steps(passes=False, recorded=own)
    about: dict[str, Any] = {
        "symbols": cascade.symbols,
        "written": list(filter(is_phone, cascade.symbols)),
        "steps": [[int(step.arcs.start), *step[1:]] for step in steps],
        "first_form": cascade.first_form,
        "causes": [(at, cascade.versions[at].rule, cascade.versions[at].note, _misreads(cascade, at)) for at in own],
        "forms": list(zip(native.lexicon.words, native.lexicon.forms, strict=True)),
    }
    columns = ((at, name, getattr(step.arcs, name)) for at, step in enumerate(steps) for name in Arcs._fields[1:])
    return about, {f"{at} {name}": np.asarray(column) for at, name, column in columns}


def _misreads(cascade: "Cascade", rule: int) -> bool:
    """A rule that goes by the spelling gets the word wrong, unless it only changes phones that are `unspelled`.

    Such phones, as ə is, stand for any letter, so a learner who lacks them has nothing but the spelling to go by.
    """
    from fstcompile.notation.syntax import spelling_symbols

    if not any(map(spelling_symbols, cascade.versions[rule].every_rewrite())):
        return False
    definition = cascade.compiler.definition
    replaced = list(map(definition.inventory.phone, cascade.replaced(rule)))
    return not (replaced and all(any(map(phone.has, definition.unspelled)) for phone in replaced))
