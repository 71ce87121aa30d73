import json
import math
from xml.etree import ElementTree

import numpy as np
import pytest

import fstcompile
from fstcompile import FstcError
from fstcompile.assess.intervals import means_over_speakers
from fstcompile.report.charts import heat_map

GRAMMAR = """
phones: english
lexicon: words.tsv
rules:
  spelled-o: "ʌ<o> -> ɔ"
  th-as-s: "θ -> s"
  w-as-v: "w -> v"
accents:
  0: {}
  1: {parent: 0, rules: {th-as-s: on, w-as-v: 0.2}}
  2: {parent: 1, rules: {w-as-v: on, spelled-o: on}}
"""
WORDS = "thin\tθ ˈɪ n\nwin\tw ˈɪ n\npin\tp ˈɪ n\nson\ts ˈʌ n\nread\tɹ ˈi d\nread\tɹ ˈɛ d\n"
OBSERVED = """speaker\tl1\tword\tobserved
ana\tgerman\tthin\tsɪn
ana\tgerman\twin\tvɪn
ana\tgerman\tpin\tpʰɪn
ben\tdutch\tthin\tθɪn
ben\tdutch\tread\tɹɛd
ben\tdutch\tson\tsɔn
"""


@pytest.fixture
def grammar(write):
    write("words.tsv", WORDS)
    return write("grammar.yaml", GRAMMAR)


@pytest.fixture
def observed(write):
    return write("observed.tsv", OBSERVED)


def best_forms(evaluation):
    return [evaluation.names[form] for form in evaluation.best]


def test_a_tie_goes_to_the_canonical_form_and_then_to_the_lower_level(grammar, observed):
    evaluation = fstcompile.evaluate(grammar, observed, accents=[2, 1])
    assert best_forms(evaluation) == ["1", "2", "canonical", "canonical", "canonical", "2"]


def test_the_table_has_shares_perfect_matches_and_distances(fstc, rows, grammar, observed):
    table = rows(fstc("evaluate", grammar, observed, "--metric", "levenshtein").stdout)
    assert [(row["accent"], row["best"], row["perfect"], row["distance"]) for row in table] == [
        ("canonical", "0.5000", "0.3333", "0.2222"),
        ("1", "0.1667", "0.3333", "0.2222"),
        ("2", "0.3333", "0.6667", "0.1111"),
        ("all levels", "0.5000", "0.6667", "0.1111"),
    ]


def test_distances_are_those_of_the_library(grammar, observed):
    distances = fstcompile.evaluate(grammar, observed).distances
    assert distances[0, 0] == pytest.approx(fstcompile.distance("θɪn", "sɪn"))


def test_groups_and_selection(fstc, grammar, observed):
    table = json.loads(fstc("evaluate", grammar, observed, "--by", "speaker", "--where", "L1=German", "--json").stdout)
    assert {(row["speaker"], row["words"], row["best_low"]) for row in table} == {("ana", 3, None)}
    assert "did you mean 'german'" in fstc("evaluate", grammar, observed, "--where", "l1=germen", code=1).stderr
    assert "COLUMN=VALUE" in fstc("evaluate", grammar, observed, "--where", "german", code=2).stderr


def test_further_variants_and_broad_comparison(grammar, observed):
    assert best_forms(fstcompile.evaluate(grammar, observed, n=2))[1] == "1"
    assert fstcompile.evaluate(grammar, observed).distances[2, 0] > 0
    assert fstcompile.evaluate(grammar, observed, broad=True).distances[2, 0] == 0


def test_where_canonical_forms_come_from(grammar, write):
    said = [{"word": "thin", "canonical": "w ɪ n", "observed": "vɪn"}, {"word": "win", "observed": "vɪn"}]
    assert fstcompile.evaluate(grammar, said).distances[:, 2].tolist() == [0, 0]
    assert fstcompile.evaluate(grammar, said, write("other.tsv", WORDS)).distances[0, 2] > 0


def test_a_phrase_is_looked_up_word_by_word(grammar):
    assert best_forms(fstcompile.evaluate(grammar, [{"word": "thin son", "observed": "s ɪ n # s ɔ n"}])) == ["2"]


def test_unknown_words_are_errors_or_are_listed(fstc, rows, grammar, write):
    path = write("bad.tsv", OBSERVED + "ben\tdutch\tthinn\tθɪn\nben\tdutch\tpin\t\nben\tdutch\twin\twɪn\n")
    assert "bad.tsv:8: unknown word 'thinn'" in fstc("evaluate", grammar, path, code=1).stderr
    result = fstc("evaluate", grammar, path, "--skip-bad")
    assert "skipped" in result.stderr and "left out 1 row" in result.stderr
    assert (rows(result.stdout)[0]["words"], rows(result.stdout)[0]["perfect"]) == ("7", "0.4286")


def test_a_canonical_phone_outside_the_inventory_is_named(grammar):
    with pytest.raises(FstcError, match=r"canonical form of loch.*'x'"):
        fstcompile.evaluate(grammar, [{"word": "loch", "canonical": "l ɑ x", "observed": "lɑx"}])


def test_a_far_gives_the_same_table(fstc, grammar, observed, tmp_path):
    fstcompile.load(grammar).save(far := tmp_path / "grammar.far")
    from_far = fstc("evaluate", far, observed, "--lexicon", tmp_path / "words.tsv", "--html", tmp_path / "far.html")
    assert from_far.stdout == fstc("evaluate", grammar, observed).stdout


def test_intervals_hold_the_truth_95_times_in_100():
    random = np.random.default_rng(0)
    trials, speakers, words = 1000, 6, 40
    said = random.random((trials, speakers, words)) < random.beta(4, 4, (trials, speakers, 1))
    groups, who, _ = np.indices(said.shape).reshape(3, -1)
    _, low, high = means_over_speakers(said.reshape(-1, 1), groups, who)[1][:, 0].T
    assert ((low < 0.5) & (high > 0.5)).mean() == pytest.approx(0.95, abs=0.02)


def test_the_report_is_self_contained_and_keeps_text_as_text(fstc, grammar, write, tmp_path):
    path = write("odd.tsv", OBSERVED.replace("ana", "<script>ana</script>").replace("pʰɪn", "bɪn"))
    fstc("evaluate", grammar, path, "--html", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert "&lt;script&gt;ana" in page and "<script" not in page and "src=" not in page
    assert page.count("<svg") == 2 and "θ, s: 50.0%" in page and "p → b" in page and "θ → s" not in page


def test_a_heat_map_has_a_cell_for_each_number():
    svg = ElementTree.fromstring(heat_map(np.array([[0, 2.5, math.nan]]), ["<a>"], ["b", "c", "d"], title="Test"))
    assert [title.text for title in svg.iter("title")] == ["<a>, b: 0.00", "<a>, c: 2.50"]
