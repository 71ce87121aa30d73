"""The accents of English. Their rules' own examples are run by `fstc check`."""

from functools import cache
from itertools import pairwise

import pytest

import fstcompile
from benchmarks.directions.portraits import steps_back
from benchmarks.directions.speakers import FIRST_LANGUAGES

LATIN = ["de-en", "fr-en", "it-en", "es-en", "nl-en"]
READERS = [*LATIN, "zh-en", "gu-en", "th-en"]
DIRECTIONS = list(FIRST_LANGUAGES)

load = cache(fstcompile.load)


@cache
def words():
    return fstcompile.load_lexicon("cmudict").take(range(0, 135_000, 200))


@cache
def typical(name, level):
    return load(name).pronounce_all(words(), level).forms.texts()


def phones_in(forms):
    return {phone.lstrip("ˈˌ") for form in forms for phone in form.split()}


@pytest.mark.parametrize("name", DIRECTIONS)
@pytest.mark.parametrize("spelled", [True, False])
def test_each_level_is_further_from_the_canonical_form(name, spelled):
    canonical = words().forms.texts()
    levels = [typical(name, k) if spelled else load(name).apply_all(canonical, k).forms.texts() for k in "01234"]
    distances = [fstcompile.distances(canonical, forms).mean() for forms in levels]
    assert levels[0] == canonical
    assert all(nearer < further for nearer, further in pairwise(distances))


@pytest.mark.parametrize("name", DIRECTIONS)
def test_no_level_steps_back(name):
    assert max(steps_back(load(name), words()).values()) <= 0.02


def test_a_step_back_is_found_though_another_phone_changes(write):
    levels = "{0: {}, 1: {rules: {tense: on}}, 2: {rules: {palatal: on}}, 3: {parent: 2, rules: {tense: on}}}"
    grammar = fstcompile.load(write("g.yaml", f'rules: {{tense: "ɪ -> i", palatal: "s -> ʃ"}}\naccents: {levels}'))
    assert steps_back(grammar, fstcompile.Lexicon.of([("sip", "sɪp"), ("sap", "sæp")])) == {"2": 0.5, "3": 0}


@pytest.mark.parametrize("name", DIRECTIONS)
def test_no_typical_form_loses_its_vowels_or_doubles_a_replaced_th(name):
    for level in "234":
        assert all(
            "ˈ" in form for form, own in zip(typical(name, level), typical(name, "0"), strict=True) if "ˈ" in own
        )
        for word in "months", "sixth", "eighth", "clothes":
            phones = load(name).pronounce(word, level)[0].phones.split()
            assert all(first != second for first, second in pairwise(phones)), (word, level)


@pytest.mark.parametrize("name", ["fr-en", "it-en", "es-en", "hi-en", "ar-en", "pt-en"])
def test_final_devoicing_is_only_a_variant_where_the_first_language_has_none(name):
    assert not any("t" in load(name).pronounce("food", level)[0].phones for level in "1234")
    assert "f ˈu t" in [variant.phones for variant in load(name).pronounce("food", 1, 20)]


@pytest.mark.parametrize(("name", "codas"), [("ja-en", "n ŋ m"), ("ko-en", "p t k m n ŋ l")])
def test_added_vowels_leave_only_the_first_languages_final_consonants(name, codas):
    finals = phones_in(form.split()[-1] for form in typical(name, "3"))
    assert {phone for phone in finals if phone[0] not in "aeiouɯɑɔɛəɜʌ"} <= set(codas.split())


@pytest.mark.parametrize("name", [name for name in DIRECTIONS if name != "ar-en"])  # Arabic has θ
def test_th_is_kept_at_level_1_and_replaced_from_level_2(name):
    assert "θ" in phones_in(typical(name, "1"))
    assert not any("θ" in phones_in(typical(name, level)) for level in "234")


@pytest.mark.parametrize("name", LATIN)
def test_level_4_has_none_of_the_vowels_and_the_r_that_are_peculiar_to_english(name):
    assert not phones_in(typical(name, "4")) & {"æ", "ʌ", "ɝ", "ɚ", "ɹ"}


@pytest.mark.parametrize("name", READERS)
def test_level_4_reads_a_word_that_the_lexicon_lacks(name):
    (variant,) = load(name).pronounce("Blontimp", 4)
    assert variant.phones.startswith("b l ")
    with pytest.raises(fstcompile.FstcError, match="accent 4 can read it"):
        load(name).pronounce("Blontimp", 3, guess=False)


@pytest.mark.parametrize("name", DIRECTIONS)
def test_a_long_word_has_five_variants(name):
    variants = load(name).pronounce("thunderstorms", 2, 5)
    assert len({variant.phones for variant in variants}) == 5


@pytest.mark.parametrize("name", ["fr-en", "th-en"])
def test_a_shifted_stress_is_the_only_one(name):
    for level in "34":
        forms = [variant.phones for word in ("mockingbird", "city") for variant in load(name).pronounce(word, level, 5)]
        assert {(form.count("ˈ"), form.count("ˌ")) for form in forms} == {(1, 0)}


def test_the_letter_decides_what_becomes_of_a_schwa():
    grammar = load("de-en")
    assert grammar.pronounce("lemon", 3)[0].phones == "l ˈɛ m ɔ n"
    assert grammar.pronounce("sofa", 3)[0].phones == "s ˈo f a"
    assert grammar.apply("l ˈɛ m ə n", 3)[0].phones == "l ˈɛ m ə n"


def test_devoicing_spreads_from_the_end_of_the_word():
    forms = {variant.phones for variant in load("de-en").apply("l ˈɛ ɡ z", 1, 20)}
    assert {"l ˈɛ ɡ z", "l ˈɛ ɡ s", "l ˈɛ k s"} <= forms
    assert "l ˈɛ k z" not in forms


@pytest.mark.parametrize("level", "23")
def test_turning_off_the_devoicing_rule_gives_a_final_stop_its_voice(write, level):
    text = f"extends: de-en\naccents: {{own: {{parent: {level}, rules: {{final-devoicing: off}}}}}}"
    assert fstcompile.load(write("g.yaml", text)).pronounce("bed", "own")[0].phones == "b ˈɛ d"


@pytest.mark.parametrize(
    ("name", "word", "form"),
    [
        pytest.param("nl-en", "bed", "b ˈɛ t", id="substitution"),
        pytest.param("es-en", "spoon", "ɛ s p ˈu n", id="insertion"),
        pytest.param("it-en", "hello", "ɛ lː ˈo", id="deletion"),
        pytest.param("fr-en", "menu", "m ɛ n j ˈu", id="stress shift"),
    ],
)
def test_level_3(name, word, form):
    assert form in [variant.phones for variant in load(name).pronounce(word, 3)]
