import random
import re

import pytest

import fstcompile
from fstcompile import FstcError, Lexicon, Pruning, export_grammar

ALL = Pruning(n=100, min_probability=0, collisions="keep")


def exported(tmp_path, grammar, **options):
    export_grammar(grammar, "pls", tmp_path / "out.pls", **options)
    text = (tmp_path / "out.pls").read_text()
    return re.search(r'xml:lang="(.*?)"', text)[1], re.findall(r">(.*)</phoneme>", text)


@pytest.mark.parametrize(
    ("phones", "form", "expected"),
    [
        ("phones: english", "k ə m p j ˈu t ɚ", "kəmˈpjutɚ"),
        ("phones: english", "ɪ k s t ɹ ˈi m", "ɪkˈstɹim"),
        ("phones: english", "ˌæ θ l ˈɛ t ɪ k", "ˌæθˈlɛtɪk"),
        ("phones: english", "k ɹ i ˈeɪ t", "kɹiˈeɪt"),
        ("phones: english", "ʃ", "ʃ"),
        ("phones: german", "ɡ ə ʃ p ʁ ˈɔ x ə n", "ɡəˈʃpʁɔxən"),
        ("", "ˌa n t a p r ˈi l", "ˌantaˈpril"),
        ("syllables: {onsets: C}", "a p r ˈi l", "apˈril"),
    ],
)
def test_stress_stands_before_the_syllable(write, tmp_path, phones, form, expected):
    grammar = write("g.yaml", f"{phones}\nrules: {{}}\n")
    assert exported(tmp_path, grammar, lexicon=Lexicon.of([("w", form.split())]))[1] == [expected]


def test_x_sampa_has_its_own_marks_there_too(grammar, write, tmp_path):
    phones = write("x.yaml", "phones: ə b aʊ t\nnames: xsampa\n")
    words = Lexicon.of([("about", ["ə", "b", "ˈaʊ", "t"])])
    assert exported(tmp_path, grammar, lexicon=words, accents="0", inventory=phones)[1] == ['@"baUt']


def test_the_marks_are_at_the_boundaries_that_apply_shows(write, tmp_path):
    grammar = fstcompile.load(write("g.yaml", 'phones: english\nrules: {r: "ɹ -> ʁ"}\n'), syllables=True)
    chance, phones = random.Random(1), grammar.inventory.with_stress()
    words = Lexicon.of((f"w{at}", chance.choices(phones, k=chance.randint(1, 9))) for at in range(300))
    syllables = (best.phones.replace(" ", "").split(".") for (best,) in grammar.pronounce_all(words))
    expected = ["".join(re.sub(r"(.*)([ˈˌ])", r"\2\1", syllable) for syllable in form) for form in syllables]
    assert exported(tmp_path, grammar, lexicon=words, pruning=ALL)[1] == expected


@pytest.mark.parametrize(
    ("grammar", "accents", "word", "tag"),
    [
        ("de-en", "0", "bath", "en-US"),
        ("english", "rp", "bath", "en-GB"),
        ("english", ["rp", "general-american"], "bath", "en"),
    ],
)
def test_the_language_is_that_of_the_accents(tmp_path, grammar, accents, word, tag):
    assert exported(tmp_path, grammar, accents=accents, words=[word])[0] == tag


def test_the_language_comes_from_the_accent_the_grammar_or_the_inventory_and_is_kept_in_a_far(write, tmp_path, capsys):
    accents = "accents: {a: {}, swiss: {locale: de-CH}, bern: {parent: swiss}}"
    words = Lexicon.of([("ja", ["j", "ˈaː"])])
    fstcompile.load(write("g.yaml", f"phones: german\n{accents}\n")).save(tmp_path / "g.far")
    tags = [exported(tmp_path, tmp_path / "g.far", lexicon=words, accents=a)[0] for a in ("a", "bern", None)]
    assert tags == ["de-DE", "de-CH", "de"]
    assert exported(tmp_path, write("at.yaml", "phones: german\nlocale: de-AT\n"), lexicon=words)[0] == "de-AT"
    assert exported(tmp_path, write("none.yaml", "rules: {}\n"), lexicon=words)[0] == "und"
    assert "--language" in capsys.readouterr().err


def test_a_malformed_tag_is_refused(grammar, write, tmp_path):
    with pytest.raises(FstcError, match="'en_GB' is not a language tag"):
        exported(tmp_path, grammar, language="en_GB")
    with pytest.raises(FstcError, match=r"g\.yaml:2: locale: 'German' is not a language tag"):
        fstcompile.load(write("g.yaml", "phones: german\nlocale: German\n"))
