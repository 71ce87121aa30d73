"""What is not an error: the forms and the variation that native speakers have, read from a grammar."""

import os
from typing import NamedTuple

from fstcompile.assess.lattices import versions_in
from fstcompile.compiler.recipes.sources import load_lexicon
from fstcompile.grammar.model import Definition, Version
from fstcompile.grammar.reader import read_definition
from fstcompile.io.files import GRAMMARS, PathLike, bundled, locate
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.inventory import INVENTORIES

NATIVE = GRAMMARS / "native"
#: The accent whose rules come after the learner's: the several ways in which one sound is written down.
HEARD = "heard"


class Native(NamedTuple):
    lexicon: Lexicon
    """Further pronunciations, such as weak forms."""
    before: list[Version]
    after: list[Version]


def load_native(name: PathLike | None, learner: Definition) -> Native:
    """By default, the bundled variation that has the name of the learner grammar's inventory. `none` is none."""
    if name is None:
        inventories = (file.stem for file in learner.files if file.parent == INVENTORIES)
        name = next((stem for stem in inventories if stem in bundled(NATIVE)), "none")
    if os.fspath(name) == "none":
        return Native(Lexicon.of([]), [], [])
    definition = read_definition(locate("native grammar", name, NATIVE))
    return Native(
        load_lexicon(definition.lexicon, inventory=learner.inventory) if definition.lexicon else Lexicon.of([]),
        versions_in(definition, definition.accents.keys() - {HEARD}),
        versions_in(definition, definition.accents.keys() & {HEARD}),
    )
