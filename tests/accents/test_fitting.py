"""The script behind `make directions`, on a small grammar."""

from pathlib import Path

import numpy as np
import pytest

import fstcompile
from benchmarks.directions.evidence import Evidence
from benchmarks.directions.fitting import fit, rates, rivals
from benchmarks.directions.paths import likely_paths
from benchmarks.directions.settings import Habit, habits_in, write_numbers
from benchmarks.directions.speakers import Sample

GRAMMAR = """\
phones: english
rules: {stop: "θ -> t", tense: "ɪ -> i", alveolar: "ŋ -> n", dropped: "k -> ∅", voiced: "t -> d"}
accents:
  0:
    weight: 1
  1:
    weight: 1
    rules:
      stop: 0.6
      tense: 0.3
      alveolar: 0.3
      dropped: 0.3
      voiced: 0.3
  2:
    parent: 1
    weight: 1
  3:
    parent: 1
    weight: 1
  4:
    parent: 1
    weight: 1
"""
LEXICON = fstcompile.Lexicon.of([("think", "θɪŋk")])


def evidence_of(path, heard):
    def distances(forms, said):
        return np.array([[2 * (form != other) for other in said] for form in forms])

    paths = likely_paths(fstcompile.load(path), LEXICON, habits_in(path), 50)
    return [Evidence(paths, list(LEXICON), Sample(path, {"think": heard}, distances))], rivals([paths])


def refit(path, heard):
    habits = habits_in(path)
    probabilities, shares = fit(habits, *evidence_of(path, heard))
    write_numbers(path, dict(zip(habits, probabilities.tolist(), strict=True)), shares.tolist())
    return [entry.phones for entry in fstcompile.expand_lexicon(path, LEXICON, pruning=fstcompile.Pruning(n=4))]


@pytest.mark.parametrize("said", ["t ɪ n k", "t ɪ ŋ", "d ɪ ŋ k", "t i ŋ k"])
def test_what_was_heard_is_exported_and_the_typical_form_stays_best(write, said):
    path = Path(write("g.yaml", GRAMMAR))
    assert said in refit(path, {said: 50})
    assert fstcompile.load(path).apply("θ ɪ ŋ k", 1)[0].phones == "t ɪ ŋ k"
    assert [habit for habit in habits_in(path) if habit.typical] == [Habit("stop", "", True)]


def test_a_fit_does_not_depend_on_the_numbers_that_it_replaces(write):
    other = GRAMMAR.replace("0.3", "0.05").replace("0.6", "0.9")
    paths = Path(write("a.yaml", GRAMMAR)), Path(write("b.yaml", other))
    for path in paths:
        refit(path, {"t ɪ ŋ": 5, "θ i ŋ k": 3})
    assert paths[0].read_text() == paths[1].read_text() != GRAMMAR


@pytest.mark.parametrize(("words", "rate"), [(1, 0.1), (1000, 0.3)])
def test_a_rate_leaves_its_prior_only_as_far_as_the_data_bears_it_out(write, words, rate):
    path = Path(write("g.yaml", GRAMMAR))
    habits, (evidence, _) = habits_in(path), evidence_of(path, {"t i ŋ k": 0.3 * words, "t ɪ ŋ k": 0.7 * words})
    found = dict(zip(habits, rates(habits, evidence).probabilities, strict=True))
    assert found[Habit("tense", "", False)] == pytest.approx(rate, abs=0.02)


def test_the_level_that_was_heard_gets_the_greatest_weight(write):
    path = Path(write("g.yaml", GRAMMAR.replace("  4:\n", "  4:\n    rules: {dropped: on, alveolar: on}\n")))
    refit(path, {"t ɪ n": 50, "t ɪ ŋ k": 5})
    weights = {name: accent.weight for name, accent in fstcompile.load(path).manifest.accents.items()}
    assert max(weights, key=weights.get) == "4"
    assert sum(weights.values()) == pytest.approx(5, abs=0.03)
