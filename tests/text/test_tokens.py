"""What the tokeniser does in any language, with a lexicon of a few words."""

import random
import re

import pytest

from fstcompile.errors import FstcError
from fstcompile.lexicon.entries import MAX_WORD_LENGTH, folded
from fstcompile.text import tokens
from fstcompile.text.languages import language_folder
from fstcompile.text.tokens import Tokeniser
from fstcompile.text.words import Word

LANGUAGES = [None, "english", "german", "french"]


def tokeniser(headwords="", language=None):
    known = set(map(folded, headwords.split()))
    return Tokeniser(language and language_folder(language), lambda word: folded(word) in known)


def said(text, headwords="", language=None):
    words = tokeniser(headwords, language).words(text)
    return " ".join(word.text + " |" * word.pause for word in words).removesuffix(" |")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("yes,please", "yes | please"),
        ("Far. Off.", "Far | Off"),
        ("and/or", "and or"),
        ('say "live" or ‘long-live’', "say live or long live"),
        ("one (two) three [four] five", "one | two | three | four | five"),
        ("one—two – three - four--five", "one | two | three | four | five"),
        ("two- and three‑fold", "two and three fold"),
        ("zebra’s Iʼd‘ve", "zebra's I'd've"),
        ("so\u00adft ze\u200bro \ufeffﬁne", "soft zero fine"),
        ("J. R. Tolkien wrote", "j r Tolkien wrote"),
        ("¿qué? привет, мир", "qué | привет | мир"),
        ("नमस्ते दुनिया। 你好，世界", "नमस्ते दुनिया | 你好 | 世界"),
        ("", ""),
        ("… — ?! \"'", ""),
    ],
)
def test_words_and_pauses(text, expected, language):
    assert said(text, language=language) == expected


def test_a_word_has_its_place_and_its_punctuation():
    assert tokeniser().words('"Long-live" it , (they) say') == [
        Word("Long", 1, 5, "-"),
        Word("live", 6, 10, '"'),
        Word("it", 12, 14, ",(", True),
        Word("they", 18, 22, ")", True),
        Word("say", 24, 27, "", True),
    ]


def test_places_count_the_characters_as_given():
    text = "\ufeffcafe\u0301  so\u00adft\tﬁne $5"
    words = tokeniser("cafe", "english").words(text)
    assert [(word.text, text[word.start : word.end]) for word in words] == [
        ("cafe", "cafe\u0301"),
        ("soft", "so\u00adft"),
        ("fine", "ﬁne"),
        ("five", "$5"),
        ("dollars", "$5"),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "headword", ["<unk>", "[noise]", "4th", "C++", "o'clock", "'em", "well-known", "!SIL", "7", "TV"]
)
def test_a_headword_is_kept_whole(headword, language):
    assert said(f'{headword} "{headword}", ({headword}).', headword, language) == f"{headword} {headword} | {headword}"


def test_a_headword_does_not_swallow_a_sign():
    assert said("-5 5%", "5", "english") == "minus 5 five percent"


def test_a_headword_may_hold_what_is_otherwise_dropped():
    assert said("می\u200cروم", "می\u200cروم") == "می\u200cروم"


def test_a_full_stop_belongs_to_a_headword_only_inside_a_sentence():
    assert said("ten in. wide. Come in. Sit in.", "in in.") == "ten in. wide | Come in | Sit in"
    assert said("Messrs. Smith", "messrs.") == "Messrs. Smith"


def test_the_language_knows_better_only_if_the_lexicon_has_its_words():
    assert said("Dr. Smith", "dr. doctor", "english") == "doctor Smith"
    assert said("Dr. Smith", "dr.", "english") == "Dr. Smith"


def test_accents_go_only_where_that_finds_a_word():
    assert said("café naïve Łódź Zoë", "cafe naïve naive lodz", "english") == "cafe naïve Lodz Zoë"
    assert said("schön Café", "schon cafe", "german") == "schön Cafe"
    assert said("мой", "мои") == "мой"


@pytest.mark.parametrize("language", LANGUAGES)
def test_markup(language):
    words = tokeniser(language=language).words("[read](past), [read](2) [New York](/n u (j) ɔ kʼ/) [sic] (so)")
    assert [(w.text, w.start, w.reading, w.phones, w.pause) for w in words] == [
        ("read", 1, "past", "", True),
        ("read", 15, "2", "", False),
        ("New York", 25, "", "n u (j) ɔ kʼ", True),
        ("sic", 52, "", "", True),
        ("so", 58, "", "", True),
    ]


@pytest.mark.parametrize(
    ("text", "language", "message"),
    [
        ("take 35", None, "cannot read '35' at character 6: the language has no text.yaml"),
        ("a&b", None, "cannot read '&' (ampersand) in 'a&b' at character 2"),
        ("so\u00adft 😀", "english", "cannot read '😀' (grinning face) at character 7: write it in words"),
        ("a\x00", "english", "(u+0000)"),
        ("a [b](/c", None, "at character 3: write a word and its phones as [word](/phones/)"),
        ("[b](//)", None, "write a word and its phones"),
        ("[Zorb](/z/)'s", "english", "put the whole word, with its ending, inside the brackets"),
        ("é" * (MAX_WORD_LENGTH + 1), None, "the limit of 1,000 letters"),
    ],
)
def test_what_cannot_be_read_is_an_error_with_its_place(text, language, message):
    with pytest.raises(FstcError, match=re.escape(message)):
        tokeniser(language=language).words(text)


def test_a_folder_with_no_file_is_a_language_with_no_data(tmp_path):
    assert [word.text for word in Tokeniser(tmp_path, lambda word: False).words("BBC, iPod")] == ["BBC", "iPod"]


PIECES = [
    *"aAIXé'’-–.,:/()[]\"$€%&@#°½²+ \u00ad\u0301",
    *[
        "0",
        "1",
        "12",
        "000",
        "1999",
        "3.",
        "st",
        "km",
        "Dr.",
        "No.",
        "May",
        "Mai",
        "l'",
        "www.",
        ".com",
        "US",
        "live",
        "Live",
        "[a](b)",
        "z.",
        "B.",
        "h",
        "pm",
    ],
    *" " * 12,
]


def random_texts(count):
    chance = random.Random(0)
    return ["".join(chance.choices(PIECES, k=chance.randint(1, 9))) for _ in range(count)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_letter_or_digit_is_dropped_and_places_are_in_order(language):
    reader, read = tokeniser("a live us i may u.s. l'", language), 0
    for text in random_texts(3000):
        try:
            words = reader.words(text)
        except FstcError as error:
            assert "at character" in str(error)
            continue
        read += 1
        covered = {place for word in words for place in range(word.start, word.end)}
        unmarked = re.sub(r"(?<=\])\(\w+\)", lambda found: " " * len(found[0]), text)
        assert {place for place, character in enumerate(unmarked) if character.isalnum()} <= covered, text
        assert [word.start for word in words] == sorted(word.start for word in words), text
        assert all(word.text and word.start < word.end <= len(text) for word in words), text
        assert not words or words[-1].pause
    assert read > 500


@pytest.mark.parametrize("language", LANGUAGES)
def test_remembering_tokens_changes_nothing(language, monkeypatch):
    texts = [
        f"{a}{b} {c}{b}"
        for a in ("live", "Live", "LIVE", "in", "a", "No", "é", "Hauptstr", "it's", "a-b")
        for b in ("", ".", '."', '"', "),")
        for c in ("Me", "US", "so")
    ]
    quick, slow = tokeniser("live in in. a me us it's", language), tokeniser("live in in. a me us it's", language)
    monkeypatch.setattr(slow, "_plain", lambda token, in_capitals: ())
    monkeypatch.setattr(tokens, "MAX_REMEMBERED", 10)
    assert list(map(quick.words, texts)) == list(map(slow.words, texts))
    assert all(len(remembered) <= 10 for remembered in quick._remembered)


def test_long_runs_are_read():
    reader = tokeniser(language="english")
    assert [word.text for word in reader.words("7" * 5000)] == ["seven"] * 5000
    assert [word.text for word in reader.words("'" * 5000 + "so" + "!" * 5000)] == ["so"]
