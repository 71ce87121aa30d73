"""The public names: what they take, and what editors and mypy know of them."""

import inspect
import subprocess
import sys
from pathlib import Path

import pytest

import fstcompile

WANTED = {
    "grammar": "Grammar",
    "mapping": "Grammar",
    "lexicon": "Lexicon",
    "inventory": "Inventory",
    "metric": "Metric",
}


@pytest.mark.parametrize("name", fstcompile.__all__)
def test_a_name_or_an_object_is_offered_wherever_one_is_wanted(name):
    thing = getattr(fstcompile, name)
    assert thing.__doc__
    if inspect.isfunction(thing) or name == "Index":
        for parameter in inspect.signature(thing).parameters.values():
            if kind := WANTED.get(parameter.name):
                assert kind in str(parameter.annotation) and "PathLike" in str(parameter.annotation), parameter


@pytest.mark.parametrize("spelled", [str, Path, fstcompile.load_inventory], ids=["text", "path", "object"])
def test_an_inventory_may_be_named(project, write, spelled):
    own = {"inventory": spelled(write("own.yaml", "phones: ts a b\nsymbols: {X: a}"))}
    assert fstcompile.compare("tsa", "bX", **own).aligned_a == "ts a"
    assert fstcompile.distance("tsa", "bX", **own) == fstcompile.distance_matrix(["tsa", "bX"], **own)[0, 1] > 0
    assert fstcompile.load_lexicon(write("l.tsv", "x\ttsX"), **own)["x"] == ["ts X"]
    heard = [{"word": "x", "observed": "tsX"}]
    assert fstcompile.read_observations(heard, **own).observed[0] == ("ts", "X")
    assert fstcompile.score(heard, "l.tsv", **own)[0].distance == 0


@pytest.mark.parametrize("accents", [1, "1", ["1"], iter([1])], ids=["number", "text", "list", "iterator"])
def test_a_grammar_may_be_named_and_one_accent_needs_no_list(project, accents):
    fstcompile.write_variants("g.yaml", "out.tsv", words="wet", accents=accents)
    assert Path("out.tsv").read_text().splitlines()[1:] == ["wet\t1\tw ˈɛ t\t0.0000"]


def test_level_0_may_be_given_as_a_number(project):
    assert fstcompile.evaluate("g.yaml", "obs.tsv", accents=0).names == ["canonical", "0"]
    assert list(fstcompile.accent_tree("g.yaml", 0).parents) == ["0"]


def test_mypy_knows_the_types(write):
    program = """
import fstcompile
from fstcompile import distance
reveal_type(fstcompile.load("de-en").pronounce("bed")[0].cost)
reveal_type(fstcompile.fit("de-en", "heard.tsv").accents[0].name)
distance("a", 1)
fstcompile.lod("de-en")
"""
    command = [sys.executable, "-m", "mypy", write("program.py", program)]
    output = subprocess.run(command, cwd=Path(fstcompile.__file__).parent.parent, capture_output=True, text=True).stdout
    kinds = [line.split(": ", 2)[2] for line in output.splitlines()[:-1]]
    assert [kind.replace("builtins.", "")[:24] for kind in kinds] == [
        'Revealed type is "float"',
        'Revealed type is "str"',
        'Argument 2 to "distance"',
        "Module has no attribute ",
    ]
