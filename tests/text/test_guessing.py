"""Words that the lexicon lacks."""

import random

import pytest

import fstcompile
from fstcompile.guessing.guesser import Guesser
from tests.text.test_texts import load, said

SOUNDS = {"p": "p", "t": "t", "c": "k", "m": "m", "sh": "ʃ", "a": "ɑ", "i": "i", "oo": "u"}


def made_up_words(seed, count):
    """Words of a regular spelling, with their phones."""
    rng, onsets, vowels = random.Random(seed), ["p", "t", "c", "m", "sh"], ["a", "i", "oo"]
    spellings = ([rng.choice(own) for own in [onsets, vowels] * rng.randint(3, 4)] for _ in range(count))
    return {"".join(groups): " ".join(map(SOUNDS.get, groups)) for groups in spellings}


@pytest.fixture
def regular(write):
    write("words.tsv", "".join(f"{word}\t{form}\n" for word, form in made_up_words(1, 300).items()))
    return write("g.yaml", 'lexicon: words.tsv\nrules: {r: "k -> x"}')


@pytest.mark.parametrize(
    ("word", "expected"),
    [("zebra's", "zˈibɹəz"), ("phlegm's", "flˈɛmz"), ("I'd've", "ˈaɪdəv"), ("yachted", "jˈɑtɪd")],
)
def test_a_known_stem_keeps_its_form(word, expected):
    assert word not in load("de-en").lexicon() and said("de-en", 0, word) == expected


@pytest.mark.parametrize(
    ("grammar", "accent", "word", "expected"),
    [
        ("english", "rp", "deblend", "diːblˈɛnd"),
        ("de-en", 0, "rewhisper", "ɹiwˈɪspɚ"),
        ("english", "rp", "vaporises", "vˈeɪpəɹˌaɪzɪz"),
        ("english", "rp", "rumourless", "ɹˈuːmələs"),
    ],
)
def test_the_languages_affixes_and_spellings(grammar, accent, word, expected):
    assert word not in load(grammar).lexicon() and said(grammar, accent, word) == expected


def test_a_guess_has_its_spelling_and_its_keyword_coding():
    assert said("english", "rp", "bathmat's").startswith("bˈɑːθm")
    assert said("english", "rp", "zorbs") == "zˈɔːbz"
    assert said("english", "rp", "zebra's").startswith(said("english", "rp", "zebra"))  # an exception
    assert "short-o" in [change.rule for change in fstcompile.explain("de-en", "blonk", 3)[0].changes]


def test_a_word_is_coded_as_it_would_be_in_the_lexicon():
    english, cmudict = load("english"), fstcompile.load_lexicon("cmudict")
    keyword, coder = english.lexicon(), english.shelf.pronouncer(english.lexicon())._coder
    for entry in random.Random(2).sample(range(len(cmudict)), 200):
        (coded,) = coder.coded([cmudict.words[entry]], [cmudict.forms[entry]])
        assert " ".join(coded) in keyword[cmudict.words[entry]]


def test_guesses_come_from_the_grammars_own_lexicon_and_go_through_its_rules(regular, fstc, rows):
    known = made_up_words(1, 300)
    new = {word: form.replace("k", "x") for word, form in made_up_words(2, 30).items() if word not in known}
    result = fstc("apply", regular, *new)
    assert {row["word"]: row["phones"] for row in rows(result.stdout)} == new
    assert [line.split()[2].rstrip(":") for line in result.stderr.splitlines()] == list(new)


def test_beside_a_small_lexicon_guesses_are_the_grammars_but_its_stems_count(write):
    lexicon = write("own.tsv", "white\tw ˈaɪ t\nXylq\tz ˈɪ l k\n")
    assert said("de-en", 0, "Xylq's whites", lexicon=lexicon) == "zˈɪlks wˈaɪts"
    assert said("english", "rp", "white bath", lexicon=lexicon) == "wˈaɪt bˈɑːθ"


def test_a_changed_lexicon_gives_other_guesses(regular, write):
    assert fstcompile.load(regular).pronounce("shashi")[0].phones == "ʃ ɑ ʃ i"
    write("words.tsv", "".join(f"{word}\t{form.replace('ʃ', 's')}\n" for word, form in made_up_words(1, 300).items()))
    assert fstcompile.load(regular).pronounce("shashi")[0].phones == "s ɑ s i"


def test_an_affix_is_learned_with_what_it_does_after_each_sound():
    stems = made_up_words(3, 400)
    entries = [(stem, form.split()) for stem, form in stems.items()]
    entries += [(stem + "q", [*form, "n" if form[-1] == "i" else "l"]) for stem, form in entries]
    lexicon = fstcompile.Lexicon.of([*entries, ("tatata", ["ʒ", "i"]), ("papapa", ["ʒ", "u"])])
    assert Guesser(lexicon, None, lexicon.inventory).guess(["tatataq", "papapaq"]) == [("ʒ", "i", "n"), ("ʒ", "u", "l")]


def test_no_guess_gives_the_error(fstc, regular, write):
    corpus = write("c.tsv", "text\nshashi\n")
    for command in (["apply", regular, "shashi"], ["explain", regular, "shashi"], ["transcribe", regular, corpus]):
        assert "unknown word 'shashi'" in fstc(*command, "--no-guess", code=1).stderr
        assert "guessed shashi" in fstc(*command).stderr
    assert "missing shashi" in fstc("lexicon", regular, "shashi", "--no-guess").stderr
    assert fstcompile.accent_lexicon(regular, words=["shashi", "zzz"]).guessed == ["shashi"]


def test_a_misspelled_example_is_a_problem(write):
    path = write("g.yaml", "extends: de-en\naccents: {0: {examples: {thinkk: θ ˈɪ ŋ k}}}")
    assert ["unknown word 'thinkk'" in str(problem) for problem in fstcompile.check(path).problems] == [True]


def test_a_model_answers_by_itself_and_composes_with_an_accent(fstc, rows, write, tmp_path):
    arpabet = {"p": "P", "t": "T", "k": "K", "m": "M", "ʃ": "TH", "ɑ": "AA0", "i": "IY0", "u": "UW0"}
    lines = (f"{word}\t{' '.join(map(arpabet.get, form.split()))}\n" for word, form in made_up_words(1, 300).items())
    model = tmp_path / "model.far"
    fstc("g2p", write("own.tsv", "".join(lines)), "-o", model)
    found = rows(fstc("apply", model, "-", "-n", 2, stdin="shashi\ncoopa\n").stdout)
    assert (found[0]["word"], found[0]["phones"]) == ("shashi", "TH AA0 TH IY0")
    assert {row["word"] for row in found} == {"shashi", "coopa"}
    assert rows(fstc("apply", "de-en", "shashit", "-a", 2, "--g2p", model).stdout)[0]["phones"].startswith("s ")
    assert "cannot guess 'ж'" in fstc("apply", model, "ж", code=1).stderr
    assert "--g2p" in fstc("apply", model, "shashi", "-a", "rp", code=1).stderr


def test_a_slip_is_not_guessed_from_a_handful_of_words(write, fstc):
    write("words.tsv", "kitap\tk i t a b\nkitabı\tk i t a b + ɯ\nat\ta t\n")
    grammar = write("g.yaml", 'lexicon: words.tsv\nrules: {devoicing: "b -> p / _ #"}')
    assert "did you mean 'kitabı' or 'kitap'" in fstc("apply", grammar, "kitab", code=1).stderr
