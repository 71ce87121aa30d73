"""What `fit` found, as a table and as a small grammar that extends the original."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.grammar.accents import with_probability
from fstcompile.grammar.model import Definition, Rule, Setting, Version
from fstcompile.grammar.writer import write_grammar_file
from fstcompile.io.files import GRAMMARS, PathLike, folder_of
from fstcompile.io.ledger import Derived, protect

DECIMALS = 2
#: A rule that is off, or on, stays so unless it was expected to do otherwise at this many places.
LEAST_EVIDENCE = 0.5


class FittedRule(NamedTuple):
    version: Version
    places: float
    """How many times the rule could have applied. Like `applied`, it is an expected count."""
    applied: float
    before: Setting
    after: Setting


class FittedAccent(NamedTuple):
    """A level that was fitted in place is its own parent."""

    name: str
    parent: str
    speakers: int
    words: int
    rules: dict[str, FittedRule]
    speaker: str | None


class Estimate(NamedTuple):
    accent: str
    parent: str
    rule: str
    version: str
    places: float
    applied: float
    before: str
    probability: float


def chance_of(setting: Setting) -> float:
    """A rule that is merely optional is as likely to apply as not."""
    if setting.probability is not None:
        return setting.probability
    return 0.5 if setting.optional else float(bool(setting.version))


def fitted_rules(
    versions: Sequence[Version], settings: Sequence[Setting], free: np.ndarray, *estimates: np.ndarray
) -> dict[str, FittedRule]:
    """The rules that the words say something about, given each version's probability, applications and places."""
    rules = {}
    for at in np.flatnonzero(free & (estimates[2] >= LEAST_EVIDENCE)).tolist():
        version, before = versions[at], settings[at]
        probability, applied, places = (float(column[at]) for column in estimates)
        if before.version is not version and applied < LEAST_EVIDENCE:
            continue
        after = with_probability(Setting(version), round(probability, DECIMALS))
        if before.version is version and not before.optional and places - applied < LEAST_EVIDENCE:
            after = before
        if after.version or (before.version is version and version.rule not in rules):
            rules[version.rule] = FittedRule(version, round(places, 1), round(applied, 1), before, after)
    return rules


@dataclass(frozen=True, repr=False)
class Fit(Derived):
    definition: Definition
    accents: list[FittedAccent]
    skipped: list[FstcError]
    unsaid: int

    def __repr__(self) -> str:
        return f"<Fit of {self.definition.name}: {len(self.accents):,} accents>"

    def table(self) -> list[Estimate]:
        """A row for each rule of each accent, if the words had a place for it and it is or was on."""
        return [
            Estimate(accent.name, accent.parent, name, version.name, places, applied, str(before), chance_of(after))
            for accent in self.accents
            for name, (version, places, applied, before, after) in accent.rules.items()
        ]

    def save(self, path: PathLike) -> None:
        """Write the grammar. It names the original by a path from its own folder, or by its bundled name."""
        protect(path, self.made_from)
        in_place = self.accents[0].name == self.accents[0].parent
        accents = dict(self._levels() if in_place else self._children())
        description = f"{self.definition.name}, with probabilities fitted to speakers."
        write_grammar_file(path, {"description": description, "extends": self._original(path), "accents": accents})

    def _original(self, output: PathLike) -> str:
        if folder_of(self.definition.path) != self.definition.path.parent or not self.definition.path.is_file():
            raise FstcError("a fitted grammar extends the original by its path, so that cannot come from a pipe")
        original = self.definition.path.parent.resolve() / self.definition.path.name
        if original.is_relative_to(GRAMMARS):
            return original.relative_to(GRAMMARS).with_suffix("").as_posix()
        if output == "-" or (os.path.exists(output) and not os.path.isfile(output)):
            return str(original)
        return os.path.relpath(original, Path(output).parent.resolve())

    def _children(self) -> Iterator[tuple[str, dict[str, Any]]]:
        for accent in self.accents:
            changed = {name: rule.after for name, rule in accent.rules.items() if rule.after != rule.before}
            yield (
                accent.name,
                {
                    "parent": accent.parent,
                    "speaker": accent.speaker,
                    "note": _note(accent),
                    "rules": self._texts(changed),
                },
            )

    def _levels(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """A fitted level lists all its rules. Any other lists those that it would now inherit wrongly."""
        fitted, originals = {accent.name: accent for accent in self.accents}, self.definition.accents
        wanted = {name: dict(accent.settings) for name, accent in originals.items()}
        for name, level in fitted.items():
            wanted[name] |= {rule: found.after for rule, found in level.rules.items()}
        for name, accent in originals.items():
            changed = {}
            for rule in self.definition.rules:
                source = accent.settings if accent.origins.get(rule) == name else wanted.get(accent.parent, {})
                setting = wanted[name].get(rule, Setting())
                if setting != source.get(rule, Setting()) or (name in fitted and setting.version):
                    changed[rule] = setting
            if changed or name in fitted:
                note = f"{accent.note} {_note(fitted[name])}".strip() if name in fitted else None
                yield name, {"note": note, "rules": self._texts(changed)}

    def _texts(self, settings: dict[str, Setting]) -> dict[str, str] | None:
        return {name: _text(self.definition.rules[name], setting) for name, setting in settings.items()} or None


def _text(rule: Rule, setting: Setting) -> str:
    """`on` and a version's bare name would make an optional rule optional again, so there the chance is written."""
    if setting.version and not setting.optional:
        setting = setting._replace(probability=None if rule.on.version and not rule.on.optional else 1)
    return str(setting)


def _note(accent: FittedAccent) -> str:
    return f"Fitted to {accent.words:,} words" + (f" of {accent.speakers:,} speakers." if accent.speakers > 1 else ".")
