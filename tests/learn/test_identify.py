import pytest

from fstcompile import FstcError, identify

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
