import numpy as np
import pytest

import fstcompile
from fstcompile.io.files import LEXICONS
from fstcompile.lexicon.reader import read_lexicon

REQUIRED = """rp london bristol birmingham leeds liverpool newcastle cardiff edinburgh ulster dublin general-american
    new-york southern-us canada australia new-zealand south-africa india"""


@pytest.fixture(scope="module")
def english():
    return fstcompile.load("english")


@pytest.fixture(scope="module")
def say(english):
    return lambda text, accent: english.pronounce(text, accent)[0].phones


def test_the_lexicon_has_all_of_cmudict_in_at_most_sixty_keysymbols(english):
    keyword = fstcompile.load_lexicon("keyword")
    assert keyword.words == fstcompile.load_lexicon("cmudict").words
    assert len(english.inventory.symbols) <= 60
    used = {keyword.forms.symbols[label].lstrip("ˈˌ") for label in np.unique(keyword.forms.labels)}
    assert used == {*english.inventory.phones, "+"}


def test_phonemic_general_american_gives_back_cmudict(english):
    forms = english.pronounce_all(accent="general-american-phonemic").forms
    cmudict = fstcompile.load_lexicon("cmudict")
    given_back = zip(cmudict.words, forms.texts(), strict=True)
    assert set(given_back) == set(zip(cmudict.words, cmudict.forms.texts(), strict=True))


@pytest.mark.parametrize(
    ("word", "coding"),
    [
        ("bathrooms", "b ˈBATH θ + ɹ ˌGOOSE m + z"),
        ("planted", "p l ˈBATH n t + KIT d"),
        ("cities", "s ˈKIT t happY + z"),
        ("need", "n ˈFLEECE d"),
        ("newer", "n YOD ˈGOOSE + lettER caR"),
        ("which", "WH ˈKIT tʃ"),
        ("loch", "l ˈLOT LOCH"),
        ("cloth", "k l ˈCLOTH θ"),
        ("sport", "s p ˈFORCE caR t"),
        ("short", "ʃ ˈNORTH caR t"),
        ("pasta", "p ˈPASTA s t commA"),
    ],
)
def test_codings(english, word, coding):
    assert english.lexicon()[word][0] == coding


def test_every_accent_writes_only_ipa_and_no_two_are_alike(english):
    assert set(REQUIRED.split()) <= set(english.accents)
    sample = english.lexicon().take(np.random.default_rng(5).choice(len(english.lexicon()), 1500))
    outputs = {accent: english.pronounce_all(sample, accent).forms for accent in english.accents}
    for forms in outputs.values():
        assert all(fstcompile.Inventory().find(forms.symbols[label]) for label in np.unique(forms.labels))
    assert len({tuple(outputs[accent].texts()) for accent in REQUIRED.split()}) == len(REQUIRED.split())


@pytest.mark.parametrize(
    ("first", "second", "merged", "distinct"),
    [
        ("put", "putt", "leeds", "rp"),
        ("cot", "caught", "canada", "new-york"),
        ("ant", "aunt", "leeds", "rp"),
        ("father", "farther", "rp", "bristol"),
        ("fir", "fur", "rp", "edinburgh"),
        ("horse", "hoarse", "rp", "edinburgh"),
        ("tide", "tied", "rp", "edinburgh"),
        ("which", "witch", "rp", "dublin"),
        ("do", "dew", "general-american", "rp"),
        ("dew", "jew", "london", "rp"),
        ("three", "free", "london", "rp"),
        ("latter", "ladder", "general-american", "rp"),
        ("writer", "rider", "general-american", "canada"),
        ("marry", "merry", "general-american", "new-york"),
        ("pin", "pen", "southern-us", "general-american"),
        ("heat", "eat", "newcastle", "newcastle-speaker-1"),
    ],
)
def test_minimal_pairs(say, first, second, merged, distinct):
    assert say(first, merged) == say(second, merged)
    assert say(first, distinct) != say(second, distinct)


def test_the_versions_of_r_dropping(say):
    found = [("ɹ" in say("far off", a), "ɹ" in say("saw it", a)) for a in ("south-africa", "rp", "london")]
    assert found == [(False, False), (True, False), (True, True)]


def test_inflections_follow_an_exception(english, say):
    assert [say(word, "rp") for word in ("schedule", "scheduling")] == ["ʃ ˈɛ d j uː l", "ʃ ˈɛ d j uː l ɪ ŋ"]
    assert say("clerks", "australia") == "kʰ l ˈaː k s"
    assert say("clerks", "general-american-phonemic") == "k l ˈɝ k s"


def test_every_british_exception_is_a_headword(english):
    exceptions = read_lexicon(LEXICONS / "keyword" / "british.tsv", inventory=english.inventory)
    assert [word for word in exceptions.words if word not in english.lexicon()] == []


def test_the_lexicon_is_listed_and_suggested(fstc):
    assert "lexicon\tkeyword" in fstc("list").stdout
    assert "did you mean 'keyword'" in fstc("apply", "english", "--lexicon", "keywords", code=1).stderr


def test_new_words_are_coded_by_the_same_rules(fstc, write):
    extra = write("extra.dict", "zorb Z AO1 R B\ntoog T UW1 G\ntewg T UW1 G\n")
    result = fstc(
        "lexicon",
        "english",
        "zorb",
        "toog",
        "tewg",
        "-a",
        "rp",
        "--plain",
        "--fill",
        extra,
        "--mapping",
        "keyword-coding",
    )
    assert result.stdout == "zorb\tz ˈɔː b\ntoog\tt ˈuː ɡ\ntewg\tt j ˈuː ɡ\n"


def test_commands_with_no_grammar_take_the_keyword_lexicon(fstc, rows, write):
    assert rows(fstc("lookup", "ɡ ɹ a s", "--lexicon", "keyword", "-n", 1).stdout)[0]["phones"] == "ɡ ɹ ˈBATH s"
    observed = write("observed.tsv", "speaker\tword\tobserved\nann\tgrass\tɡɹas\nbo\tgrass\tɡɹus\n")
    ann, bo = (float(row["distance"]) for row in rows(fstc("score", observed, "--reference", "keyword").stdout))
    assert ann < bo
