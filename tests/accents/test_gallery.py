"""The textbook grammars that docs/gallery.md lists."""

import re
from pathlib import Path

import pynini
import pytest

import fstcompile

PAGE = Path(__file__).parents[2] / "docs" / "gallery.md"
GALLERY = re.findall(r"^\| \[([\w-]+)\]", PAGE.read_text(encoding="utf-8"), re.MULTILINE)


@pytest.fixture(scope="module")
def cmudict():
    return dict(iter(fstcompile.load_lexicon("cmudict")))


@pytest.mark.parametrize("name", GALLERY)
def test_every_example_holds_and_every_rule_can_fire(name):
    report = fstcompile.check(name)
    assert [str(problem) for problem in report.problems] == []
    assert report.examples >= 10


@pytest.mark.parametrize("name", GALLERY)
def test_pynini_alone_gets_from_the_far_what_apply_gives(name, cmudict, tmp_path):
    grammar = fstcompile.load(name)
    grammar.save(tmp_path / "g.far")
    for accent, entry in grammar.compiler.definition.accents.items():
        fst = pynini.Far(str(tmp_path / "g.far"))[accent]
        for example in entry.examples:
            text = example.given if example.given.startswith("/") else cmudict[example.given]
            form = " ".join(grammar.inventory.split(text))
            best = pynini.shortestpath(pynini.accep(form, token_type=fst.input_symbols()) @ fst)
            ((_, phones, weight),) = best.paths(fst.input_symbols(), fst.output_symbols()).items()
            (expected,) = grammar.apply(form, accent)
            assert (phones, float(weight)) == (expected.phones, pytest.approx(expected.cost, abs=1e-3))
