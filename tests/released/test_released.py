"""What the released product wrote still opens whole, and gives the same results. README.md describes the files."""

import csv
import shlex
import shutil
from pathlib import Path

import pytest
import yaml

from fstcompile.grammar.reader import read_definition

HERE = Path(__file__).parent
GRAMMARS = HERE.parents[1] / "grammars"
NUMBERS = ("cost", "distance", "similarity", "grade", "uncertainty")


def text_of(name):
    return (HERE / name).read_text(encoding="utf-8")


def examples(name):
    pairs = (example.split("\n", 1) for example in text_of(name).split("$ fstc ")[1:])
    return [pytest.param(command, printed, id=command) for command, printed in pairs]


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE, tmp_path / "released"))


# The second file is of grammars that extend a bundled one, so its numbers follow each new fit of that.
@pytest.mark.parametrize(("command", "printed"), examples("results.txt") + examples("results-bundled.txt"))
def test_results_are_the_released_ones(fstc, rows, command, printed):
    if "grader.json" in command:
        Path("private.dict").unlink()  # the model has what it needs of it
    for found, pinned in zip(rows(fstc(*shlex.split(command)).stdout), rows(printed), strict=True):
        for column, cell in pinned.items():
            if column in NUMBERS:
                assert float(found[column]) == pytest.approx(float(cell), rel=1e-3, abs=1e-4), pinned
            else:
                assert found[column] == cell, pinned


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("fitted*.yaml")))
def test_every_fitted_setting_is_in_force(name):
    accents = read_definition(HERE / name).accents
    for accent, fitted in yaml.load(text_of(name), yaml.BaseLoader)["accents"].items():
        assert accents[accent].parent == fitted.get("parent", accents[accent].parent)
        for rule, written in fitted["rules"].items():
            setting = accents[accent].settings[rule]
            # A bare probability, or `on`, keeps the version that the accent inherits.
            assert str(setting).endswith(written) or (written == "on" and setting.version and not setting.optional)


@pytest.mark.parametrize(
    ("grammar", "first"),
    [
        ("fitted-speakers.yaml", "speaker-1"),
        ("fitted-own.yaml", "1"),
    ],
)
def test_speakers_whom_fit_renamed_find_their_accents(fstc, rows, write, grammar, first):
    corpus = write("corpus.tsv", "speaker\ttext\n1\tthink\nO'Brien\tthink\n")
    assert [row["accent"] for row in rows(fstc("transcribe", grammar, corpus).stdout)] == [first, "O-Brien"]


def test_bundled_grammars_keep_their_names():
    definitions, lost = {}, []
    for row in csv.DictReader(text_of("names.tsv").splitlines(), delimiter="\t"):
        name = row["grammar"]
        definition = definitions[name] = definitions.get(name) or read_definition(GRAMMARS / f"{name}.yaml")
        versions = [f"{rule.name}:{version}" for rule in definition.rules.values() for version in rule.versions]
        present = {"accents": definition.accents, "rules": definition.rules, "versions": versions}[row["kind"]]
        lost += [(name, row["kind"], pinned) for pinned in row["names"].split() if pinned not in present]
    assert lost == []
