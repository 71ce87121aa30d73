"""Lists what the package ships, without compiling anything."""

from typing import NamedTuple

from fstcompile.engine.lexicons import lexicon_names
from fstcompile.grammar.layers import Layer, read_layers
from fstcompile.grammar.model import DEFAULT_ACCENT
from fstcompile.io.documents import read_document
from fstcompile.io.files import GRAMMARS, bundled

_DATA_FOLDERS = {"inventory": "inventories", "metric": "metrics", "spelling": "spelling"}


class Item(NamedTuple):
    kind: str
    name: str
    accents: str = ""
    description: str = ""


class Outline(NamedTuple):
    name: str
    description: str
    kind: str
    lexicon: str
    parents: dict[str, str]
    """Each accent's parent, or nothing."""
    notes: dict[str, str]


def bundled_grammars() -> list[Outline]:
    """List the bundled grammars with their accents, without compiling them.

    Its `kind` is `learners` (numbered levels), `regions` (a tree), `gallery`, `letters` or `other`.
    """
    return [_outline(name, read_layers(GRAMMARS / f"{name}.yaml")) for name in bundled(GRAMMARS)]


def _outline(name: str, layers: list[Layer]) -> Outline:
    parents, notes = dict[str, str](), dict[str, str]()
    for accent, entry in (item for layer in layers for item in layer.file.accents.items()):
        parents[accent] = str(entry.parent) or parents.get(accent, "")
        notes[accent] = entry.note.strip() or notes.get(accent, "")
    lexicon = next((layer.file.lexicon for layer in reversed(layers) if layer.file.lexicon), "")
    kinds = {
        "letters": any(layer.file.letters for layer in layers),
        "gallery": len(layers) == 1 and all(entry.examples for entry in layers[0].file.accents.values()),
        "learners": parents and all(map(str.isdecimal, parents)),
        "regions": lexicon and any(parents.values()),
    }
    kind = next(filter(kinds.get, kinds), "other")
    return Outline(name, layers[-1].file.description.strip(), kind, lexicon, parents or {DEFAULT_ACCENT: ""}, notes)


def catalogue() -> list[Item]:
    """List the bundled grammars, lexicons, inventories, metrics and spelling tables."""
    items = [Item("grammar", own.name, " ".join(own.parents), own.description) for own in bundled_grammars()]
    items += [Item("lexicon", name) for name in lexicon_names()]
    for kind, folder in _DATA_FOLDERS.items():
        for name in bundled(GRAMMARS / folder):
            fields = read_document(GRAMMARS / folder / f"{name}.yaml").value
            items.append(Item(kind, name, "", fields.get("description", "").strip()))
    return items
