"""The one loader of lexicons: a user's file, or a lexicon that is bundled, installed or made by a recipe.

The readers of files are imported when there is a file to read, since a cached lexicon needs none of them.
"""

import os
from collections.abc import Callable
from functools import partial as bound
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fstcompile.compiler.compiled import Compiled
from fstcompile.errors import unknown
from fstcompile.io import cache
from fstcompile.io.files import LEXICONS, PathLike, bundled
from fstcompile.io.ledger import note_inputs
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.headwords import Headwords
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, Inventory, load_inventory
from fstcompile.recipes.installed import installed_lexicon, installed_names, is_installed, read_description, stand_in

if TYPE_CHECKING:
    from fstcompile.dictionaries.target import Target

RECIPE = "recipe.yaml"


def _recipe_names() -> list[str]:
    return [path.parent.name for path in LEXICONS.glob(f"*/{RECIPE}")]


def lexicon_names() -> list[str]:
    return sorted([*bundled(LEXICONS, ".tsv"), *installed_names(), *_recipe_names()])


def load_lexicon(
    source: PathLike | Lexicon,
    *,
    inventory: PathLike | Inventory = IPA,
    notation: str = "ipa",
    skip_bad: bool = False,
    partial: bool = False,
    verbatim: bool = False,
) -> Lexicon:
    """Open a bundled lexicon, a file or a Kaldi folder.

    `-` is standard input.

    With `skip_bad`, entries that cannot be read are listed in `skipped`; otherwise the first is an error.
    `partial` is for looking up given words: where a lexicon's extra is missing, its first words then stand in for it.
    With `verbatim`, a file's symbols are whatever stands between spaces, kept as typed.
    """
    if isinstance(source, Lexicon):
        note_inputs(source.file)
        return source
    inventory = load_inventory(inventory)
    if is_name(source):
        return named_lexicon(os.fspath(source), inventory, partial=partial)
    from fstcompile.dictionaries.loader import read_dictionary
    from fstcompile.dictionaries.target import Target
    from fstcompile.lexicon.reader import read_lexicon

    if verbatim:
        return read_lexicon(source, inventory=inventory, notation=notation, skip_bad=skip_bad, verbatim=True)
    return read_dictionary(source, Target(inventory), notation=notation, skip_bad=skip_bad)


def is_name(source: PathLike) -> bool:
    """Whether this is meant as the name of a lexicon, and not as a path."""
    name = os.fspath(source)
    is_word = name != "-" and os.sep not in name and "." not in name and isinstance(source, str | Path)
    return is_word and not (os.path.isfile(name) if name in lexicon_names() else os.path.exists(name))


def target_of(grammar: Compiled, own: Callable[[], Lexicon] | None) -> "Target":
    """How dictionaries are read for a grammar. `own` loads its lexicon, unless that is the dictionary to read.

    A grammar whose lexicon cannot show what symbols stand for goes by the installed one of its language.
    """
    from fstcompile.dictionaries.target import Target

    name, language, recipe = grammar.manifest.lexicon, grammar.source.language(), None
    if name in _recipe_names():
        from fstcompile.recipes.recipe import read_recipe

        recipe = LEXICONS / name / RECIPE
        name = read_recipe(recipe).source
    elif name not in lexicon_names() and not (own and os.path.isabs(name) and os.path.exists(name)):
        name = next((n for n in installed_names() if language and read_description(n).language == language), "")

    def load(other: PathLike = "") -> Lexicon:
        if other:
            return load_lexicon(other)
        return own() if own and os.path.isabs(name) else named_lexicon(name, grammar.inventory, partial=True)

    known = name and name + " in part" * (name in installed_names() and not is_installed(name))
    return Target(grammar.inventory, True, language, known, load, recipe, grammar.manifest.letters_only)


def named_lexicon(name: str, inventory: Inventory, *, partial: bool = False) -> Lexicon:
    """One that is bundled, installed or made by a recipe. No file in the working folder hides it."""
    if name in installed_names():
        return stand_in(name, partial=partial) or _cached(name, bound(installed_lexicon, name))
    if name in _recipe_names():
        return _cached(name, bound(build_lexicon, LEXICONS / name / RECIPE))
    if name not in lexicon_names():
        raise unknown("lexicon", name, lexicon_names())
    from fstcompile.lexicon.reader import read_lexicon

    return read_lexicon(LEXICONS / f"{name}.tsv", inventory=inventory)


def recipe_of(lexicon: Lexicon) -> Path | None:
    """The recipe that made a bundled lexicon, if one did."""
    return LEXICONS / lexicon.source / RECIPE if lexicon.is_bundled and lexicon.source in _recipe_names() else None


def build_lexicon(path: PathLike) -> Lexicon:
    """Build a keyword lexicon from a recipe file.

    It has the words of its source, in their order. Nothing is cached.
    """
    from fstcompile.recipes.build import Coder

    return Coder(Path(path), load_lexicon).lexicon()


def _cached(name: str, build: Callable[[], Lexicon]) -> Lexicon:
    def make() -> tuple[object, dict[str, np.ndarray]]:
        lexicon = build()
        words, forms = np.frombuffer("\n".join(lexicon.words).encode(), np.uint8), lexicon.forms
        about = list(forms.symbols), lexicon.inventory.fields(), lexicon.language
        index = {"starts": lexicon.headwords.starts, "entries": lexicon.headwords.entries}
        return about, {"words": words, "labels": forms.labels, "offsets": forms.offsets, **index}

    code = cache.code_digest("io", "phones", "lexicon", "notation", "grammar", "compiler", "runtime", "recipes")
    key = cache.digest("lexicon", name, code, str(LEXICONS))
    (symbols, fields, language), arrays, *_ = cache.made(key, make, f"compiling the lexicon {name}")
    words, forms = arrays["words"].tobytes().decode().split("\n"), Forms(symbols, arrays["labels"], arrays["offsets"])
    inventory = Inventory(**fields) if fields["phones"] else IPA
    index = Headwords(words, arrays["starts"], arrays["entries"])
    return Lexicon(name, words, forms, inventory=inventory, language=language, is_bundled=True, index=index)
