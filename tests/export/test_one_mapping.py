"""Dictionaries, transducers, the aligner, the recogniser and the grammar of `fstc map` map phones in the same way."""

import random

import pynini
import pytest

import fstcompile
from fstcompile import Lexicon, Pruning, expand_lexicon, export_grammar, load_inventory, map_inventory
from fstcompile.phones.forms import Forms
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.phonesets.phone_sets import load_phone_set
from fstcompile.speech.sphinx.choices import sphinx_mapping, word_choices

ALL = Pruning(n=100, min_probability=0, collisions="keep")
ACCENT = """
phones: p t d k s n ɹ θ ə ɪ ɛ aɪ
rules:
  stopping: "θ -> t / _ ɪ"
  nasal-tap: "n t -> ɾ / V _ V"
  taps: {rewrite: "{t, d, ɹ} -> ɾ / V _ V", probability: 0.6}
  stop: "t -> ʔ / _ #"
  aspiration: "t -> tʰ / V _"
  attack: "∅ -> ʔ / # _ V"
  vocal-r: {rewrite: "ɹ -> ɐ / V _ C", probability: 0.6}
  foreign: ["k -> x / V _", "s -> ts / # _", "ɛ -> ɛ̃ / _ n"]
"""


def random_words(seed, phones, count=60):
    chance = random.Random(seed)
    return Lexicon.of((f"w{at}", chance.choices(phones, k=chance.randint(2, 6))) for at in range(count))


def outputs(fst, form, inputs, written):
    paths = pynini.compose(pynini.accep(form, token_type=inputs), fst).paths(inputs, written)
    return set(paths.ostrings())


def dictionary(grammar, words, inventory="pocketsphinx"):
    forms = {}
    for entry in expand_lexicon(grammar, words, inventory=inventory, pruning=ALL):
        forms.setdefault(entry.word, set()).add(entry.phones)
    return forms


@pytest.mark.parametrize("stages", ["one", "several"])
@pytest.mark.parametrize("seed", range(2))
def test_every_way_into_a_phone_set_agrees(write, tmp_path, monkeypatch, seed, stages):
    if stages == "several":
        monkeypatch.setattr("fstcompile.compiler.compose.STAGE_ARCS", (60, 60))
        monkeypatch.setattr("fstcompile.compiler.compose._VERY_FEW_STAGES", 99)
    grammar = fstcompile.load(write("g.yaml", f"{ACCENT}description: {stages}\n"))
    assert (len(grammar.machine().starts) > 1) == (stages == "several")
    words = random_words(seed, grammar.inventory.with_stress() + ["t", "ɹ", "n", "ə"] * 3, 150)
    expected = dictionary(grammar, words)
    for format in ("far", "far-bytes", "openfst"):
        export_grammar(grammar, format, tmp_path / format, inventory="pocketsphinx", output_only=True)
    phones, text = (pynini.Far(str(tmp_path / name))["default"] for name in ("far", "far-bytes"))
    assert (tmp_path / "openfst/default.txt").read_text() == phones.print()
    grammar.save(tmp_path / "g.far")
    assert dictionary(tmp_path / "g.far", words) == expected
    choices = word_choices(words.words, words, grammar, n=100)
    plain = sphinx_mapping(grammar.inventory, ())(words.forms).texts()
    for (word, form), canonical in zip(words, plain, strict=True):
        assert outputs(phones, form, phones.input_symbols(), phones.output_symbols()) == expected[word]
        assert outputs(text, form, "byte", "byte") == expected[word]
        assert {" ".join(choice.units) for choice in choices[word]} == {canonical, *expected[word]}


@pytest.mark.parametrize(
    ("source", "target"), [("german", "pocketsphinx"), ("slovak", "festival"), ("english", "japanese")]
)
def test_the_saved_grammar_is_the_mapping_that_exports_use(write, tmp_path, source, target):
    words = random_words(3, load_inventory(source).with_stress(), 300)
    map_inventory(source, target).save(tmp_path / "map.yaml")
    name = load_phone_set(target).written
    saved = fstcompile.load(tmp_path / "map.yaml").pronounce_all(words)
    direct = dictionary(write("plain.yaml", f"phones: {source}\n"), words, target)
    assert [{" ".join(map(name, best.phones.split()))} for (best,) in saved] == list(direct.values())


@pytest.mark.parametrize("target", ["cmudict", "japanese", "czech"])
def test_a_phone_alone_becomes_its_substitute_with_its_stress(target):
    odd = ["ˈɐ", "ɐ", "ˌai̯", "ˈn̩", "ˈɑ̃", "kʷ", "t/d", "k͡p", "⁵⁵", "↓", "ⁿd", "ˈp", "ˈi̯a", "ǃ", "ˈɝ", "ˈʌ", "sil"]
    source, phone_set = load_inventory("keyword"), load_phone_set(target)
    phones = [*odd, *source.with_stress()]
    found = Mapping(source, phone_set, phones)(Forms.pack([[phone] for phone in phones]))
    image = phone_set.phone_map(source).image
    assert list(found) == [tuple(map(phone_set.written, image(phone).phones)) for phone in phones]


@pytest.mark.parametrize("phones", ["english", "s t n w ɪ i b ɚ"])
def test_taps_and_glottal_stops_go_back_in_dictionaries_and_transducers(write, tmp_path, phones):
    rules = '{nt: "n t -> ɾ / V _ V", tap: "t -> ɾ / V _ V", stop: "t -> ʔ / _ #", attack: "∅ -> ʔ / # _ V"}'
    grammar = write("g.yaml", f"phones: {phones}\nrules: {rules}\n")
    words = write("w.tsv", "city\ts ˈɪ t i\nbit\tb ˈɪ t\nit\tˈɪ t\nwinter\tw ˈɪ n t ɚ\n")
    expected = [{"S IH T IY"}, {"B IH T"}, {"IH T"}, {"W IH T ER"}]
    assert list(dictionary(grammar, words).values()) == expected
    export_grammar(grammar, "far-bytes", tmp_path / "g.far", inventory="pocketsphinx")
    fst = pynini.Far(str(tmp_path / "g.far"))["default"]
    assert [outputs(fst, form, "byte", "byte") for _, form in fstcompile.load_lexicon(words)] == expected


def test_a_tap_that_is_read_from_a_letter_goes_back_to_it(write):
    grammar = write("g.yaml", 'letters: a r t\nrules: {read: "{<a>, <r>, <t>} -> {a, ɾ, ɾ}"}\n')
    assert dictionary(grammar, write("w.tsv", "arata\ta\n")) == {"arata": {"AA R AA T AA"}}


def test_a_traced_variant_adds_its_share_to_the_form_that_it_goes_back_to(write):
    rules = '{stop: {rewrite: "t -> ʔ", probability: 0.5}, loss: {rewrite: "t -> ∅", probability: 0.5}}'
    grammar, words = write("g.yaml", f"phones: english\nrules: {rules}\n"), write("w.tsv", "it\tˈɪ t\n")
    found = expand_lexicon(grammar, words, inventory="pocketsphinx")
    assert [(entry.phones, entry.probability) for entry in found] == [("IH T", 1), ("IH", 0.3333)]


def test_the_context_rules_stop_at_the_end_of_a_word():
    mapping = sphinx_mapping(load_inventory("german"), ())
    forms = Forms.pack([form.split() for form in ("ə + ʁ", "ə # ʁ", "ə ɐ", "ə # ɐ")])
    assert mapping(forms).texts() == ["ER", "AH R", "AH", "AH AH"]


def test_a_name_that_two_vowels_share_sounds_as_the_reduced_one_unless_it_is_stressed():
    english = load_inventory("english")
    plain, digits = (Mapping(english, load_phone_set(name)).sounds for name in ("pocketsphinx", "cmudict"))
    assert [plain["AH"].symbol, digits["AH0"].symbol, digits["AH1"].symbol] == ["ə", "ə", "ˈʌ"]
