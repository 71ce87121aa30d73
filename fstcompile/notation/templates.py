"""A language's syllables as patterns, and which rewrites ask about them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from fstcompile.errors import FstcError, located
from fstcompile.notation import syntax
from fstcompile.notation.names import Scope
from fstcompile.notation.syntax import Rewrite
from fstcompile.phones.inventory import Inventory

PARTS = ("onsets", "nuclei", "codas", "heavy")


@dataclass(frozen=True)
class Syllables:
    templates: Mapping[str, list[Rewrite]]
    """For each of `PARTS`."""
    fields: dict[str, Any]
    """What they were read from, as JSON values."""

    @staticmethod
    def read(fields: dict[str, Any], inventory: Inventory) -> "Syllables":
        """From the texts of each part, and the `classes` and `sequences` that they may name."""
        scope, templates = Scope(inventory, fields["classes"], (), fields["sequences"]), {}
        for part in PARTS:
            with located(None, part):
                templates[part] = [scope.rewrite(text, "condition") for text in fields[part]]
                for node in (node for template in templates[part] for node in syntax.walk(template.target)):
                    if node in syntax.walk((syntax.any_of("#", "##", "+", "."),)):
                        raise FstcError("a part of a syllable has only phones; put a boundary in a context, after /")
        return Syllables(templates, fields)


def roles_named(rewrites: Iterable[Rewrite], inventory: Inventory) -> frozenset[str] | None:
    """The roles that some rewrites tell apart, or None if they ask nothing about syllables."""
    nodes = [node for rewrite in rewrites for node in syntax.walk((*rewrite.target, *rewrite.contexts()))]
    roles = syntax.roles(nodes, inventory.features)
    if any(isinstance(node, syntax.Syllable) for node in nodes):
        return roles | {"head"}
    return roles if roles or syntax.Symbol(".") in nodes else None
