"""The tree of a grammar's accents, with each setting and the accent that it comes from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fstcompile.compiler.compiled import Accents, accent_list
from fstcompile.engine.grammar import Grammar, load
from fstcompile.grammar.model import Definition, Setting
from fstcompile.io.files import PathLike


class TreeSetting(NamedTuple):
    accent: str
    parent: str
    rule: str
    setting: str
    origin: str
    """The accent that makes the setting: this one or an ancestor. Empty for a rule that none of them sets."""


@dataclass(frozen=True)
class AccentTree:
    """`str` draws it."""

    parents: dict[str, str]
    notes: dict[str, str]
    settings: list[TreeSetting]

    def __str__(self) -> str:
        children: dict[str, list[str]] = {}
        for accent, parent in self.parents.items():
            children.setdefault(parent, []).append(accent)
        lines: dict[str, list[str]] = {}
        for accent, _, rule, setting, origin in self.settings:
            source = "" if origin == accent else f" (from {origin})" if origin else " (not set)"
            lines.setdefault(accent, []).append(f"{rule}: {setting}{source}")

        def drawn(accent: str, branch: str, indent: str) -> Iterator[str]:
            yield f"{branch}{accent}  {self.notes[accent]}".rstrip()
            below = children.get(accent, [])
            yield from (f"{indent}{'│' if below else ' '} {line}" for line in lines.get(accent, ()))
            for child in below:
                joint, margin = ("└── ", "    ") if child == below[-1] else ("├── ", "│   ")
                yield from drawn(child, indent + joint, indent + margin)

        return "\n".join(line for root in children.get("", ()) for line in drawn(root, "", ""))


def setting_of(definition: Definition, accent: str, rule: str) -> TreeSetting:
    own = definition.accents[accent]
    return TreeSetting(accent, own.parent, rule, str(own.settings.get(rule, Setting())), own.origins.get(rule, ""))


def accent_tree(
    grammar: PathLike | Grammar,
    accents: Accents = None,
    rules: Iterable[str] = (),
    *,
    inherited: bool = False,
) -> AccentTree:
    """Show how the accents inherit, and what each one sets.

    The chosen accents under their ancestors, or else every accent, each with the settings that it makes itself.

    Inherited settings are given too: for the chosen accents, for the chosen `rules`, or with `inherited` for all.
    """
    loaded, accents = load(grammar), accent_list(accents)
    definition = loaded.compiler.definition
    chosen = set(loaded.chosen(accents))
    wanted = [definition.rule(name).name for name in ([rules] if isinstance(rules, str) else rules)]
    shown = set()
    for name in chosen:
        while name and name not in shown:
            shown.add(name)
            name = definition.accents[name].parent
    nodes = [accent for accent in definition.accents.values() if accent.name in shown]
    settings = []
    for accent in nodes:
        in_full = inherited or (accents and accent.name in chosen)
        made = [rule for rule, origin in accent.origins.items() if in_full or (origin == accent.name and not accents)]
        names = wanted or [rule for rule in definition.rules if rule in made]
        settings += [setting_of(definition, accent.name, rule) for rule in names]
    return AccentTree({a.name: a.parent for a in nodes}, {a.name: a.note.strip() for a in nodes}, settings)
