import numpy as np
import pytest

from fstcompile import FstcError, identify
from fstcompile.assess.cues import BUNDLED, count_edits, fit_cues, read_cues
from fstcompile.errors import Problems
from fstcompile.io.files import GRAMMARS, bundled
from fstcompile.observed.observations import read_observations
from fstcompile.observed.pairing import pair
from fstcompile.phones.inventory import IPA

WORDS = {"thin": "θ ɪ n", "both": "b o θ", "wet": "w ɛ t", "win": "w ɪ n", "hat": "h a t", "myth": "m ɪ θ"}


def said(speaker, **changes):
    return [
        {"speaker": speaker, "word": word, "canonical": form, "observed": form.translate(str.maketrans(changes))}
        for word, form in WORDS.items()
    ]


def table(rows):
    return "".join("\t".join(row) + "\n" for row in [rows[0], *(row.values() for row in rows)])


@pytest.fixture
def grammars(write):
    accents = "accents: {native: {}, mild: {rules: {one: 0.8}}, strong: {rules: {one: on, two: on}}}"
    return [
        write("north.yaml", f'rules: {{one: "θ -> s", two: "w -> v"}}\n{accents}'),
        write("south.yaml", f'phones: θ ɪ n b o w ɛ t h a m\nrules: {{one: "θ -> t", two: "h -> ∅"}}\n{accents}'),
    ]


def test_each_speaker_gets_their_grammar_and_accent(grammars):
    ranking = identify(said("ann", θ="s", w="v") + said("bo", θ="t̪ʰ"), grammars)
    assert [row[:4] for row in ranking if row.rank == 1] == [("ann", 1, "north", "strong"), ("bo", 1, "south", "mild")]
    assert ranking[0].probability > 0.8 and ranking[0].probability + ranking[1].probability == pytest.approx(1)


def test_a_native_speaker_is_in_no_grammar_s_favour(grammars):
    ranking = identify(said("cy"), grammars)
    assert [(row.accent, round(row.probability, 1)) for row in ranking] == [("native", 0.5)] * 2


def test_one_grammar_has_its_accents_ranked(grammars):
    assert [row.accent for row in identify(said("ann", θ="s", w="v"), grammars[0])] == ["strong", "mild", "native"]


def test_a_word_that_one_grammar_cannot_read_is_left_out_for_all(grammars):
    rows = [*said("ann", θ="s"), {"speaker": "ann", "word": "zoo", "canonical": "z u", "observed": "z u"}]
    with pytest.raises(FstcError, match="zoo"):
        identify(rows, grammars)
    ranking = identify(rows, grammars, skip_bad=True)
    assert ranking == identify(rows[:-1], grammars) and len(ranking.skipped) == 1


def test_the_command_prints_the_best_and_says_how_much_it_needs(fstc, write, rows, grammars):
    chosen = ["-g", grammars[0], "-g", grammars[1]]
    data = write("heard.tsv", table(said("ann", θ="t", h="") + said("bo")[:2]))
    assert "bo: identifying an accent needs at least 5 words, not 2" in fstc("identify", data, *chosen, code=1).stderr
    found = rows(fstc("identify", data, *chosen, "--each-accent", "-n", 2, "--skip-bad").stdout)
    assert [(row["speaker"], row["grammar"], row["accent"]) for row in found] == [
        ("ann", "south", "strong"),
        ("ann", "south", "mild"),
    ]


def edits_of(rows):
    pairing = pair(read_observations(rows), None, Problems())
    names, codes = pairing.observations.groups()
    return count_edits(pairing, IPA, np.arange(len(codes)), codes, len(names))


@pytest.fixture
def cues():
    """Northerners aspirate t and southerners make it dental, which neither grammar says."""
    rows = [row for at, t in enumerate(["tʰ"] * 4 + ["t̪"] * 4) for row in said(f"s{at}", t=t)]
    return fit_cues(edits_of(rows), ["north"] * 4 + ["south"] * 4)


def test_a_column_counts_as_it_is_in_its_place_and_broadly():
    [edits] = edits_of([{"speaker": "s", "word": "stop", "canonical": "s t ˈɑ", "observed": "ɛ s tʰ ˈɑ"}])
    assert {("t", "tʰ"), ("t / C _ V", "tʰ"), ("t, broadly", "t"), ("- / # _ C", "ɛ"), ("ɑ / C _ #", "ɑ")} < set(edits)


def test_cues_tell_apart_what_the_grammars_do_not(grammars, cues):
    rows = said("ann", t="tʰ") + said("bo", t="t̪")
    assert [row.grammar for row in identify(rows, grammars, n=1, cues=cues)] == ["north", "south"]
    assert all(row.probability < 0.6 for row in identify(rows, grammars, cues=False))


def test_cues_are_used_only_if_every_candidate_has_them(grammars, cues, write):
    rows, more = said("ann", t="tʰ"), [*grammars, write("west.yaml", 'rules: {one: "θ -> f"}')]
    assert identify(rows, more, cues=cues) == identify(rows, more, cues=False) == identify(rows, more)


def test_a_cue_counts_for_as_much_as_there_was_chance_to_show_it(cues):
    words = said("s", t="tʰ")
    none, some, usual, double = (
        cues.evidence(edits_of(rows), ["north"]).item() for rows in (words[:2], words[:3], words, words * 2)
    )
    assert none == pytest.approx(0) and 0 < some < usual == pytest.approx(double)


def test_saved_cues_are_read_back(cues, tmp_path):
    cues.save(tmp_path / "cues.tsv")
    edits, names = edits_of(said("s", t="tʰ")), ["north", "south"]
    assert read_cues(tmp_path / "cues.tsv").evidence(edits, names) == pytest.approx(cues.evidence(edits, names), 0.01)


def test_every_default_candidate_has_cues():
    assert {name for name in bundled(GRAMMARS) if name.endswith("-en")} <= read_cues(BUNDLED).weights.keys()


def test_weights_decide_between_accents_that_the_words_do_not_tell_apart(write):
    text = 'phones: english\nrules: {stop: "θ -> t"}\naccents: {rare: {}, usual: {weight: 3, rules: {stop: on}}}'
    said = [{"word": word, "canonical": "m ɛ n", "observed": "m ɛ n"} for word in "abcde"]
    found = {row.accent: row.probability for row in identify(said, write("g.yaml", text))}
    assert found == pytest.approx({"usual": 0.75, "rare": 0.25})
