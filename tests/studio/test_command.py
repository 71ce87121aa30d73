"""What holds of the studio even where its extra is not installed."""

import ast
import re
from pathlib import Path

import fstcompile
from fstcompile.export.formats import FORMATS

STUDIO = Path(fstcompile.__file__).with_name("studio")


def test_without_the_extra_it_says_how_to_get_it(fstc, monkeypatch):
    monkeypatch.setattr("fstcompile.cli.studio.find_spec", lambda name: None)
    assert 'pip install ".[studio]"' in fstc("studio", code=1).output


def test_it_imports_only_the_public_library():
    nodes = [node for path in STUDIO.glob("*.py") for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert {name for name in modules if re.match(r"fstcompile(?!\.studio)", name)} == {"fstcompile"}


def test_it_offers_every_format():
    page = (STUDIO / "templates/dialogs.html").read_text(encoding="utf-8")
    assert [format for format in FORMATS if f'("{format}", ' not in page] == []
