"""What is not an error: the forms and the variation that native speakers have, read from a grammar."""

from typing import NamedTuple

from fstcompile.assess.cascade import versions_in
from fstcompile.engine.lexicons import load_lexicon
from fstcompile.grammar.model import Definition, Version
from fstcompile.grammar.reader import NATIVES, read_definition
from fstcompile.io.files import PathLike, locate
from fstcompile.lexicon.entries import Lexicon

#: The accent whose rules come after the learner's: the several ways in which one sound is written down.
HEARD = "heard"


class Native(NamedTuple):
    lexicon: Lexicon
    """Further pronunciations, such as weak forms."""
    before: list[Version]
    after: list[Version]


def load_native(name: PathLike | None, learner: Definition) -> Native:
    """By default, the variation that the learner grammar's inventory names. `none` is none."""
    name = name or learner.native or "none"
    if name == "none":
        return Native(Lexicon.of([]), [], [])
    definition = read_definition(locate("native grammar", name, NATIVES))
    return Native(
        load_lexicon(definition.lexicon, inventory=learner.inventory) if definition.lexicon else Lexicon.of([]),
        versions_in(definition, definition.accents.keys() - {HEARD}),
        versions_in(definition, definition.accents.keys() & {HEARD}),
    )
