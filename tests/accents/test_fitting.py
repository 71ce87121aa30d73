"""The script behind `make directions`, on a small grammar."""

from pathlib import Path

import pytest

import fstcompile
from benchmarks.directions.fitting import Coverage, fit, rivals
from benchmarks.directions.paths import likely_paths
from benchmarks.directions.settings import Habit, habits_in, write_probabilities
from benchmarks.directions.speakers import Sample

GRAMMAR = """\
phones: english
rules: {stop: "θ -> t", tense: "ɪ -> i", alveolar: "ŋ -> n", dropped: "k -> ∅", voiced: "t -> d"}
accents:
  0: {}
  1:
    rules:
      stop: 0.6
      tense: 0.3
      alveolar: 0.3
      dropped: 0.3
      voiced: 0.3
  2: {parent: 1}
  3: {parent: 1}
  4: {parent: 1}
"""
LEXICON = fstcompile.Lexicon.of([("think", "θɪŋk")])


def refit(path, heard):
    habits = habits_in(path)
    paths = likely_paths(fstcompile.load(path), LEXICON, habits, 50)
    sample = Sample(path, {"think": heard}, lambda form, said: int(form != said))
    probabilities = fit(habits, [Coverage(paths, list(LEXICON), sample)], rivals([paths]))
    write_probabilities(path, dict(zip(habits, probabilities.tolist(), strict=True)))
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
