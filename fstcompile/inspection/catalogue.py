"""Lists what the package ships, without compiling anything."""

from functools import cache
from typing import NamedTuple

from fstcompile.engine.lexicons import lexicon_names
from fstcompile.grammar.layers import read_layer, read_layers
from fstcompile.grammar.model import DEFAULT_ACCENT
from fstcompile.io.documents import read_document
from fstcompile.io.files import GRAMMARS, bundled

_DATA_FOLDERS = {"inventory": "inventories", "metric": "metrics", "spelling": "spelling"}


class Item(NamedTuple):
    kind: str
    name: str
    accents: str = ""
    description: str = ""


def catalogue() -> list[Item]:
    """The bundled grammars, lexicons, inventories, metrics and spelling tables."""
    items = []
    read_once = cache(read_layer)  # most grammars extend the same few files
    for name in bundled(GRAMMARS):
        layers = read_layers(GRAMMARS / f"{name}.yaml", read_once)
        accents = dict.fromkeys(accent for layer in layers for accent in layer.file.accents)
        items.append(Item("grammar", name, " ".join(accents) or DEFAULT_ACCENT, layers[-1].file.description.strip()))
    items += [Item("lexicon", name) for name in lexicon_names()]
    for kind, folder in _DATA_FOLDERS.items():
        for name in bundled(GRAMMARS / folder):
            fields = read_document(GRAMMARS / folder / f"{name}.yaml").value
            items.append(Item(kind, name, "", fields.get("description", "").strip()))
    return items
