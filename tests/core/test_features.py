"""Feature changes give the phone that a linguist expects."""

import pytest

from fstcompile.compiler.featural import has_features, with_features
from fstcompile.phones.chart import FEATURES, GROUPS, LETTERS, NAMES
from fstcompile.phones.implications import _IMPLICATIONS, MARKS_BY_NAME, signs_in
from fstcompile.phones.inventory import IPA, Inventory, load_inventory
from tests.core.test_rules import outputs

MARKED = "ts dʒ pf t̪s̪ k͡p pʰ bʱ kʷ tʲ t̪ d̥ m̥ n̩ kʼ tː ⁿd ã iː e̯ aɪ oʊ i̯a"
MANNER = {"sonorant", "continuant", "delayed", "approximant", "tap", "trill", "nasal", "lateral", "click"}
ARTICULATORS = {"labial", "coronal", "dorsal", "radical"}
PLACE = {*GROUPS["place"], "bilabial", "dental", "alveolar", "retroflex", "palatal", "velar", "uvular", "pharyngeal"}
SECONDARY = {"voice", "long", "round", "velarised", "tense", "aspirated", "palatalised", "devoiced"}
TURKISH = "k l ɾ n d z ɑ e i ɯ u y o ø"
FINNISH = "t l s p k ɑ æ e i o ø u y"


def changed(symbol, signs, inventory=IPA):
    return with_features(inventory.phone(symbol), tuple(signs_in(signs).items()), inventory).symbol


@pytest.fixture(scope="module", params=["ipa", "english", "german"])
def table(request):
    """Every letter, and phones with parts and diacritics, against every feature, term and sign."""
    inventory = IPA if request.param == "ipa" else load_inventory(request.param)
    phones = list(map(inventory.phone, inventory.phones or [*LETTERS, *MARKED.split()]))
    names = sorted(name for name in NAMES - set(MARKS_BY_NAME) | SECONDARY if "tone" not in name)
    changes = [
        ((name, sign),) for name in names for sign in (True, False) if name not in ("stress", "primary", "secondary")
    ]
    return inventory, [(p, change, with_features(p, change, inventory)) for p in phones for change in changes]


def test_the_result_has_the_feature_or_is_the_phone_and_a_second_change_is_none(table):
    inventory, rows = table
    for phone, change, result in rows:
        assert has_features(result, change) or result == phone, (phone.symbol, change)
        assert result == phone or not has_features(phone, change), (phone.symbol, change)
        assert with_features(result, change, inventory) == result == inventory.phone(result.symbol)


def test_nothing_changes_that_is_not_asked_for_or_implied(table):
    for phone, ((name, _),), result in table[1]:
        differences, case = phone.features ^ result.features, (phone.symbol, name, result.symbol)
        glottal = phone.has("glottal") or result.has("glottal")
        assert "syllabic" not in differences or name in ("syllabic", "vowel"), case
        assert "long" not in differences or name == "long", case
        if name in PLACE | SECONDARY and not glottal:
            assert not differences & MANNER, case
            assert "voice" not in differences or name in ("voice", "devoiced"), case
        if name in (SECONDARY - {"round"}) | MANNER and phone.has("consonantal") and result.has("consonantal"):
            assert not differences & ARTICULATORS, case
        if name in ("high", "low", "front", "back", "tense") and phone.has("high") and result.has("high"):
            assert "round" not in differences or not phone.syllabic, case


def test_the_table_names_only_features():
    for row in _IMPLICATIONS:
        assert {*dict(row.changes), *row.on, *row.implies, *row.free, *row.free_if_listed} <= NAMES


def test_every_main_feature_can_be_gained_and_lost():
    for name in FEATURES:
        gained = {changed(letter, f"+{name}") for letter in LETTERS if not IPA.phone(letter).has(name)} - set(LETTERS)
        bearers = [symbol for symbol in (*LETTERS, *gained) if IPA.phone(symbol).has(name)]
        assert any(changed(symbol, f"-{name}") != symbol for symbol in bearers), name


@pytest.mark.parametrize(
    ("signs", "pairs"),
    [
        ("+round", "i y, e ø, ɛ œ, ɯ u, ʌ ɔ, ɑ ɒ, ə ɵ, j ɥ, ɰ w, k kʷ, iː yː, ẽ ø̃, ˈi ˈy, t̪s̪ t̪s̪ʷ"),
        ("-round", "y i, u ɯ, o ɤ, ɔ ʌ, w ɰ, ɥ j, kʷ k"),
        ("+back", "i ɯ, y u, ø o, æ ɑ, a ɑ, aɪ ɑɪ"),
        ("-back", "u y, o ø, ʊ ʏ, ɑ a, q k"),
        ("+front", "u y, ɔ œ, k c, x ç, ŋ ɲ"),
        ("+high", "e i, o u, ɛ ɪ, a i, ə ɨ, q k, n ɲ, s ɕ"),
        ("-high", "i e, u o, ʊ ɔ, k q"),
        ("+low", "e a, o ɒ, ə ɐ"),
        ("+tense", "ɪ i, ɛ e, a a̘"),
        ("+reduced", "i ə, u ə, a ə"),
        ("+nasal", "b m, t n, k ŋ, s n, l n, pʰ m, t̪ n̪, a ã, w w̃, h h̃, ʔ ʔ, aɪ ãɪ̃, k͡p ŋ͡m"),
        ("-nasal", "m b, ŋ ɡ, m̥ p, ã a, l̃ l"),
        ("+continuant", "b β, d ð, ɡ ɣ, p ɸ, k x, ʔ h, tʃ ʃ, ts s, kʷ xʷ, t̪s̪ s̪"),
        ("-continuant", "f p, θ t, s t, ɣ ɡ, ʃ tʃ, h ʔ, l d, j ɟ, a a"),
        ("+delayed", "p pf, t ts, k kx"),
        ("+voice", "p b, tʃ dʒ, h ɦ, ʍ w, d̥ d, pʰ bʱ, kʷ ɡʷ, tː dː, t̪s̪ d̪z̪, k͡p ɡb, ʔ ʔ"),
        ("-voice", "z s, ʁ χ, w ʍ, m m̥, ŋ ŋ̊, l l̥, a ḁ, ɓ ɓ̥, bʱ pʰ, dʒː tʃː, ⁿd ⁿt"),
        ("+syllabic", "j i, w u, ɥ y, ɰ ɯ, n n̩, ɹ ɹ̩, e̯ e, ɪ̯ ɪ"),
        ("-syllabic", "ˈi j, ʊ w, y ɥ, e e̯, n̩ n"),
        ("+spread", "t tʰ, b bʱ, a a̤, tʃ tʃʰ, kʼ kʰ, ʔ h"),
        ("+constricted", "k kʼ, b ɓ, a a̰, h ʔ"),
        ("+long", "a aː, ɪ ɪː, d̥ d̥ː, aɪ aɪː, ã ãː"),
        ("-long", "aː a, ẽː ẽ, tʃː tʃ"),
        ("+lateral", "ɹ l, r l, d l, s ɬ, j ʎ"),
        ("+tap", "t ɾ, r ɾ, ɖ ɽ"),
        ("+approximant", "ɣ ɰ, ʝ j, v ʋ, z ɹ, χ χ"),
        ("+labial", "t p, ŋ m, i y, l l"),
        ("-anterior", "s ʃ, ts tʃ, t ʈ, n ɳ"),
        ("-consonantal", "s h, t ʔ, ʎ j, n n"),
        ("+coronal -anterior +delayed", "k tʃ, ɡ dʒ"),
        ("+velar", "n ŋ, t̪ k, pʰ kʰ, s x, m̥ ŋ̊, i i"),
        ("+dental", "t t̪, n n̪, s s̪, f θ"),
        ("+postalveolar", "t tʃ, k tʃ, s ʃ, n n̠"),
        ("+fricative", "b β, k x, tʃ ʃ, j ʝ"),
        ("+plosive -voice", "m p, z t, ɣ k"),
        ("+close", "e i, ɔ u, j j"),
        ("+voiceless", "b p, n n̥"),
        ("+aspirated", "t tʰ, tʃ tʃʰ, kʷ kʷʰ"),
        ("-aspirated", "tʰ t, tʃʰ tʃ"),
        ("+devoiced", "d d̥"),
        ("+nasalised", "b b̃, a ã"),
        ("+palatalised", "t tʲ, kʷ kʲʷ"),
        ("-diphthong", "aɪ a, i̯a a"),
    ],
)
def test_changes_in_all_of_ipa(signs, pairs):
    expected = {given: IPA.phone(result).symbol for given, result in map(str.split, pairs.split(","))}
    assert {given: changed(given, signs) for given in expected} == expected


@pytest.mark.parametrize(
    ("signs", "pairs"),
    [
        ("-voice", "m m̥, l l̥, ð θ"),
        ("+nasal", "æ æ̃, v m, dʒ n"),
        ("+continuant", "p f, b v, k x, ɡ ɣ"),
        ("-anterior", "t ʈ, s ʃ"),
        ("+low", "ɛ æ, ɔ ɑ, eɪ aɪ"),
        ("-back", "u y, ɑ æ"),
        ("+diphthong", "ɛ eɪ, i i"),
        ("+long", "ɪ ɪː"),
    ],
)
def test_the_inventory_comes_first_but_only_if_it_has_such_a_phone(signs, pairs):
    expected = {given: IPA.phone(result).symbol for given, result in map(str.split, pairs.split(","))}
    assert {given: changed(given, signs, load_inventory("english")) for given in expected} == expected


def test_symbols_and_features_of_ones_own():
    symbols = {"BATH": "ɑ +long", "THOUGHT": "ɔː", "PRICE": "aɪ", "T": "t +tense"}
    own = Inventory("p t k b d ɑ ɛ", symbols=symbols, features={"grave": "p k b"})
    cases = ["ɑ +long BATH", "ˈBATH -long ˈɑ", "BATH +round THOUGHT", "BATH +nasal ɑ̃ː", "PRICE +back ɑɪ", "T +voice d͈"]
    for symbol, signs, expected in map(str.split, [*cases, "d +grave b", "b -grave d", "ɛ +grave ɛ", "sil +voice sil"]):
        assert changed(symbol, signs, own) == own.phone(expected).symbol


def spreading(rewrite):
    return {"rewrite": rewrite, "direction": "left-to-right"}


ROUNDING = spreading("V[+high] -> [αback βround] / V[αback βround] C* _")
BACKNESS = spreading("V[-high -round] -> [αback] / V[αback] C* _")
FINNISH_HARMONY = spreading("{ɑ, æ, o, ø, u, y} -> [αback] / {ɑ, æ, o, ø, u, y}[αback] {C, e, i}* _")
AGREEMENT = "[+nasal] -> [αplace] / _ C[αplace]"
STOP = "∅ -> [αplace +plosive -voice] / [+nasal αplace] _ s"


@pytest.mark.parametrize(
    ("phones", "rules", "form", "expected"),
    [
        (TURKISH, [ROUNDING], "k ɯ z i n # k ø l i n i # e l u n", "k ɯ z ɯ n # k ø l y n y # e l i n"),
        (TURKISH, [BACKNESS], "k o l l e ɾ d e # k ø l l ɑ ɾ", "k o l l ɑ ɾ d ɑ # k ø l l e ɾ"),
        (FINNISH, [FINNISH_HARMONY], "k y l i s ɑ k o # t ɑ l o s æ k ø", "k y l i s æ k ø # t ɑ l o s ɑ k o"),
        ("b d ɡ f s x a", ["[+plosive +voice] -> [+continuant] / V _"], "a b a d a ɡ a", "a β a ð a ɣ a"),
        ("k ɡ x i a", ["[+velar] -> [+palatal] / _ i"], "k i x i ɡ a", "c i ç i ɡ a"),
        ("t a ɛ e i ɔ o u", ["V[-low] -> [+high]"], "t ɛ t o t a", "t i t u t a"),
        ("t a e i o u", ["a -> [+round]", "e -> [+low]"], "t a t e", "t o t a"),
        ("n m p f k h a", [AGREEMENT], "n p n f n k n h m h", "m p ɱ f ŋ k n h m h"),
        ("english", ["C -> [-voice]", AGREEMENT], "s t ɹ ˈɛ ŋ θ", "s t ɹ̥ ˈɛ n̥̪ θ"),
        ("m n̪ ŋ p s", [STOP], "m s n̪ s ŋ s", "m p s n̪ t̪ s ŋ k s"),
        ("t i u", ["∅ -> [+close +front -round +long] / _ #"], "t", "t iː"),
    ],
)
def test_real_rules(grammar, phones, rules, form, expected):
    loaded = grammar(phones=phones, rules={f"r{at}": rule for at, rule in enumerate(rules)})
    assert outputs(loaded, form) == [expected]


def test_a_vowel_can_be_declared_back(grammar):
    loaded = grammar(BACKNESS, phones="k l ɾ a e o ø", features={"back": "a"})
    assert outputs(loaded, "k o l l e ɾ # k a l e # k ø l a") == ["k o l l a ɾ # k a l a # k ø l e"]
