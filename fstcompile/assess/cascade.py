"""Versions of rules made optional, as the steps that lattices are built with."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from fstcompile.assess.lattice_search import Form, Lattices, applies
from fstcompile.assess.lattices import Splitter, Step, lattices_through
from fstcompile.compiler.cascade import Compiler
from fstcompile.compiler.scanner import APPLY, PASS
from fstcompile.grammar.model import Definition, Rule, Setting, Version
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.arcs import Arcs


class Cascade:
    """Versions of rules, in order. Versions of the same rule follow one another like separate rules."""

    def __init__(self, definition: Definition, versions: Sequence[Version], forms: Iterable[Form]) -> None:
        self.versions = list(versions)
        self._own = [replace(version, rule=f"{version.rule} ({at + 1})") for at, version in enumerate(versions)]
        rules = {v.rule: Rule(v.rule, {"": v}, Setting(v), v.note, v.place) for v in self._own}
        phones = sorted(filter(is_phone, {symbol for form in forms for symbol in form}))
        self.compiler = Compiler(replace(definition, rules=rules), phones)
        self.symbols = self.compiler.alphabet.symbols
        self.first_form = applies(len(versions))
        """A word's path begins with this event for its first form, with the next for its second, and so on."""

    def replaced(self, rule: int) -> list[str]:
        """The phones that a rule can change or delete."""
        arcs = self.compiler.rule(self._own[rule], optional=True).arcs
        labels = set(arcs.ilabel[arcs.ilabel != arcs.olabel].tolist()) - {0}
        return [self.symbols[label] for label in labels if is_phone(self.symbols[label])]

    def steps(self, *, passes: bool, recorded: Container[int] | None = None) -> list[Step]:
        """The rules that are `recorded`, by default all, have events: without `passes`, only where they apply."""
        steps = []
        for at, version in enumerate(self._own):
            events = () if recorded is not None and at not in recorded else (APPLY, PASS) if passes else (APPLY,)
            rule = self.compiler.rule(version, optional=True)
            rule = rule._replace(arcs=rule.arcs._replace(weight=0 * rule.arcs.weight)).telling(applies(at), events)
            sees_spellings = any(symbol.endswith(">") for symbol in self.compiler.reaching(version))
            steps.append(Step(Arcs.of(rule.fst()), version.passes, sees_spellings))
        return steps

    def lattices(self, words: Sequence[Sequence[Form]], split: Splitter, *, passes: bool) -> tuple[Lattices, list[str]]:
        return lattices_through(self.steps(passes=passes), self.symbols, words, split)


def versions_in(definition: Definition, accents: Iterable[str]) -> list[Version]:
    """The versions that any of the accents uses, in order. What was heard is bound by no constraint."""
    used = {version for accent in accents for version, _ in definition.active(accent) if not version.cost}
    return [version for rule in definition.rules.values() for version in rule.versions.values() if version in used]
