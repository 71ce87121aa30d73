"""A grammar as the compiler sees it: rules in order, and accents with their settings."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from fstcompile.errors import Place, unknown
from fstcompile.notation.syntax import Node, Rewrite
from fstcompile.notation.templates import Syllables
from fstcompile.phones.inventory import Inventory

DEFAULT_ACCENT = "default"


class Example(NamedTuple):
    given: str
    expected: list[str]
    place: Place


@dataclass(frozen=True, eq=False)
class Version:
    """Rewrites that apply at once. A rule's own `rewrite` is the version with the empty name."""

    rule: str
    name: str
    rewrites: tuple[Rewrite, ...]
    direction: str
    note: str
    examples: list[Example]
    place: Place
    tier: Node | None = None
    otherwise: "Version | None" = None
    passes: int = 1
    cost: float | None = None
    """For a constraint, whose rewrites have no outputs: what each occurrence costs. Infinity forbids it."""

    def levels(self) -> list["Version"]:
        """This one, and then each that applies where none before it has a match."""
        return [self, *(self.otherwise.levels() if self.otherwise else ())]

    def every_rewrite(self) -> list[Rewrite]:
        return [rewrite for level in self.levels() for rewrite in level.rewrites]


class Setting(NamedTuple):
    """How a rule applies in an accent. A rule that is off has no version."""

    version: Version | None = None
    optional: bool = False
    probability: float | None = None

    def __str__(self) -> str:
        if not self.version:
            return "off"
        chance = f"{self.probability:g}" if self.probability is not None else "optional" if self.optional else ""
        return f"{self.version.name} {chance}".strip() or "on"


@dataclass(frozen=True)
class Rule:
    name: str
    versions: dict[str, Version]
    on: Setting
    """What `on` means for this rule."""
    note: str
    place: Place
    uses: str = ""
    """The earlier rule that this one applies again, and is set like unless an accent sets it."""


@dataclass
class Accent:
    name: str
    place: Place
    parent: str = ""
    note: str = ""
    speaker: str | None = None
    """Whose accent it is: empty for a group's, and None if its file does not say of any accent."""
    settings: dict[str, Setting] = field(default_factory=dict)
    """Those of this accent and of its ancestors, the nearest winning."""
    origins: dict[str, str] = field(default_factory=dict)
    """The accent that each setting comes from."""
    words: dict[str, str] = field(default_factory=dict)
    """This accent's own exceptions, without its ancestors'."""
    letter_to_sound: Path | None = None
    reads: str = "phones"
    locale: str = ""
    second_forms: bool = True
    weight: float = 1.0
    examples: list[Example] = field(default_factory=list)


@dataclass
class Definition:
    path: Path
    name: str
    description: str
    inventory: Inventory
    letters: list[str]
    lexicon: str
    metric: Path
    spelling: dict[str, list[list[str]]]
    """Letters with the phone sequences that they spell. Empty if no rule asks for a spelling."""
    rules: dict[str, Rule]
    accents: dict[str, Accent]
    native: Path | None
    """The grammar of how native speakers vary, if the inventory names one."""
    language: str
    """The name of a bundled language, the absolute path of a user's, or nothing."""
    unspelled: list[str]
    syllables: Syllables | None
    locale: str

    def rule(self, name: str) -> Rule:
        if name not in self.rules:
            raise unknown("rule", name, self.rules)
        return self.rules[name]

    def active(self, accent: str) -> list[tuple[Version, Setting]]:
        """The rules that apply in an accent, in order."""
        settings = (self.accents[accent].settings.get(name, Setting()) for name in self.rules)
        return [(setting.version, setting) for setting in settings if setting.version]


def new_accent_name(value: str, column: str, taken: set[str]) -> str:
    """A name that an accent may have, and that none has yet: speaker `1` must not replace level 1."""
    stem = re.sub(r"[^\w .@+-]+", "-", value).strip(" .@+-")[:60] or "unnamed"
    name = stem = new_accent_name(f"{column}-{stem}", "", set()) if column and stem in taken else stem
    copies = 1
    while name in taken:
        name = f"{stem}-{(copies := copies + 1)}"
    taken.add(name)
    return name
