"""The letter-to-sound grammars, and how words become their input."""

import random
import re

import pytest

import fstcompile

READERS = [f"{language}-letters" for language in ("de", "fr", "it", "es", "nl", "en")]


def best(grammar, word):
    return grammar.pronounce(word)[0].phones


@pytest.mark.parametrize("name", READERS)
def test_every_city_and_every_letter_has_a_sound(name):
    grammar = fstcompile.load(name)
    for language in ("english", "german", "french", "italian", "dutch"):
        assert all(grammar.pronounce_all(f"cities-{language}").forms.texts())
    assert all(best(grammar, letter) for letter in "abcdefghijklmnopqrstuvwxyzäöüßœæĳçéèêëïîôùñ")


@pytest.mark.parametrize(
    ("name", "word", "form"),
    [
        ("de-letters", "Birmingham", "b ˈɪ ʁ m ɪ ŋ h a m"),
        ("fr-letters", "oiseaux", "w a z ˈo"),
        ("it-letters", "famiglia", "f a m ˈi ʎ ʎ a"),
        ("es-letters", "guitarra", "ɡ i t ˈa r a"),
        ("nl-letters", "ijzer", "ˈɛi z ə r"),
        ("en-letters", "stations", "s t ˈeɪ ʃ ə n z"),
    ],
)
def test_readings(name, word, form):
    assert best(fstcompile.load(name), word) == form


@pytest.mark.parametrize(
    ("typed", "plain"),
    [("Œuvre", "oeuvre"), ("Ĳssel", "ijssel"), ("Fuß", "fuss"), ("e\u0301te\u0301", "été"), (" a -\n b! ", "a b")],
)
def test_ways_of_typing_a_word_agree(typed, plain):
    grammar = fstcompile.load("fr-letters")
    assert best(grammar, typed) == best(grammar, plain)


@pytest.mark.parametrize(
    ("text", "cause"), [("4th", "cannot read '4'"), ("'-", "no letters"), ("", "no letters"), ("ab" * 3000, "limit")]
)
def test_what_cannot_be_read_is_an_error(text, cause):
    with pytest.raises(fstcompile.FstcError, match=cause):
        fstcompile.load("de-letters").pronounce(text)


def test_a_batch_of_texts_is_read_as_each_text_alone():
    grammar, generator = fstcompile.load("de-letters"), random.Random(0)
    texts = ["".join(generator.choices("abÄ  -'\n4", k=generator.randrange(7))) for _ in range(2000)]

    def letters(text):
        words = [] if "4" in text else re.findall("[abä]+", text.lower().replace("'", ""))
        return tuple(letter if letter == "#" else f"‹{letter}›" for letter in "#".join(words))

    assert list(grammar.inputs.all_letters(texts, "default")) == list(map(letters, texts))
