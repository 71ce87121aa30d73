"""Choosing a word's reading: the file's keys and errors, and what the bundled languages say."""

import random
import re
import subprocess
import sys
from functools import cache

import pytest

import fstcompile
from fstcompile.errors import FstcError
from fstcompile.text.homographs import Homographs
from fstcompile.text.languages import language_folder
from fstcompile.text.words import Word

LEXICONS = {"english": "cmudict", "german": "german", "french": "french"}


@cache
def bundled(language):
    return Homographs(language_folder(language))


def words(text):
    """Words with the punctuation after each, whatever a lexicon knows. Only a hyphen is no pause."""
    found = re.finditer(r"([\w']+)([^\w\s']*)", text)
    split = [Word(m[1], *m.span(1), m[2], m[2] not in ("", "-")) for m in found]
    return [*split[:-1], split[-1]._replace(pause=True)]


def chosen(homographs, text):
    """The reading of the word that follows the star."""
    before = text[: text.index("*")]
    return homographs.choose(words(text.replace("*", "")), len(re.findall(r"[\w']+", before)))


@pytest.fixture
def written(tmp_path):
    def load(text, weights=""):
        (tmp_path / "homographs.yaml").write_text(text, encoding="utf-8")
        if weights:
            (tmp_path / "homographs-weights.yaml").write_text(weights, encoding="utf-8")
        return Homographs(tmp_path)

    return load


def test_no_language_or_no_file_has_no_homographs(tmp_path):
    assert Homographs(None).readings == Homographs(tmp_path).readings == {}


def test_readings_are_by_folded_word_with_spaced_forms_and_the_usual_first(written):
    readings = written("words:\n  Maß: {z: mas, a: m aː s}").readings
    assert [(word, list(forms.items())) for word, forms in readings.items()] == [
        ("mass", [("z", "m a s"), ("a", "m aː s")])
    ]


@pytest.mark.parametrize(
    ("cue", "matched", "unmatched"),
    [
        ("a b _", "A b *x", "b a *x"),
        ("_ a | b", "*x b", "*x c"),
        ("a _", "a *x", "a, *x"),
        ("a PAUSE _", "a, *x", "a. *x"),
        ("_ PAUSE", "*x, a", "*x a"),
        ("_ EDGE", "*x. a", "*x, a"),
        ("EDGE _", "a! *x", "a *x"),
        ("_CAPITAL", "a *X", "*X a"),
        ("_CAPITAL", "a *X", "A *X"),
        ("_LOWER", "A *x", "a *x"),
        ("_JOINS", "*x-a", "a-*x"),
        ("_JOINED", "a-*x", "*x a-"),
        ("PET _", "cat *x", "cats *x"),
        ("PETS _", "cats *x", "cat *x"),
        ("DONE _", "walked *x", "red *x"),
        ("DONE _", "walked *x", "ferred *x"),
        ("ALL _", "walked *x", "cat *x"),
        ("_ SOFT", "*x cat", "*x dog"),
        ("_ OTHER", "*x zoo", "*x dog"),
    ],
)
def test_a_written_cue_decides(written, cue, matched, unmatched):
    classes = "classes: {PET: cat dog ferred, DONE: -ed, PETS: PET+s, ALL: PETS DONE, SOFT: c-}"
    homographs = written(f"{classes}\nwords:\n  x:\n    usual: a\n    cued: {{form: b, when: {cue}}}")
    assert (chosen(homographs, matched), chosen(homographs, unmatched)) == ("cued", "usual")


def test_the_longest_cue_wins_and_of_equals_the_first(written):
    homographs = written("words:\n  x:\n    one: {form: a, when: a _}\n    two: {form: b, when: [_ b, c a _]}")
    assert [chosen(homographs, text) for text in ("a *x b", "*x b", "c a *x")] == ["one", "two", "two"]


def test_a_kinds_cues_hold_for_each_of_its_words(written):
    homographs = written(
        "kinds: {verb: {when: to _}}\nwords:\n  x: {noun: a, verb: b}\n  y: {u: a, v: {form: b, kinds: verb}}"
    )
    assert [chosen(homographs, text) for text in ("to *x", "to *y", "*x")] == ["verb", "v", "noun"]


def test_a_near_word_counts_within_the_sentence(written):
    homographs = written("words:\n  x: {music: a, fish: {form: b, near: 'Lake, pond'}}")
    assert [chosen(homographs, text) for text in ("*x, in a lake", "*x. A lake")] == ["fish", "music"]


def test_weights_of_kinds_and_readings_add_up_and_an_edit_is_seen(written):
    file = "classes: {ADVERB: -ly}\npassed_over: ADVERB\nkinds: {verb: {}, past: {like: verb}, noun: {}}\n"
    file += "words: {x: {noun: a, past: b}}"
    homographs = written(file, "weights: {verb: {we _: 0.6}, x/past: {_ it: 0.6}}")
    texts = "we *x", "*x it", "we *x it", "we gladly *x it"
    assert [chosen(homographs, text) for text in texts] == ["noun", "noun", "past", "past"]
    assert chosen(written(file, "weights: {verb: {we _: 2}}"), "we *x") == "past"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2\nwords: {}", r":1: format"),
        ("words:\n  x: {one: a}", r":2: 'x' needs two or more readings"),
        ("words:\n  x: {a: a, b: b}\n  X: {a: a, b: b}", r":3: 'X' is repeated in another case"),
        ("words:\n  x:\n    a: a\n    2: b", r":4: a reading's name is one word"),
        ("words:\n  x:\n    a: a\n    b: b$", r":4: .*\$"),
        ("words:\n  x:\n    a: a\n    b: {form: b, wen: a _}", r":4: unknown key 'wen'; did you mean 'when'"),
        ("words:\n  x:\n    a: a\n    b: {form: b, kinds: verb}", r":4: unknown kind 'verb'"),
        ("words:\n  x:\n    a: a\n    b: {form: b, when: the}", r":4: the cue 'the': write one _"),
        ("words:\n  x:\n    a: a\n    b: {form: b, when: '{a, b} _'}", r":4: .*write a\|b for either"),
        ("words:\n  x:\n    a: a\n    b: {form: b, when: PAUS _}", r":4: .*unknown class 'PAUS'; did you mean 'PAUSE'"),
        (f"words:\n  x:\n    a: a\n    b: {{form: b, when: _{' a' * 11}}}", r":4: .*limit of 10 words"),
        ("words: {}\nclasses:\n  pet: cat", r":3: a class needs a name of two or more capitals"),
        ("words: {}\nclasses:\n  PETS: PET+s", r":3: unknown earlier class 'PET'"),
        ("words: {}\nclasses:\n  C0: a\n" + "".join(f"  C{n + 1}: C{n}+a C{n}+b\n" for n in range(40)), ":21: .*limit"),
        ("words: {}\nkinds:\n  past: {like: verb}", r":3: unknown earlier kind 'verb'"),
        ("words: {}\npassed_over: ADVERB", r":2: unknown class 'ADVERB'"),
    ],
)
def test_a_mistake_is_named_with_its_line(written, text, message):
    with pytest.raises(FstcError, match=r"homographs\.yaml" + message):
        written(text)


@pytest.mark.parametrize(
    ("weights", "message"), [("x/c: {_: 1}", "unknown kind or reading 'x/c'"), ("x/a: {_: nan}", ".*finite")]
)
def test_a_mistake_in_the_weights_is_named_with_its_line(written, weights, message):
    with pytest.raises(FstcError, match=rf"homographs-weights\.yaml:2: {message}"):
        written("words: {x: {a: a, b: b}}", f"weights:\n  {weights}")


def test_a_warm_start_imports_no_heavy_package():
    bundled("english")
    script = (
        "import sys; from fstcompile.text import homographs, languages;"
        "assert homographs.Homographs(languages.language_folder('english')).readings;"
        "print({'yaml', 'pydantic', 'sklearn', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("manner", [str, str.upper, str.capitalize])
@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("they *live", "verb"),
        ("a *live show", "adjective"),
        ("to *use it", "verb"),
        ("the *use of force", "noun"),
        ("i will *read", "present"),
        ("i have *read it", "past"),
        ("the *wind", "noun"),
        ("*close the door", "verb"),
        ("she *wound the clock", "past"),
        ("we caught a *bass in the lake", "fish"),
        ("i *used to swim", "habit"),
        ("it is *used to cut", "usual"),
        ("they *overlap", "verb"),
        ("an *overlap", "noun"),
        ("it is *used in glue", "usual"),
        ("they exhibit *a telephone", "article"),
        ("vitamin *a", "letter"),
        ("we plan *a trip", "article"),
    ],
)
def test_everyday_english_in_any_case(text, reading, manner):
    assert chosen(bundled("english"), manner(text)) == reading


@pytest.mark.parametrize(
    ("language", "text", "reading"),
    [
        ("english", "Plan *A failed", "letter"),
        ("english", "He left. *A dog barked", "article"),
        ("english", "Once Upon *A Time", "article"),
        ("german", "Er ist *weg", "away"),
        ("german", "*weg", "away"),
        ("german", "Der lange *Weg", "noun"),
        ("german", "auf dem *weg", "noun"),
        ("german", "Ich werfe den *weg", "away"),
        ("german", "nimm den wagen *weg", "away"),
        ("german", "Die Blätter *modern", "verb"),
        ("german", "Das ist *modern", "adjective"),
        ("french", "il *est là", "verb"),
        ("french", "le nord *est froid", "verb"),
        ("french", "la côte *est belle", "verb"),
        ("french", "au nord-*est", "east"),
        ("french", "les poules *couvent", "verb"),
        ("french", "les poules du *couvent", "noun"),
        ("french", "*tous les jours", "determiner"),
        ("french", "ils sont *tous là", "pronoun"),
        ("french", "j'en veux *plus", "more"),
        ("french", "je n'en veux *plus", "usual"),
        ("french", "*six livres", "consonant"),
        ("french", "*six heures", "vowel"),
        ("french", "*six héros", "consonant"),
        ("french", "*six ou sept", "alone"),
        ("french", "il y en a *dix", "alone"),
        ("french", "*huit jours", "consonant"),
    ],
)
def test_case_and_neighbours_in_each_language(language, text, reading):
    assert chosen(bundled(language), text) == reading


@pytest.mark.parametrize("language", LEXICONS)
def test_forms_differ_and_have_only_the_lexicons_phones(language):
    inventory = fstcompile.load_inventory(LEXICONS[language])
    for word, readings in bundled(language).readings.items():
        assert len(set(readings.values())) == len(readings), word
        assert all(phone in inventory for form in readings.values() for phone in form.split()), word


@pytest.mark.parametrize("language", LEXICONS)
def test_any_text_gives_a_reading_that_other_sentences_do_not_change(language):
    homographs, draw = bundled(language), random.Random(1)
    vocabulary = [*homographs.readings, *["the", "to", "ils", "der", "zzz"] * 20]

    def sentence():
        return " ".join(w + draw.choice(["", "", "", ",", "-"]) for w in draw.choices(vocabulary, k=draw.randrange(14)))

    for word in homographs.readings:
        if "-" not in word:
            text = f"{sentence()} *{word} {sentence()}"
            assert chosen(homographs, text) in homographs.readings[word]
            assert chosen(homographs, f"{sentence()} zzz. {text.rstrip(' ,-')}. {sentence()}") == chosen(
                homographs, text.rstrip(" ,-")
            )
