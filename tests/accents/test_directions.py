"""The accents of German and French. Their rules' own examples are run by `fstc check`."""

from functools import cache

import pytest

import fstcompile
from benchmarks.directions.portraits import steps_back

DIRECTIONS = ["en-de", "fr-de", "it-de", "en-fr", "de-fr", "it-fr"]
#: Takes off the allophones that level 4 adds to a reading.
PLAIN = str.maketrans("ɫɐ", "lʁ", "ʰ")

load = cache(fstcompile.load)


def sample(grammar):
    return grammar.lexicon().take(range(0, len(grammar.lexicon()), 150))


@pytest.mark.parametrize("name", DIRECTIONS)
def test_distance_rises_with_each_level(name):
    grammar = load(name)
    words = sample(grammar)
    forms = [grammar.pronounce_all(words, accent).forms.texts() for accent in grammar.accents]
    means = [fstcompile.distances(words.forms.texts(), level).mean() for level in forms]
    assert grammar.accents == list("01234")
    assert forms[0] == words.forms.texts()
    assert means == sorted(set(means))


@pytest.mark.parametrize("name", DIRECTIONS)
def test_no_level_that_applies_rules_steps_back(name):
    shares = steps_back(load(name), sample(load(name)))
    assert max(shares["2"], shares["3"]) <= 0.02


@pytest.mark.parametrize(
    ("name", "word", "phones"), [("en-de", "Welt", "ɫ"), ("en-fr", "Paul", "pʰ ɫ"), ("de-fr", "tour", "tʰ ɐ")]
)
def test_a_reading_by_letters_keeps_the_first_languages_allophones(name, word, phones):
    for level in "34":
        assert set(phones.split()) <= set(load(name).pronounce(word, level)[0].phones.split())


@pytest.mark.parametrize("name", DIRECTIONS)
def test_variants_are_distinct_and_have_one_stress_at_most(name):
    grammar = load(name)
    cities = fstcompile.load_lexicon(f"cities-{grammar.manifest.lexicon}")
    found = [[variant.phones for variant in row] for row in grammar.pronounce_all(cities, 3, 5)]
    assert all(len(set(forms)) == len(forms) for forms in found)
    assert sum(len(forms) == 5 for forms in found) > len(found) / 2
    assert {form.count("ˈ") for forms in found for form in forms} == {1}


@pytest.mark.parametrize("name", DIRECTIONS)
def test_level_4_reads_any_word_by_the_first_languages_letters(name):
    reader = load(f"{name[:2]}-letters")
    for word in ("Zwirbelquasch", "Lyon", "Bonn"):
        read = load(name).pronounce(word, 4)[0].phones
        assert read.translate(PLAIN) == reader.pronounce(word)[0].phones.translate(PLAIN)


def test_a_headword_with_a_digit_keeps_its_phones_at_level_4():
    assert load("it-fr").pronounce("1er", 4)[0].phones == "p r e m j ˈe"


@pytest.mark.parametrize(
    ("name", "word", "form"),
    [
        pytest.param("fr-de", "Hannover", "a n o f ˈœ ʁ", id="deletion"),
        pytest.param("it-de", "Suppe", "s ˈu p p e", id="insertion"),
        pytest.param("en-de", "Berlin", "b ˈɛ ɹ l i n", id="stress shift"),
        pytest.param("de-fr", "rouge", "ʁ ˈuː ʃ ə", id="substitution"),
    ],
)
def test_kinds_of_change(name, word, form):
    assert form in [variant.phones for variant in load(name).pronounce(word, 3, 3)]


def test_spelling_rules_need_the_word():
    grammar = load("en-de")
    assert grammar.pronounce("Hund", 3)[0].phones == "h ˈʊ n d"
    assert grammar.apply("h ˈʊ n t", 3)[0].phones == "h ˈʊ n t"


def test_a_secondary_stress_can_be_made_the_main_one(write):
    grammar = fstcompile.load(write("g.yaml", 'rules: {promote: "a -> [+stress -secondary]"}'))
    assert grammar.apply("ˌa t a")[0].phones == "ˈa t ˈa"
