"""Writes a grammar as YAML that people can read and edit, and that reads back as the same text."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from fstcompile.io.files import PathLike, write_text

#: Names, numbers and sentences. Anything else, and so every rewrite, is put in double quotes.
_PLAIN = re.compile(r"[\w./][\w ./,;()%-]*", re.ASCII)


class _Dumper(yaml.BaseDumper):
    """Like the reader, it knows only text, lists and mappings, so `on` and `0.5` need no quotes."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, Mapping):
            pairs = [(self.represent_data(k), self.represent_data(v)) for k, v in data.items() if v is not None]
            return yaml.MappingNode(self.DEFAULT_MAPPING_TAG, pairs, flow_style=False)
        if isinstance(data, list | tuple):
            return yaml.SequenceNode(self.DEFAULT_SEQUENCE_TAG, list(map(self.represent_data, data)), flow_style=False)
        text = str(data).lower() if isinstance(data, bool) else str(data)
        plain = _PLAIN.fullmatch(text) and not text.endswith(" ")
        return yaml.ScalarNode(self.DEFAULT_SCALAR_TAG, text, style=None if plain else '"')


def grammar_text(fields: Mapping[str, Any], comment: str = "") -> str:
    """The YAML for the keys of a grammar, in their order, under `comment`. A key whose value is None is left out."""
    printable = ("".join(c if c.isprintable() else " " for c in line) for line in comment.splitlines())
    heading = "".join(f"# {line}".rstrip() + "\n" for line in printable)
    return heading + yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, width=float("inf"))


def write_grammar_file(path: PathLike, fields: Mapping[str, Any], comment: str = "") -> None:
    """Write `grammar_text` whole or not at all. `-` is standard output."""
    write_text(path, grammar_text(fields, comment))
