"""`fstc g2p`, `train_g2p` and `load_g2p`."""

import json

import pytest

import fstcompile
from fstcompile import FstcError


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lines(entries):
    return "".join(f"{word}\t{form}\n" for word, form in entries)


def test_accuracy_is_reported_and_the_model_has_every_entry(made_up, fstc, write, rows):
    result = fstc("g2p", write("words.tsv", lines(made_up[:500])), "-o", "model.far")
    (row,) = rows(result.stdout)
    assert row["words"] == "50" and 0.9 < float(row["right"]) <= float(row["right_without_stress"])
    assert result.stderr == "trained on 500 entries\n"
    assert fstcompile.load_g2p("model.far").guess("cixoca")[0].phones == "s i k s ˈo k a"


def test_held_out_words_are_not_trained_on(fstc, write):
    unrelated = [(chr(0x4E00 + at), f"p{at}x") for at in range(40)]
    result = fstc("g2p", write("words.tsv", lines(unrelated)), "-o", "model.far", "--hold-out", 0.25, "--json")
    assert [(row["words"], row["right"]) for row in json.loads(result.stdout)] == [(10, 0)]
    assert fstcompile.load_g2p("model.far").guess_all(dict(unrelated)).best().texts() == [p for _, p in unrelated]


@pytest.mark.parametrize(
    ("text", "options", "form"),
    [
        ("cat K AE1 T\n", [], "K AE1 T"),
        ("cat K AE1 T\n", ["--ipa"], "k ˈæ t"),
        ('cat\tk_h "{ t\n', [], 'k_h "{ t'),
        ('cat\tk_h "{ t\n', ["--ipa", "--notation", "xsampa"], "kʰ ˈæ t"),
        ("cat\tg a t͡s\n", [], "g a t͡s"),
        ("cat\t/ˈkæt/\n", [], "k ˈæ t"),
    ],
)
def test_the_model_writes_the_lexicons_symbols(fstc, text, options, form):
    assert "too few words" in fstc("g2p", "-", "-o", "model.far", *options, stdin=text).stderr
    assert fstcompile.load_g2p("model.far").guess("cat")[0].phones == form


def test_unspaced_forms_do_not_count_towards_the_limit_of_symbols(made_up, write, monkeypatch):
    monkeypatch.setattr("fstcompile.phones.form_reader.MAX_SYMBOLS", 150)
    unspaced = write("words.tsv", lines((word, form.replace(" ", "")) for word, form in made_up[:300]))
    assert fstcompile.train_g2p(unspaced, hold_out=0).guess(made_up[0][0])[0].phones == made_up[0][1]


def test_no_entry_is_left_out_in_silence(fstc, write, tmp_path):
    write("words.tsv", f"ab\ta b\nb\t{'b ' * 13}\nc\t\n")
    assert "words.tsv:3: 'c' has no phones" in fstc("g2p", "words.tsv", "-o", "model.far", code=1).stderr
    assert not (tmp_path / "model.far").exists()
    said = fstc("g2p", "words.tsv", "-o", "model.far", "--skip-bad").stderr
    assert "skipped words.tsv:3" in said and "skipped words.tsv:2: b: an entry needs" in said
    assert "trained on 1 entry; 1 could not be aligned" in said


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", [], "words.tsv: the lexicon has no entries"),
        ("c\t\n", ["--skip-bad"], "words.tsv:1: 'c' has no phones"),
        ("b\t" + "b " * 13, [], "words.tsv: there is no entry to train on"),
        ("ab\ta b", ["--hold-out", "10"], "from 0 to 0.5"),
        ("ab\ta b", ["--hold-out", "nan"], "from 0 to 0.5"),
    ],
)
def test_what_cannot_be_trained_on_is_an_error(fstc, write, text, options, cause):
    write("words.tsv", text)
    assert cause in fstc("g2p", "words.tsv", "-o", "model.far", *options, code=1).stderr


def test_a_word_that_cannot_be_read_is_an_error_unless_it_is_skipped():
    model = fstcompile.train_g2p(fstcompile.Lexicon.of([("ab", ["a", "b"])]))
    with pytest.raises(FstcError, match="cannot guess 'abc'"):
        model.guess_all(["ba", "abc"])
    assert model.guess_all(["ba", "abc"], skip_bad=True).best().texts() == ["b a", ""]
