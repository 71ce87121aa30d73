"""Tone: how it is read, compared, kept, set and spread."""

import random
from pathlib import Path

import pytest

import fstcompile
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.phonesets.phone_sets import load_phone_set
from tests.core.test_rules import outputs

MANDARIN = {"phones": "m n x a i u", "syllables": {"nuclei": ["V", "a u"]}}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("má", "m á"),
        ("ma˥˥", "m a˥˥"),
        ("m a ˥", "m a˥"),
        ("man³⁵", "m a³⁵ n"),
        ("m a n ˧˥", "m a˧˥ n"),
        ("m a n˧˥", "m a˧˥ n"),
        ("m a ˧ ˀ ˥", "m a˧ˀ˥"),
        ("ɕiau˨˩˦", "ɕ i a˨˩˦ u"),
        ("maɪ˥", "m aɪ˥"),
        ("tai˥a˩", "t a˥ i a˩"),
        ("ni˨˩˦ xau˨˩˦", "n i˨˩˦ # x a˨˩˦ u"),
        ("ˈma˥", "m ˈa˥"),
        ("˥ma˩ta", "m a˥ t a˩"),
        ("m̩˩˧", "m̩˩˧"),
        ("a˥m˨˩", "a˥ m˨˩"),
        ("ni²¹⁴⁻³⁵", "n i²¹⁴⁻³⁵"),
        ("máꜜtá↗", "m á ↓ t á ↗"),
        ("˥", "˥"),
    ],
)
def test_a_tone_goes_to_the_vowel_of_its_syllable(text, expected):
    assert " ".join(IPA.split(text)) == expected


@pytest.mark.parametrize("tones", ["", "˥ ˩", "⁵⁵", "á"])
def test_what_is_written_reads_back(tones):
    inventory, chance = Inventory(tones=tones), random.Random(1)
    parts = (
        ["", "m", "tʰ"],
        ["a", "iː", "ai", "ə̃", "m̩", "ŋ"],
        ["", "n", "k"],
        ["˥", "³⁵", "˨˩˦", "˧ˀ˥", "²¹⁻³⁵", "˩˩"],
    )
    for _ in range(300):
        symbols = inventory.split("".join(chance.choice(part) for part in parts * chance.randint(1, 3)))
        assert inventory.split(" ".join(symbols)) == symbols


@pytest.mark.parametrize(
    "spellings", ["má ma˥ ma˥˥ ma⁵⁵ ma⁵", "màn man˩ ma¹¹n", "mǎ ma˩˥ ma¹⁵", "mâɪ máɪ̀ maɪ˥˩", "mā ma˧"]
)
def test_a_tone_is_the_same_however_it_is_written(grammar, spellings):
    first, *others = spellings.split()
    assert fstcompile.distances([first] * len(others), others).max() == 0
    rule = grammar(f"m -> b / _ {IPA.split(first)[1]}")
    assert {rule.apply(form)[0].phones[0] for form in others} == {"b"}
    assert rule.apply("ma˦˨")[0].phones[0] == "m"


def test_near_tones_differ_less_than_far_ones():
    near, middle, far, vowel = fstcompile.distances(["ma˥"] * 4, ["ma˦", "ma˧", "ma˩", "ms"])
    assert 0 < near < middle < far < vowel


def test_a_tone_that_is_typed_apart_has_its_own_column():
    pair = fstcompile.compare("s w a n ⁵⁵", "s a ³⁵")
    assert (pair.aligned_a, pair.aligned_b) == ("s w a n ⁵⁵", "s - a - ³⁵")


@pytest.mark.parametrize(
    ("rule", "form", "expected"),
    [
        ("e -> i", "t é", "t í"),
        ("e -> i", "tˈe˧˥n", "t ˈi˧˥ n"),
        ("e -> [+high]", "te³⁵", "t i³⁵"),
        ("V -> [+long]", "té", "t éː"),
        ("V -> [+stress]", "te˥", "t ˈe˥"),
        ("C=1 V=2 -> =2 =1", "té", "é t"),
        ("V -> =1 / V=1 C _", "tétà", "t é t è"),
        ("V=1 -> ∅ / =1 _", "t é e", "t é"),
        ("a i -> e", "t a í", "t é"),
        ("a i -> i", "t á ì", "t ì"),
        ("V V=1 -> =1", "t á i", "t í"),
        ("V -> [+high-tone]", "t à", "t á"),
        ("V -> [-tone]", "ta˥te˩", "t a t e"),
        ("[+tone] -> ∅", "ta˥n", "t a n"),
        ("˥ -> ∅", "ta˥na˩", "t a n a˩"),
        ("V[-tone] -> i", "t á t a", "t á t i"),
        ("á -> a", "t á t à", "t a t à"),
        ("á -> e", "t á t à t a", "t é t à t a"),
        ("a˥ -> a˧˥", "tán", "t a˧˥ n"),
        ("{˥, ˩} -> {˩, ˥}", "tátà", "t a˩ t a˥"),
        ("˥˩ -> ˥ / _ #", "tan˥˩tan˥˩", "t a˥˩ n t a˥ n"),
        ("˧ -> ˩ / ˥ _", "tan˥ta˧ta˧", "t a˥ n t a˩ t a˧"),
        ("V[-tone] -> [αtone] / V[αtone] C _", "t à t a", "t à t à"),
        ("V[αtone] -> [-tone] / V[αtone] C _", "tátátà", "t á t a t à"),
        ({"rewrite": "V[-tone] -> [αtone] / V[αtone] _", "tier": "V", "direction": "left-to-right"},
         "ta˧˥ntitate˩ta", "t a˧˥ n t i˧˥ t a˧˥ t e˩ t a˩"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("phones", ["", "t n a e i"])
def test_rules_keep_set_and_spread_tone(grammar, phones, rule, form, expected):
    assert outputs(grammar(rule, phones=phones), form) == [expected]


@pytest.mark.parametrize(
    "rule",
    [
        "˨˩˦ -> ˧˥ / _ (#) ˨˩˦",
        "˨˩˦ -> ˧˥ / _ (#) C* ˨˩˦",
        "˨˩˦ -> ˧˥ / _ (#) C* V[+˨˩˦]",
        "V[+˨˩˦] -> [+˧˥] / _ C* (#) C* a˨˩˦",
        "σ[+˨˩˦] -> [+˧˥] / _ (#) σ[+˨˩˦]",
    ],
)
def test_third_tone_sandhi(grammar, rule):
    sandhi = grammar(rule, **MANDARIN)
    for form in ("nin˨˩˦xau˨˩˦", "n i n ²¹⁴ x a u ²¹⁴", "ni᷉nxa᷉u"):
        assert outputs(sandhi, form) == ["n i˧˥ n x a˨˩˦ u"]
    assert outputs(sandhi, "ni˨˩˦ xau˨˩˦") == ["n i˧˥ # x a˨˩˦ u"]
    assert outputs(sandhi, "ni˨˩˦maxau˨˩˦") == ["n i˨˩˦ m a x a˨˩˦ u"]


def test_a_syllable_copies_a_tone(grammar):
    spread = grammar("σ[-tone] -> [αtone] / σ[αtone] _", **MANDARIN)
    assert outputs(spread, "nin˥xau") == ["n i˥ n x a˥ u"]


@pytest.mark.parametrize("keys", [{"tones": "⁵⁵ ²¹⁴"}, {"phones": "m a i ⁵⁵ ²¹⁴"}, {"phones": "m a⁵⁵ i²¹⁴"}])
def test_listed_tones_are_spelled_as_listed_and_are_in_the_far(grammar, tmp_path, keys):
    listed = grammar("a -> i", **{"phones": "m a i"} | keys)
    listed.save(tmp_path / "g.far")
    for loaded in (listed, fstcompile.load(tmp_path / "g.far")):
        assert outputs(loaded, "máma˨˩˦") == ["m i⁵⁵ m i²¹⁴"]
        with pytest.raises(fstcompile.FstcError, match="whose tones are ⁵⁵ ²¹⁴"):
            loaded.apply("mà")


def test_a_far_names_the_tone_that_it_lacks(grammar, tmp_path):
    grammar("˥ -> ˩", phones="m a").save(tmp_path / "g.far")
    far = fstcompile.load(tmp_path / "g.far")
    assert outputs(far, "má") == ["m a˩"]
    with pytest.raises(fstcompile.FstcError, match="list it under the key tones"):
        far.apply("ma˧")


def test_an_allophone_keeps_its_tone(grammar):
    assert outputs(grammar("t -> d", phones="t aʊ i"), "t iː˥ t á ʊ̯") == ["d i˥ d áʊ"]


@pytest.mark.parametrize("phones", ["", "m n a i", "m n a i ²¹⁴ ³⁵"])
def test_a_rule_may_put_tones_among_the_phones(grammar, phones):
    sandhi = grammar("²¹⁴ -> ³⁵ / _ C* V C* ²¹⁴", phones=phones)
    for form in ("n i n ²¹⁴ m a n ²¹⁴", "nin˨˩˦man˨˩˦", "ni᷉nma᷉n"):
        assert outputs(sandhi, form) == ["n i n ³⁵ m a n ²¹⁴"]


def test_tones_stay_separate_on_request(grammar):
    assert outputs(grammar("a -> e", phones="m a n", tones="separate"), "man³⁵") == ["m e n ³⁵"]


def test_a_far_of_format_1_keeps_its_tones_separate():
    far = fstcompile.load(Path(__file__).parents[1] / "released/tones.far")
    assert outputs(far, "ni˨˩˦ma²¹⁴ma⁵") == ["n i ³⁵ m a ²¹⁴ m a ⁵"]


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("phones: m n a", "m a n m a m a"),
        ("{phones: m n a, tones: ⁵⁵ ³⁵}", "m a⁵⁵ n m a³⁵ m a"),
        ("{phones: m n a ⁵⁵ ³⁵, names: {⁵⁵: T1, ³⁵: T2}}", "m a T1 n m a T2 m a"),
    ],
)
def test_a_phone_set_gets_the_tones_that_it_has(write, target, expected):
    forms = Forms.pack([IPA.split("mánmɑ˨˦ma")])
    mapping = Mapping(IPA, load_phone_set(write("set.yaml", target)), forms.symbols[1:])
    assert mapping(forms).texts() == [expected]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{phones: t a, rules: {r: "V -> [+tone]"}}', "does not say which tone"),
        ('{phones: t a, rules: {r: "V -> [+˥ +˩]"}}', "a phone has one tone"),
        ('rules: {r: "V -> [αtone] / [αvoice] _"}', "use another letter"),
        ('rules: {r: "˥ -> ˩ / _ C V ˥", s: "V[+˩] -> i"}', "tones as phones of their own"),
        ("tones: H L", "'H' is not a tone"),
    ],
)
def test_what_has_no_meaning_is_refused(refusal, text, message):
    assert message in refusal(text)


def test_check_runs_tonal_examples(grammar):
    rule = {"rewrite": "˨˩˦ -> ˧˥ / _ ˨˩˦", "examples": {"ni²¹⁴ma²¹⁴": "ni˧˥ma˨˩˦", "má": "ma˥"}}
    assert not fstcompile.check(grammar(rule, phones="m n a i")).problems


@pytest.mark.parametrize("rule", ["V[-tone] -> [αtone] / V[αtone] C _", "[+tone] -> ∅", "V[+tone] -> [+˥]", "á -> à"])
def test_check_knows_that_a_rule_on_unlisted_tones_can_fire(grammar, rule):
    assert not fstcompile.check(grammar(rule, phones="t a")).problems
