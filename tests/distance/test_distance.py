import itertools

import numpy as np
import pynini
import pytest

import fstcompile
from fstcompile import FstcError, compare, compare_all, distance, distances, load_metric
from fstcompile.comparison.distance import read_forms
from fstcompile.phones.chart import LETTERS
from fstcompile.phones.inventory import IPA
from fstcompile.runtime.comparer import Comparer


def cost(a, b, metric="default"):
    return compare(a, b, metric).cost


def shortest(lattice):
    return float(pynini.shortestdistance(lattice, reverse=True)[lattice.start()])


def test_cost_is_the_shortest_path_through_the_edit_transducer(forms, phones, metric):
    edits = fstcompile.edit_transducer(phones, metric)
    a, b = forms(150, 1, phones=[*phones, "#"]), forms(150, 2)
    expected = [shortest(edits.lattice(*pair)) for pair in zip(a, b, strict=True)]
    assert [found.cost for found in compare_all(a, b, metric)] == pytest.approx(expected, abs=1e-4)


def test_the_edit_transducer_works_from_its_far(fstc, tmp_path):
    fstc("distance", "--far", tmp_path / "edits.far")
    far = pynini.Far(str(tmp_path / "edits.far"))
    a, b = (pynini.accep(form, token_type=far["delete"].input_symbols()) for form in ("θ ˈɪ ŋ k s", "s ˈi ŋ k"))
    lattice = a @ far["delete"] @ far["substitute"] @ far["insert"] @ b
    assert shortest(lattice) == pytest.approx(cost("θ ˈɪ ŋ k s", "s ˈi ŋ k"), abs=1e-4)


def test_an_alignment_spells_both_forms_and_adds_up_to_the_cost(forms, metric):
    a, b = read_forms(forms(500, 3)).forms, read_forms(forms(500, 4)).forms
    comparer = Comparer(a, b, metric)
    alignments = comparer.alignments()
    for (top, bottom), first, second in zip(alignments, a, b, strict=True):
        assert (tuple(s for s in top if s != "-"), tuple(s for s in bottom if s != "-")) == (first, second)
        assert ("-", "-") not in zip(top, bottom, strict=True)
    assert np.diff(np.append(0, alignments.costs.cumsum())[alignments.offsets]) == pytest.approx(comparer.costs())


def test_distance_lies_from_0_to_1_and_is_symmetric_but_for_a_table(forms, metric):
    a, b = forms(500, 5), forms(500, 6)
    found = distances(a, b, metric)
    assert 0 <= found.min() < found.max() <= 1
    assert not distances(a, a, metric).any()
    assert np.array_equal(found, distances(b, a, metric)) != metric.endswith(".tsv")
    assert found[:20].tolist() == [distance(*pair, metric) for pair in zip(a[:20], b[:20], strict=True)]


def test_one_change_costs_what_the_compiler_charges(phones, metric):
    prices = load_metric(metric)
    a, b = zip(*itertools.product(phones, repeat=2), strict=True)
    expected = [prices.substitution(IPA.phone(x), IPA.phone(y)) for x, y in zip(a, b, strict=True)]
    assert [found.cost for found in compare_all(a, b, metric)] == expected
    assert [cost(p, "", metric) for p in phones] == [prices.deletion(IPA.phone(p)) for p in phones]
    assert [cost("", p, metric) for p in phones] == [prices.insertion(IPA.phone(p)) for p in phones]


@pytest.mark.parametrize("name", ["default", "paper", "levenshtein"])
def test_any_two_different_phones_are_apart(name):
    phones = [*LETTERS, "ˈa", "ˌa", "aː", "ã", "d̥", "tʰ", "t̚", "ai", "aɪ", "ae", "tʃ", "tɕ", "⁵⁵", "³⁵", "á", "sil"]
    assert np.count_nonzero(fstcompile.distance_matrix(phones, name)) == len(phones) * (len(phones) - 1)


def test_levenshtein_and_the_papers_measure():
    assert compare("h u n ɡ e r", "f i n ɡ e r s", "levenshtein")[2:5] == pytest.approx((3, 3 / 7, 4 / 7))
    assert cost("pa", "ba", "paper") == pytest.approx(1 / 33, abs=0.001)
    assert cost("pa", "a", "paper") == 1


def test_prominent_features_and_lonely_gaps_cost_more():
    assert cost("t", "tʰ") < cost("t", "d") < cost("t", "n") < cost("t", "a")
    assert cost("apfa", "afa") < cost("epa", "ea")
    assert cost("atta", "ata") < cost("akta", "ata")


def test_a_diphthong_is_near_its_two_halves():
    assert 0 < cost("t aɪ m", "t a ɪ m") < cost("taɪm", "taim") < cost("tam", "taim")
    assert compare("t aɪ m", "t a i m")[5:] == ("t aɪ - m", "t a i m")


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("gat", "ɡat"),
        ("ba:t", "baːt"),
        ("t͡ʃa", "tʃ a"),
        ("/bæd/", "B AE D"),
        ("wɪn(t)ə", "wɪnə"),
        ("", ""),
        ("a.b+c#d", "abcd"),
    ],
)
def test_the_same_form_typed_in_two_ways(a, b):
    assert distance(a, b) == 0


def test_an_alignment_keeps_each_token_as_it_was_typed():
    assert compare("ˈʧ a _ g o + s", "tʃ ˈa # k o")[5:] == ("ˈʧ a _ g o + s", "tʃ ˈa # k o - -")


def test_a_cost_table_holds_both_ways_and_under_stress(write):
    table = write("costs.csv", "A;B;Cost\nθ;f;0,05\næ;ɛ;0.02\nh;-;0.1\nf;θ;0.3\n")
    assert [cost(*pair, table) for pair in [("θɪn", "fɪn"), ("fɪn", "θɪn"), ("bˈɛd", "bˈæd"), ("at", "hat")]] == [
        0.05,
        0.3,
        0.02,
        0.1,
    ]
    assert cost("pa", "ba", table) == cost("pa", "ba")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("m.tsv", "a\tb\tcost\np\tb\t-1\n", r"m.tsv:2: cost must be"),
        ("m.tsv", "a\tb\tcost\npa\tb\t1\n", r"m.tsv:2: 'pa' is not one phone"),
        ("m.tsv", "a\tb\tcost\np\tb\t1\np\tb\t2\n", r"m.tsv:3: .* another cost at .*m.tsv:2"),
        ("m.yaml", "gap: 1\nfeatures: {vocie: 1}\n", r"m.yaml:2: .*did you mean 'voice'"),
        ("m.yaml", "gap: much\n", r"m.yaml:1: gap must be a number"),
        ("m.yaml", "format: 2\n", "format 1"),
    ],
)
def test_a_bad_metric_is_refused_with_its_line(write, name, content, message):
    with pytest.raises(FstcError, match=message):
        load_metric(write(name, content))


def test_command_for_a_pair_and_a_file(fstc, rows, write):
    (row,) = rows(fstc("distance", "θɪŋks", "sɪŋk").stdout)
    assert list(row) == ["a", "b", "cost", "distance", "similarity", "aligned_a", "aligned_b"]
    assert (row["aligned_a"], row["aligned_b"]) == ("θ ɪ ŋ k s", "s ɪ ŋ k -")
    assert rows(fstc("distance", "--pairs", write("p.csv", "b,a\nsɪŋk,θɪŋks\n")).stdout) == [row]
    assert rows(fstc("distance", "--pairs", write("p.csv", "a,b\n")).stdout) == []
    assert rows(fstc("distance", "", "").stdout)[0]["distance"] == "0.0000"
    assert "p.tsv:3" in fstc("distance", "--pairs", write("p.tsv", "a\tb\npa\tba\npa\tbu?a\n"), code=1).stderr
    assert "two forms" in fstc("distance", "pa", code=2).stderr


def test_command_for_a_matrix(fstc, write):
    def matrix(text):
        return fstc("distance", "--matrix", write("forms.txt", text), "--metric", "levenshtein").stdout

    assert matrix("pa\n\nb a\n") == "phones\tpa\tb a\npa\t0.0000\t0.5000\nb a\t0.5000\t0.0000\n"
    assert matrix("x\tp a\nx\tb a\n").startswith("word\tx\tx(2)\nx\t0.0000\t0.5000\n")


def test_lists_must_pair_up():
    with pytest.raises(FstcError, match="differ in length"):
        distances(["a"], ["a", "b"])


def test_a_batch_of_unspaced_forms_is_read_as_each_is_alone(forms, phones):
    typed = [*phones, "ˌ", "#", ".", "g", "a:", "(t)", "⁵⁵", "ʧ"]
    texts = [f"{form}t".replace(" ", "").replace("ˌˌ", "ˌ") for form in forms(300, 7, phones=typed)]
    texts = [
        text for text in texts if "ˌ" not in text or ("ˈ" not in text and text.count("ˌ") == 1 and "#" not in text)
    ]
    assert distances(texts, texts[::-1]).tolist() == list(map(distance, texts, texts[::-1]))
