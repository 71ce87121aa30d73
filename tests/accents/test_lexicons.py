"""The city names, and the German and French lexicons with and without their extras."""

import shutil
import sqlite3
import subprocess
import sys

import numpy as np
import pytest

import fstcompile
from fstcompile.grammar.spelling import SPELLINGS, read_spelling
from fstcompile.phones.inventory import load_inventory
from fstcompile.recipes import installed as sources
from fstcompile.runtime.speller import GUESS_COST, Speller

LANGUAGES = ["english", "german", "french", "italian", "dutch"]
EXTRAS = ["german", "french"]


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
    lexicon, extra = fstcompile.load_lexicon(language), sources.read_description(language)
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
    assert german["Abflussverstopfung"] == ["ˈa p f l ˌʊ s f ɐ s t ˌɔ pf ʊ ŋ"]
    assert german["deutsch"] == ["d ˈɔʏ tʃ"]
    assert " t ʃ " in german["entspannen"][0]


def test_the_bundled_mappings_pass_their_examples():
    mappings = list(sources.INSTALLED.glob("*.yaml"))
    assert mappings
    assert [problem for path in mappings for problem in fstcompile.check(path).problems] == []


@pytest.fixture
def own_package(write, tmp_path, monkeypatch):
    """The folder of descriptions, with a package `fstc_words` that can be imported."""
    write("fstc_words/__init__.py", "raise RuntimeError('the package was run')")
    shutil.copytree(sources.INSTALLED, tmp_path / "installed")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sources, "INSTALLED", tmp_path / "installed")
    monkeypatch.setenv("FSTC_CACHE", str(tmp_path / "cache"))


def test_a_new_installed_lexicon_is_only_data(own_package, write):
    write("fstc_words/words.tsv", "ciao\tt ʃ ˈa o\nroma\tr ˈo\n")
    keys = 'package = "fstc_words"\nfile = "words.tsv"\nfirst = "cities-italian"\nmapping = "to-italian.yaml"\n'
    write("installed/italian.toml", keys)
    for result in ("tʃ", "ʃ"):  # the second mapping is not hidden by the cache
        write("installed/to-italian.yaml", f'rules: {{r: "t ʃ -> {result}"}}')
        lexicon = fstcompile.load_lexicon("italian")
        assert lexicon["ciao"] == [f"{result} ˈa o"]
    assert lexicon["roma"] == fstcompile.load_lexicon("cities-italian")["Roma"]
    assert len(lexicon) == 44


def test_a_bad_description_is_named(own_package, write):
    write("installed/mine.toml", 'package = "fstc_words"\nflie = "words.tsv"\n')
    with pytest.raises(fstcompile.FstcError, match=r"mine.toml: .*'flie'"):
        fstcompile.load_lexicon("mine")


def test_a_cached_lexicon_needs_no_compiler():
    fstcompile.load_lexicon("german")
    slow = {"pydantic", "pynini", "yaml", "sqlite3"}
    program = f"import sys, fstcompile; fstcompile.load_lexicon('german'); print(*{slow} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.strip() == b""


def test_a_capitalised_word_keeps_its_sharp_s():
    assert fstcompile.load_lexicon("german")["Straße"] == ["ʃ t ʁ ˈaː s ə"]


def test_a_city_stands_in_place_of_the_extras_form():
    assert fstcompile.load_lexicon("german")["münchen"] == ["m ˈʏ n ç ə n"]


def test_a_damaged_word_list_is_named(own_package, write):
    write("fstc_words/lexicon.db", "not a database" * 20)
    write("installed/mine.toml", 'package = "fstc_words"\nfile = "lexicon.db"\nquery = "SELECT a, b FROM c"\n')
    with pytest.raises(fstcompile.FstcError, match=r"lexicon.db: cannot read .* reinstall fstc_words"):
        fstcompile.load_lexicon("mine")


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
