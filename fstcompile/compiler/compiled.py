"""A grammar's machines, and what they take as input. It knows no lexicon, so lexicons can be made with it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from fstcompile.compiler.cached import YamlSource
from fstcompile.compiler.inputs import Inputs
from fstcompile.compiler.manifest import Source
from fstcompile.errors import FstcError, shortened, unknown
from fstcompile.io.cache import GENERATED, alone, digest
from fstcompile.io.progress import preparing
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import STRESS_BREAK
from fstcompile.runtime.machine import Machine
from fstcompile.runtime.search import search

if TYPE_CHECKING:
    from fstcompile.compiler.cascade import Compiler

Accent = str | int | None
Accents = Iterable[Accent] | Accent


def accent_list(accents: Accents) -> list[Accent]:
    """One accent, several or none, as a list. Level 0 is not none."""
    return [accents] if isinstance(accents, str | int) else list(accents or ())


class Compiled:
    """Each accent is compiled when it is first used. `accent` may be left out if there is only one."""

    def __init__(self, source: Source, syllables: bool = False) -> None:
        """With `syllables`, every variant shows its syllable boundaries."""
        if syllables and not source.manifest.syllables:
            raise FstcError(
                f'{source.manifest.name} has no syllables to show; add them, as in syllables: {{onsets: ["C"]}}'
            )
        self.source, self.shows_syllables = source, syllables
        self.manifest = source.manifest
        self.name, self.description = self.manifest.name, self.manifest.description
        self.accents = list(self.manifest.accents)
        self.inventory = Inventory(**self.manifest.inventory)
        self.inputs = Inputs(self.manifest, self.inventory)
        self._machines: dict[tuple[str, bool], Machine] = {}
        self._wider: Self | None = None

    @classmethod
    def of_text(cls, text: str) -> Self:
        """A grammar that the product has written itself, such as a mapping. It is cached like any other."""
        path = Path(f"{GENERATED}{digest(text)}.yaml")  # a run remembers each stream by its name
        return cls(YamlSource(path, streams={str(path): text.encode()}))

    def admit(self, forms: Forms) -> tuple[Self, Forms, dict[int, FstcError]]:
        """The grammar that takes these forms, the forms in its own phones, and why it refuses any that it does."""
        grammar = self._accepting(forms)
        forms = grammar.inputs.in_own_phones(forms)
        refused = grammar.inputs.refusals(forms)
        errors = {symbol: grammar.inputs.refusal(symbol) for symbol in set(refused.values())}
        return grammar, forms, {at: errors[symbol] for at, symbol in refused.items()}

    def rewrite(self, forms: Forms, accent: Accent = None, words: Sequence[str] | None = None) -> Forms:
        """The best output for each form, which is spelled by its word if `words` are given."""
        grammar, forms, refused = self.admit(forms)
        for error in refused.values():
            raise error
        labels = grammar.inputs.relabelled(forms) if words is None else grammar.inputs.spelled(words, forms)
        return search(grammar.machine(accent), labels).best()

    def __repr__(self) -> str:
        return f"<Grammar {self.name}: accents {shortened(', '.join(self.accents))}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds every accent, so it works where the files are not."""
        for accent in self.accents:
            self.prepare(accent, letters=True)
        return type(self), (self.source, self.shows_syllables), {"_machines": self._machines}

    def accent(self, name: Accent) -> str:
        """The name of an accent, checked."""
        if name is None and len(self.accents) > 1:
            raise FstcError(f"{self.name} has several accents; name one of: {', '.join(self.accents)}")
        if name is not None and str(name) not in self.manifest.accents:
            raise unknown("accent", str(name), self.accents)
        return self.accents[0] if name is None else str(name)

    def chosen(self, names: Accents) -> list[str]:
        """The names of some accents, checked; of all, if there are none."""
        return list(dict.fromkeys(map(self.accent, accent_list(names) or self.accents)))

    def prepare(self, accent: str, *, letters: bool) -> None:
        info = self.manifest.accents[accent]
        self.machine(accent)
        if info.letters and (letters or info.reads == "letters"):
            self.machine(accent, letters=True)

    def _accepting(self, forms: Forms) -> Self:
        """This grammar or, if the forms have phones or tones that it takes but lacks, one compiled for those too."""
        if self.manifest.letters_only or not isinstance(self.source, YamlSource):
            return self
        grammar = self._wider if self._wider and self.inputs.refusals(forms) else self
        table = grammar.inputs.table(forms.symbols)
        used = forms.used_symbols() if table.min() < 0 else {}
        new = [symbol for label, symbol in used.items() if table[label] < 0 and self.inventory.find(symbol)]
        new = new if self.inventory.open or not new else self._toned_phones(new)
        if new:
            assert isinstance(grammar.source, YamlSource)
            grammar = self._wider = type(self)(grammar.source.with_phones(new), self.shows_syllables)
        return grammar

    def _toned_phones(self, lacking: list[str]) -> list[str]:
        """The listed phones with each new tone that the inventory takes, and any other phone that has such a tone."""
        inventory = self.inventory
        toned = [phone for phone in map(inventory.phone, lacking) if inventory.has_tone_of(phone)]
        own = [s for phone in toned for s in inventory.reading(phone.symbol) or [phone.symbol] if s in inventory]
        every = inventory.with_tones(inventory.with_stress(), [phone.pitch for phone in toned])
        known = (self._wider or self).manifest
        return sorted({*own, *every}.difference(known.symbols[: known.inputs])) if toned else []

    def machine(self, accent: Accent = None, *, letters: bool = False) -> Machine:
        """An accent's arcs as the runtime searches them. Labels index `manifest.symbols`."""
        key = self.accent(accent), letters
        if key not in self._machines:
            what = "a mapping of phones" if self.name.startswith(Path(GENERATED).name) else self.name
            with alone(id(self.source)), preparing(f"compiling {what}"):
                machine = self.source.machine(key[0], letters=letters)
            self._machines[key] = self._with_syllables(machine) if self.shows_syllables else machine
        return self._machines[key]

    @cached_property
    def syllabifier(self) -> Machine:
        from fstcompile.compiler.syllabifier import showing

        return showing(self.manifest, self.inventory)

    def _with_syllables(self, machine: Machine) -> Machine:
        """The boundary that a stress mark gave is handed on, and not deleted."""
        *earlier, last = machine.stages()
        kept = last.ilabel == self.inputs.labels.get(STRESS_BREAK, -1)
        last = last._replace(olabel=np.where(kept, last.ilabel, last.olabel))
        return Machine.of([*earlier, last, *self.syllabifier.stages()], [*machine.functional.tolist(), True])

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
