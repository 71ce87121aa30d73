"""Reads a recipe and its lists of stems. With a warm cache no YAML is parsed, so coding one word starts quickly."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from fstcompile.compiler.cached import YamlSource
from fstcompile.compiler.compiled import Compiled
from fstcompile.errors import FstcError, located
from fstcompile.io import cache
from fstcompile.io.files import GRAMMARS, locate
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import split_stress

if TYPE_CHECKING:
    from fstcompile.recipes.schema import StemList


class Recipe(NamedTuple):
    """The keys of `RecipeFile`, as JSON values."""

    source: str
    grammar: str
    stems: list[tuple[dict[str, list[str]], list[str]]]
    """For each list: what takes the place of a phone with each stress, and the stems."""
    endings: list[dict[str, Any]]
    doubled: str | None
    alike: list[str]
    whole: str
    usual: dict[str, str]
    usual_line: int | None


def read_recipe(path: Path) -> Recipe:
    key = cache.digest("recipe", cache.code_digest("recipes", "phones"), str(path.absolute()))
    return Recipe(*cache.made(key, lambda: (_read(path), {})).value)


def coding_grammar(path: Path, name: str) -> Compiled:
    return Compiled(YamlSource(locate("grammar", path.parent / name, GRAMMARS)))


def _read(path: Path) -> Recipe:
    from fstcompile.io.documents import read_document
    from fstcompile.recipes.schema import RecipeFile

    document = read_document(path)
    file = document.validated(RecipeFile)
    inventory = coding_grammar(path, file.grammar).inventory
    stems = [own for name in file.stems for own in _read_stems(path.parent / name, inventory)]
    fields = file.model_dump(mode="json", exclude={"format", "description", "stems"})
    return Recipe(**fields, stems=stems, usual_line=document.place("usual").line)


def _read_stems(path: Path, inventory: Inventory) -> list[tuple[dict[str, list[str]], list[str]]]:
    from fstcompile.io.documents import read_document
    from fstcompile.recipes.schema import StemsFile

    document, lists = read_document(path), []
    for name, own in document.validated(StemsFile).lists.items():
        with located(document.place("lists", name, "codes")):
            lists.append((_with_stress(own, inventory), own.stems.split()))
        for text in own.stems.split():
            if not text.strip("-").replace("'", "").isalpha():
                cause = f"the stem {text!r} must be letters, with - before or after them"
                raise FstcError(cause, document.place("lists", name, "stems"))
    return lists


def _with_stress(own: "StemList", inventory: Inventory) -> dict[str, list[str]]:
    """A phone's stress goes to the vowel of its coding."""
    table = {}
    for phone, coding in own.codes.items():
        symbols = inventory.split(coding)
        for symbol in (phone, *symbols):
            inventory.check(inventory.phone(symbol).symbol)
        for stressed in inventory.with_stress():
            stress, bare = split_stress(stressed)
            if phone == bare and not (own.weak and stress == "ˈ"):
                table[stressed] = [stress * inventory.phone(symbol).syllabic + symbol for symbol in symbols]
    return table
