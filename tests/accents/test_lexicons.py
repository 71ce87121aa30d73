"""The city names, and the German and French lexicons with and without their extras."""

import sqlite3

import numpy as np
import pytest

import fstcompile
from fstcompile.grammar.spelling import SPELLINGS, read_spelling
from fstcompile.phones.inventory import load_inventory
from fstcompile.recipes import installed as sources
from fstcompile.recipes.extras import EXTRAS, entries_in
from fstcompile.runtime.speller import GUESS_COST, Speller

LANGUAGES = ["english", "german", "french", "italian", "dutch"]


@pytest.fixture
def bare_install(monkeypatch):
    monkeypatch.setattr(sources, "package_file", lambda package, name: None)


def outside(lexicon, language):
    inventory = load_inventory(language)
    used = (lexicon.forms.symbols[label] for label in np.flatnonzero(np.bincount(lexicon.forms.labels)))
    return [symbol for symbol in used if symbol not in inventory]


@pytest.mark.parametrize("language", LANGUAGES)
def test_cities_are_distinct_and_in_their_inventory(language):
    cities = fstcompile.load_lexicon(f"cities-{language}")
    assert len(set(cities.words)) == len(cities) == 43
    assert outside(cities, language) == []
    assert {form.count("ˈ") for _, form in cities} == {0 if language == "french" else 1}


@pytest.mark.parametrize("language", EXTRAS)
def test_a_full_lexicon_is_in_its_inventory_and_loses_no_word(language):
    lexicon, extra = fstcompile.load_lexicon(language), EXTRAS[language]
    assert outside(lexicon, language) == []
    database = sqlite3.connect(sources.package_file(extra.package, extra.file))
    words = {word for (word,) in database.execute("SELECT word FROM word_phonemes")}
    database.close()
    assert [word for word in words - set(lexicon.words) if word not in lexicon] in ([], ["!sil"])


@pytest.mark.parametrize("language", EXTRAS)
def test_the_spelling_table_covers_nearly_every_word(language):
    lexicon = fstcompile.load_lexicon(language)
    sample = lexicon.take(range(0, len(lexicon), 200))
    table = read_spelling(SPELLINGS / f"{language}.yaml", load_inventory(language))
    _, costs = Speller(table, sample.forms.symbols).align(sample.words, sample.forms)
    assert np.mean(costs < GUESS_COST) > 0.97


def test_german_is_rewritten_in_the_inventory():
    german = fstcompile.load_lexicon("german")
    assert german["Bäume"] == ["b ˈɔʏ m ə"]
    assert german["Zeit"] == ["ts ˈaɪ t"]
    assert german["Vater"] == ["f ˈaː t ɐ"]
    assert german["Apfel"] == ["ˈa pf ə l"]
    assert german["abfahren"][0].startswith("ˈa p f ")


def test_a_capitalised_word_keeps_its_sharp_s():
    assert fstcompile.load_lexicon("german")["Straße"] == ["ʃ t ʁ ˈaː s ə"]


def test_a_city_stands_in_place_of_the_extras_form():
    assert fstcompile.load_lexicon("german")["münchen"] == ["m ˈʏ n ç ə n"]


def test_a_damaged_word_list_is_named(write, tmp_path):
    write("lexicon.db", "not a database" * 20)
    with pytest.raises(fstcompile.FstcError, match=r"lexicon.db: cannot read .* reinstall gruut_lang_fr"):
        entries_in(tmp_path / "lexicon.db", EXTRAS["french"])


@pytest.mark.parametrize(
    ("grammar", "city", "form"), [("en-de", "München", "m ˈʏ n ç ə n"), ("de-fr", "Marseille", "m a ʁ s ɛ j")]
)
def test_cities_need_no_extra(bare_install, fstc, rows, grammar, city, form):
    found = rows(fstc("apply", grammar, city).stdout)
    assert [row["accent"] for row in found] == list("01234")
    assert found[0]["phones"] == form


def test_another_word_names_the_extra(bare_install, fstc):
    message = fstc("apply", "en-de", "Haus", code=1).stderr
    assert "unknown word 'Haus'" in message
    assert 'pip install ".[german]"' in message


def test_a_whole_lexicon_is_never_only_the_cities(bare_install, fstc):
    assert "needs the french extra" in fstc("apply", "de-fr", "--lexicon", "french", code=1).stderr
    grammar = fstcompile.load("de-fr")
    assert grammar.pronounce("Lyon", 0)[0].phones == "l j ɔ̃"
    for whole in (grammar.lexicon, lambda: grammar.pronounce_all(accent=0)):
        with pytest.raises(fstcompile.FstcError, match="needs the french extra"):
            whole()
