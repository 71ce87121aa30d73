"""Finds any lexicon by name or path, compiling it first if a recipe makes it."""

import os
from pathlib import Path

from fstcompile.errors import unknown
from fstcompile.io import cache
from fstcompile.io.files import GRAMMARS, LEXICONS, PathLike, read_bytes
from fstcompile.lexicon import sources
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.inventory import INVENTORIES, IPA, Inventory, load_inventory

RECIPE = "recipe.yaml"


def recipe_names() -> list[str]:
    return sorted(path.parent.name for path in LEXICONS.glob(f"*/{RECIPE}"))


def lexicon_names() -> list[str]:
    return sorted(sources.lexicon_names() + recipe_names())


def load_lexicon(
    source: PathLike | Lexicon,
    *,
    inventory: Inventory = IPA,
    notation: str = "ipa",
    skip_bad: bool = False,
    partial: bool = False,
) -> Lexicon:
    """A lexicon by name, or from a plain, CMUdict, Kaldi or MFA file (`-` is standard input).

    The options are those of `lexicon.sources.load_lexicon`, which finds all but the lexicons that need the compiler.
    """
    if isinstance(source, str) and not os.path.isfile(source):
        if source in recipe_names():
            return _compiled(LEXICONS / source)
        if source.isidentifier() and source not in lexicon_names() and not os.path.exists(source):
            raise unknown("lexicon", source, lexicon_names())
    return sources.load_lexicon(source, inventory=inventory, notation=notation, skip_bad=skip_bad, partial=partial)


def lexicon_inventory(source: object, default: Inventory = IPA) -> Inventory:
    """What gives a lexicon's symbols their sounds where no grammar does: for a recipe, the inventory with its name."""
    if isinstance(source, str) and source in recipe_names() and not os.path.isfile(source):
        return Inventory(symbols=load_inventory(INVENTORIES / f"{source}.yaml").symbols).joined(default)
    return default


def _compiled(folder: Path) -> Lexicon:
    """The lexicon of a bundled recipe, from the cache unless something that it is made from has changed."""

    def build() -> Lexicon:
        from fstcompile.compiler.recipes.build import build_lexicon

        return build_lexicon(folder / RECIPE)

    own = sorted(folder.rglob("*.yaml"))
    # Reading the recipe to learn which files it needs would take longer than loading the lexicon, so this is generous.
    shared = [path for kind in ("inventories", "spelling") for path in sorted((GRAMMARS / kind).glob("*.yaml"))]
    installed = sources.package_file("cmudict", "data/cmudict.dict")
    code = cache.code_digest("notation", "grammar", "compiler", "compiler/recipes", "runtime")
    key = cache.digest(code, *map(read_bytes, [*own, *shared, *filter(None, [installed])]))
    return sources.cached_lexicon(folder.name, key, build)
