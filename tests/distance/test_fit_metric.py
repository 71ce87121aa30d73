import random
from dataclasses import replace

import numpy as np
import pytest

from fstcompile import FstcError, compare, compare_all, fit_metric, load_metric
from fstcompile.errors import Problems
from fstcompile.metrics import fitting
from fstcompile.metrics.pairs import read_pairs
from fstcompile.metrics.weights import priced_lattice
from fstcompile.phones.metric_files import keys_of

PHONES = ["p", "t", "tʰ", "k", "s", "t͡s", "m", "n", "l", "j", "a", "ˈa", "i", "u", "ə", "aɪ"]


def random_pairs(count):
    chance = random.Random(0)
    return [tuple(" ".join(chance.choices(PHONES, k=chance.randint(1, 4))) for _ in "ab") for _ in range(count)]


def shifted(count=60):
    """Words in which t has become k, and h is lost."""
    chance = random.Random(1)
    words = [" ".join(chance.choice("tpmslh") + " " + chance.choice("aiu") for _ in "ab") for _ in range(count)]
    return [(word, word.replace("t", "k").replace("h ", "")) for word in words]


def lattice_of(texts, metric):
    found = compare_all(*zip(*texts, strict=True), metric)
    pairs = read_pairs([(row.aligned_a, row.aligned_b) for row in found], True, "ipa", lambda at: None, Problems())
    return *priced_lattice(load_metric(metric), pairs), sum(row.cost for row in found)


@pytest.mark.parametrize("metric", ["default", "cognates", "paper", "levenshtein"])
def test_the_lattice_prices_alignments_as_the_metric_does(metric):
    lattice, pricing, total = lattice_of(random_pairs(60), metric)
    costs, _ = pricing.costs(pricing.start)
    for agreeing in (False, True):
        assert lattice.usage(1e6 * costs, agreeing=agreeing) @ costs == pytest.approx(total, abs=1e-3)


def test_the_gradient_is_that_of_the_costs():
    _, pricing, _ = lattice_of(random_pairs(20), "default")
    costs, backward = pricing.costs(pricing.start)
    slopes = np.random.default_rng(0).normal(size=len(costs))
    steps = 1e-4 * np.eye(len(pricing.start))
    rises = [slopes @ (pricing.costs(pricing.start + s)[0] - pricing.costs(pricing.start - s)[0]) for s in steps]
    assert backward(slopes) == pytest.approx(np.array(rises) / 2e-4, abs=0.05, rel=0.02)


def test_plain_pairs_make_their_own_changes_cheap_and_leave_the_rest():
    fitted = fit_metric(shifted()).metric
    for a, b in (("a t a", "a k a"), ("ˈa k a", "ˈa t a")):
        assert 0 < compare(a, b, fitted).cost < 0.7 * compare(a, b).cost
    assert compare("θ ɛ", "f ɔ", fitted) == compare("θ ɛ", "f ɔ")
    assert compare("t a", "t a", fitted).cost == 0


def test_plain_pairs_show_which_phones_are_lost():
    fitted = fit_metric(shifted(), "levenshtein").metric
    assert compare("a h a", "a a", fitted).cost < compare("a m a", "a a", fitted).cost


def test_a_firmer_prior_keeps_nearer_to_the_start():
    costs = [compare("t", "k", fit_metric(shifted(), prior=prior).metric).cost for prior in (1, 10, 1e6)]
    assert costs[0] < costs[1] < costs[2] == compare("t", "k").cost


def test_listed_costs_of_the_start_are_kept(write):
    fitted = fit_metric(shifted(), write("costs.tsv", "a\tb\tcost\nt\tk\t0.9\nk\tt\t0.8\n"))
    fitted.save(path := write("mine.yaml", ""))
    assert (compare("a t a", "a k a", path).cost, load_metric(path).listed["k", "t"]) == (
        pytest.approx(0.9, abs=0.2),
        0.8,
    )
    assert load_metric(path).listed["t", "k"] == 0.9
    assert not {"t k", "k t"} & {change.name for change in fitted.changes()}


def test_alignments_teach_a_convention_that_holds_for_other_phones():
    rows = [(f"{c} a {nasal} -", f"{c} a - {stop}") for c in "psl" for nasal in "mn" for stop in "bd"]
    assert compare("f o ŋ", "f o ɡ").aligned_a == "f o ŋ"
    assert "-" in compare("f o ŋ", "f o ɡ", fit_metric(rows, aligned=True).metric).aligned_a


@pytest.mark.parametrize("aligned", [False, True])
@pytest.mark.parametrize("start", ["default", "levenshtein"])
def test_the_saved_file_is_the_fitted_metric(tmp_path, aligned, start):
    pairs = [*shifted(), *random_pairs(40), *[("m a ³⁵ + n o", "m a ⁵⁵ + n u")] * 9]
    if aligned:
        pairs = [row[-2:] for row in compare_all(*zip(*pairs[-49:], strict=True), "paper")]
    fitted = fit_metric(pairs, start, aligned=aligned)
    fitted.save(tmp_path / "mine.yaml")
    assert keys_of(load_metric(tmp_path / "mine.yaml")) == keys_of(fitted.metric) != keys_of(load_metric(start))


def test_the_command_reads_corrected_output_of_distance(fstc, write, rows, tmp_path):
    table = fstc("distance", "--pairs", write("pairs.tsv", "a\tb\npan\tpad\nsam\tsab\n")).stdout
    corrected = write("corrected.tsv", table.replace("p a n\tp a d", "p a n -\tp a - d"))
    changes = rows(fstc("fit-metric", corrected, "--aligned", "-o", tmp_path / "mine.yaml").stdout)
    gap = next(row for row in changes if row["key"] == "gap")
    assert float(gap["after"]) == load_metric(tmp_path / "mine.yaml").gap < float(gap["before"])
    assert "name in .yaml" in fstc("fit-metric", corrected, "-o", tmp_path / "mine.tsv", code=1).stderr


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("p a n\tp a", "as many columns"),
        ("pan\tpad", "one phone in each column"),
        ("p a ?\tp a d", "cannot read"),
        ("p a (n)\tp a d", "brackets"),
        ("p a\t- -", "both sides"),
    ],
)
def test_a_bad_row_is_an_error_with_its_line_or_is_skipped(write, row, cause):
    path = write("pairs.tsv", f"a\tb\nt a\tk a\n{row}\nt i -\tk i n\n")
    with pytest.raises(FstcError, match=f"pairs.tsv:3: .*{cause}"):
        fit_metric(path, aligned=True)
    fitted = fit_metric(path, aligned=True, skip_bad=True)
    assert [error.place.line for error in fitted.skipped] == [3]
    assert keys_of(fitted.metric) == keys_of(fit_metric([("t a", "k a"), ("t i -", "k i n")], aligned=True).metric)


def test_what_cannot_be_fitted_is_refused(monkeypatch):
    with pytest.raises(FstcError, match="no pairs"):
        fit_metric([])
    with pytest.raises(FstcError, match=r"pair 1: .*give --aligned"):
        fit_metric([("t a n", "t a -")])
    with pytest.raises(FstcError, match="above 0"):
        fit_metric(shifted(), prior=0)
    with pytest.raises(FstcError, match="limit of 1,000,000"):
        fit_metric([("t a " * 50, "k a " * 50)] * 100, aligned=True)
    monkeypatch.setattr(fitting, "MAX_PHONES", 3)
    with pytest.raises(FstcError, match="3 different phones"):
        fit_metric(shifted())


def test_a_metric_file_may_list_costs(write):
    metric = load_metric(write("m.yaml", "least: 1\ncosts:\n  θ f: 0.1\n  h -: 0.2\n"))
    assert compare("ɛ l f", "h ɛ l θ", metric).cost == pytest.approx(0.3)
    assert keys_of(replace(metric, listed={})) == keys_of(load_metric("levenshtein"))
    with pytest.raises(FstcError, match=r"bad.yaml:2.*not two phones"):
        load_metric(write("bad.yaml", "costs:\n  θ: 0.1\n"))
