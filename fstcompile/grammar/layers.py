"""Follows `extends`: a grammar is a stack of files, and a later one overrides an earlier."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fstcompile.errors import FstcError, Place, located, unknown
from fstcompile.grammar.schema import GrammarFile, Texts
from fstcompile.io.documents import Document, parse_document
from fstcompile.io.files import GRAMMARS, folder_of, label, locate, read_text

MAX_FILES = 50


class Layer(NamedTuple):
    path: Path
    document: Document
    file: GrammarFile

    @property
    def folder(self) -> Path:
        return folder_of(self.path)


def listed(texts: Texts) -> list[str]:
    return [texts] if isinstance(texts, str) else texts


def read_layer(path: Path) -> Layer:
    return Layer(path, *_parsed(read_text(path), label(path)))


@lru_cache(maxsize=32)
def _parsed(text: str, source: str) -> tuple[Document, GrammarFile]:
    """An edit to one file leaves those that it extends as they were."""
    document = parse_document(text, source)
    return document, document.validated(GrammarFile)


def read_layers(path: Path) -> list[Layer]:
    """The files of a grammar, each after those that it extends. A file reached twice counts once."""
    layers: dict[Path, Layer] = {}

    def visit(path: Path, chain: dict[Path, Place]) -> None:
        if path.resolve() in chain:
            first, *others = chain.values()
            raise FstcError(f"extends goes in a circle: {' > '.join(map(str, [first, *others, first]))}", first)
        if len(chain) + len(layers) >= MAX_FILES:
            raise FstcError(f"the grammar extends more than the limit of {MAX_FILES} files", Place(str(path)))
        if path.resolve() in layers:
            return
        _, document, file = layer = read_layer(path)
        for name in listed(file.extends):
            with located(document.place("extends")):
                base = locate("grammar", name, GRAMMARS, layer.folder)
                if base.suffix.lower() == ".far":
                    raise FstcError("a FAR has no rules to extend; name the YAML file")
            visit(base, chain | {path.resolve(): document.place("extends")})
        layers[path.resolve()] = layer

    visit(path, {})
    return list(layers.values())


def ordered_rules(layers: list[Layer]) -> dict[str, Layer]:
    """Each rule's name, in order, with the file that defines it last.

    A file's new rules go at the end, until one says `before` or `after`; the following new ones stay behind it.
    A rule that is defined again keeps its place.
    """
    order: list[str] = []
    homes: dict[str, Layer] = {}
    for layer in layers:
        at = len(order)
        for name, rule in layer.file.rules.items():
            anchor = rule.before or rule.after
            if anchor:
                place = layer.document.place("rules", name, "before" if rule.before else "after")
                if rule.before and rule.after:
                    raise FstcError(f"the rule {name!r} has both before and after", place)
                if name in homes:
                    order.remove(name)
                if anchor not in order:
                    raise unknown("earlier rule", anchor, order, place)
                at = order.index(anchor) + bool(rule.after)
            if anchor or name not in homes:
                order.insert(at, name)
                at += 1
            homes[name] = layer
    return {name: homes[name] for name in order}
