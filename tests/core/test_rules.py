"""What each part of the notation does."""

import math

import pytest

import fstcompile

ALL = "p b t d k ɡ s z ʃ ʒ tʃ dʒ m n ŋ l r j a e i o u ə ã"


def outputs(grammar, form):
    return sorted(variant.phones for variant in grammar.apply(form, n=100))


@pytest.mark.parametrize(
    ("rule", "form", "expected"),
    [
        # Matching
        ("k -> ɡ / o _ o", "o k o k o k o", "o ɡ o ɡ o ɡ o"),
        ("t -> d / V_V", "a t a t", "a d a t"),
        ("t -> d / s__#, l_V", "t a l t a s t", "t a l d a s d"),
        ("b → p / _ #", "b o b", "b o p"),
        (["u -> o", "o -> a"], "u o", "o a"),
        (["o -> s", "o b -> t"], "o b o", "t s"),
        (["o -> u / s _", "o -> a"], "s o t o", "s u t a"),
        ("o o -> u", "o o o", "u o"),
        ("ʃ -> s", "tʃ o t ʃ", "tʃ o t s"),
        ("a -> o", "ã t a", "ã t o"),
        ("l -> ∅ / _ C, _ #", "l a l t a l", "l a t a"),
        ("p -> b / _ o // s _", "p o s p o", "b o s p o"),
        ("p -> b // s _", "p o s p", "b o s p"),
        ("o -> u / _ (C*)* u", "o k k u", "u k k u"),
        ("o -> u / _ (s) t", "o t o s t o s s t", "u t u s t o s s t"),
        ("t -> d / _ !i", "t i t a t", "t i d a t"),
        ("t -> d / _ {a, r i}", "t a t r i t r u", "d a d r i t r u"),
        # Insertion and deletion
        ("∅ -> o / o _", "b o", "b o o"),
        ("∅ -> i / # _ s C", "s p a", "i s p a"),
        (["∅ -> j / # _ V", "e -> a"], "e t", "j a t"),
        ("C* -> ∅ / _ #", "s t a r k s", "s t a"),
        ("V V* -> ə", "t ˈa i u t", "t ˈə t"),
        ("s (t) -> ʃ", "s t a s a", "ʃ a ʃ a"),
        ("C C -> ∅ / _ #", "a r k s", "a r"),
        # Directions
        ("o -> u / u _", "u o o", "u u o"),
        ({"rewrite": "o -> u / u _", "direction": "left-to-right"}, "u o o", "u u u"),
        ({"rewrite": "o -> u / _ u", "direction": "right-to-left"}, "o o u", "u u u"),
        ({"rewrite": "V -> [+nasal] / V[+nasal] C _", "direction": "left-to-right"}, "ã t o t e", "ã t õ t ẽ"),
        # Sets, features and agreement
        ("{t, k} -> {d, ɡ} / V _ V", "t a k a t a", "t a ɡ a d a"),
        ("{t j, k} -> {tʃ, ∅}", "t j a k", "tʃ a"),
        ("[-sonorant] -> [-voice]", "b d ɡ z ʒ dʒ m", "p t k s ʃ tʃ m"),
        ("[+sonorant +consonantal] -> [-voice] / _ #", "a m", "a m̥"),
        ("V -> [+long] / _ #", "t a t ˈa", "t a t ˈaː"),
        ("V n -> [+nasal] / _ #", "b ˈo n", "b ˈõ"),
        ("C C -> C ə C", "a t r a", "a t ə r a"),
        ("[+velar +plosive] -> tʃ / _ i", "k i t i", "tʃ i t i"),
        ("[+nasal] -> [αplace] / _ [-sonorant αplace]", "n b a n ɡ a m d a n", "m b a ŋ ɡ a n d a n"),
        ("[-sonorant] -> [αvoice] / _ [-sonorant αvoice]", "a s b a z t", "a z b a s t"),
        ("[-sonorant] -> [-αvoice] / [-sonorant αvoice] _", "a t s a d z", "a t z a d s"),
        ("a -> e // [αvoice] _ [αvoice]", "t a t a d a d", "t a t e d a d"),
        # Captures
        ("C=1 V=2 -> =2 =1 / # _", "r ˈa t a", "ˈa r t a"),
        ("C=1 -> ∅ / _ =1", "a t t a t s", "a t a t s"),
        ("∅ -> =1 / V=1 C _ #", "t ˈo k", "t ˈo k o"),
        ("V=1 =1 -> =1[+long]", "ˈa a e i", "ˈaː e i"),
        # Stress
        ("a -> e", "ˈa t ˌa t a", "ˈe t ˌe t e"),
        ("d -> b", "ˈd o", "b ˈo"),
        ("d -> b", "d o1 d o0", "b ˈo b o"),
        ("[+syllabic -stress] -> ə", "ˈo t o", "ˈo t ə"),
        ("a[-stress] -> ə", "ˈa t a", "ˈa t ə"),
        ("ˈa -> e", "ˈa ˌa a", "ˈe ˌa a"),
        ("ˌa -> a", "ˈa ˌa", "ˈa a"),
        ("ˈV -> [+long]", "ˈa ˌa", "ˈaː ˌa"),
        ("e -> i ə", "t ˈe", "t ˈi ə"),
        ("j u -> i", "n j ˈu", "n ˈi"),
        (["V -> [+stress] / _ C* #", "V -> [-stress]"], "ˈa t a t", "a t ˈa t"),
        # Boundaries
        ("t -> d / a _ a", "a t + a . t a", "a d + a . d a"),
        ("t -> d / _ +", "a t + a t a", "a d + a t a"),
        ("n k -> ŋ k", "a n + k", "a ŋ + k"),
        ("∅ -> ə / t _ s", "t + s", "t ə + s"),
        ("+ -> ∅", "a + t", "a t"),
        ("d -> t / _ #", "a d # a d", "a t # a t"),
        ("d -> t / _ ##", "a d # a d", "a d # a t"),
        ("t -> d / a _ a", "a t # a", "a t # a"),
        ("t -> d / a _ (#) a", "a t # a", "a d # a"),
        # Spellings
        ("ə<o> -> o", "t ə<o> t ə<a> t ə", "t o t ə t ə"),
        ("V<a, e> -> i / _ t<tt>", "ə<a> t<tt> ə<a> t", "i t ə t"),
        ("a<o>[-stress] -> ə", "a<o> t ˈa<o> t", "ə t ˈa t"),
        ("∅<b> -> b", "l a m ∅<b>", "l a m b"),
        (["∅<h> -> k", "a -> e / _ #"], "a ∅<h> t a ∅<e>", "a k t e"),
        ({"rewrite": "ə<o> -> u / _ t u", "direction": "right-to-left"}, "ə<o> t ə<o> t u", "u t u t u"),
    ],
)
def test_an_obligatory_rule_has_one_output(grammar, rule, form, expected):
    assert outputs(grammar(rule, phones=ALL), form) == [expected]


@pytest.mark.parametrize(
    ("rule", "form", "expected"),
    [
        ({"rewrite": "o -> u", "optional": True}, "o t o", ["o t o", "o t u", "u t o", "u t u"]),
        ({"rewrite": "s p -> s b", "optional": True}, "s p a", ["s b a", "s p a"]),
        ({"rewrite": "k -> ∅", "optional": True}, "o k k", ["o", "o k", "o k k"]),
        ("ʃ -> s | tʃ", "ʃ o", ["s o", "tʃ o"]),
    ],
)
def test_a_choice_gives_each_form_once(grammar, rule, form, expected):
    assert outputs(grammar(rule, phones=ALL), form) == expected


def test_earlier_rules_feed_later_ones_and_spellings_stay_with_their_phones(grammar):
    loaded = grammar(phones=ALL, rules={"first": "u -> o", "second": "o<u> -> a", "third": "t -> ∅"})
    assert outputs(loaded, "u<u> t<t> u") == ["a o"]


def test_classes_pair_by_position_and_may_hold_classes(grammar):
    classes = {"Hard": "p t", "Soft": "b, d", "Stop": ["Hard", "Soft", "[+velar]"]}
    loaded = grammar(["Hard -> Soft / V _", "Stop -> ∅ / _ #"], phones=ALL, classes=classes)
    assert outputs(loaded, "a t a p s k") == ["a d a b s"]


def test_declared_symbols_and_features(grammar):
    keys = {"phones": "p t k", "symbols": {"BATH": "ɑ +long", "TRAP": "æ"}, "features": {"grave": "p k"}}
    loaded = grammar(["BATH -> a", "V[-long] -> e / [+grave] _"], **keys)
    assert outputs(loaded, "p ˈBATH k TRAP t TRAP") == ["p ˈa k e t TRAP"]


def test_phones_are_written_as_the_inventory_spells_them(grammar):
    assert outputs(grammar("t -> tʃ", phones="t͡ʃ t g a"), "ʧ a t ɡ") == ["t͡ʃ a t͡ʃ g"]


def test_an_open_grammar_takes_phones_that_it_never_named(grammar):
    loaded = grammar("[-sonorant] -> [-voice] / _ #")
    assert outputs(loaded, "ʈʰ ɯː ʐ") == ["ʈʰ ɯː ʂ"]
    assert [variants[0].phones for variants in loaded.apply_all(["a ɣ", "ʐ"] * 9)] == ["a x", "ʂ"] * 9


@pytest.mark.parametrize(("removed", "written"), [("θ", "s"), ("æ", "ɛ"), ("p", "ɑ")])
def test_a_change_costs_its_distance(grammar, fstc, rows, removed, written):
    (variant,) = grammar(f"{removed} -> {written}", phones="english").apply(f"{removed} {removed}")
    assert variant.cost == pytest.approx(
        2 * float(rows(fstc("distance", removed, written).stdout)[0]["cost"]), abs=1e-3
    )


def test_a_probability_prices_applying_and_passing(grammar):
    loaded = grammar({"rewrite": "[-sonorant] -> [-voice]", "probability": 0.8}, phones=ALL)
    assert loaded.apply("s a d", n=9) == [
        ("s a t", pytest.approx(-math.log(0.8), abs=1e-4)),
        ("s a d", pytest.approx(-math.log(0.2), abs=1e-4)),
    ]


@pytest.mark.parametrize("keys", [{"optional": True}, {"probability": 0.5}])
@pytest.mark.parametrize("rewrite", ["a -> e", "a -> ∅"])
def test_many_optional_places_give_distinct_forms_in_one_order(grammar, keys, rewrite):
    loaded = grammar({"rewrite": rewrite, **keys}, phones=ALL)
    five = loaded.apply("a " * 40, n=5)
    assert len({variant.phones for variant in five}) == 5
    assert five == loaded.apply("a " * 40, n=9)[:5]
    assert five[:1] == loaded.apply("a " * 40)


def test_output_far_longer_than_the_input_is_whole(grammar):
    loaded = grammar(phones=ALL, rules={f"r{at}": "a -> a a a a" for at in range(4)})
    assert [len(variants[0].phones.split()) for variants in loaded.apply_all(["a a", "t", "a"])] == [512, 1, 256]


def test_input_outside_the_inventory_is_named(grammar):
    loaded = grammar("a -> e", phones="a t")
    with pytest.raises(fstcompile.FstcError, match="'d' is not in the inventory; the nearest that is: 't'"):
        loaded.apply("a d")
    with pytest.raises(fstcompile.FstcError, match=r"form 20, 'e t': .*'e'"):
        loaded.apply_all(["a t"] * 20 + ["e t"])
