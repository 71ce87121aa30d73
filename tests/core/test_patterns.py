"""Repeats, sequences, captures and boundaries in targets and outputs."""

from itertools import product

import pytest

import fstcompile
from tests.core.test_rules import ALL, outputs


@pytest.mark.parametrize(
    ("rule", "form", "expected"),
    [
        # What repeats is copied, changed or moved
        ("a C* i -> e C*", "a n t i a i", "e n t e"),
        ("a C* -> C* a / _ #", "a n t", "n t a"),
        ("C* ˈa -> ˈa C* / # _", "s t ˈa", "ˈa s t"),
        ("V=1 C* V=2 -> =2 C* =1", "ˈa s t i", "i s t ˈa"),
        ("C* V -> C[+voice]* V", "s t a k", "z d a k"),
        ("{p, t}* a -> {b, d}* a", "t p t a t", "d b d a t"),
        ("a* -> o* / _ #", "a t a ˈa", "a t o ˈo"),
        ("a (C) i -> e (C)", "a t i a i", "e t e"),
        ("({p, t}) a -> ({b, d}) o", "t a k a", "d o k o"),
        ("(C V)* s -> s (C V)*", "t a k i s", "s t a k i"),
        ("(C V*)* -> ∅ / ə _", "t ə t a a k i", "t ə"),
        ("{a C*, i} -> {e C*, u}", "a t k i", "e t k u"),
        ("{a C*, i} -> ə", "t a t k i", "t ə ə"),
        ("C* C -> C* ə C / _ #", "a r k s", "a r k ə s"),
        ("(a) (a) -> (a) t (a) / s _", "s a", "s a t"),
        ("C* (C) -> s", "a t a t k", "a s a s"),
        # The stress and tone of a deleted repeat go to the new vowel
        ("V V* -> a", "i ˈi t ˌi i t i i", "ˈa t ˌa t a"),
        ("V{1,} -> a", "i ˌi ˈi ˌi", "ˈa"),
        ("(C V)* n -> ə", "t a k ˈi n", "ˈə"),
        ("V* t V* -> ə", "ˌa t i ˈa", "ˈə"),
        ("V{1,} -> a[-stress]", "i ˈi", "a"),
        ("V{1,} -> a", "i í ˈì", "ˈá"),
        ("V* V=1 -> =1", "á a i", "í"),
        # Counts
        ("V -> ə / _ C{2}", "a t a t k", "a t ə t k"),
        ("V -> ə / _ C{1,} #", "a t a t k a", "a t a t k a"),
        ("V -> ə / _ C{1,} #", "a t a t k", "a t ə t k"),
        ("V -> ə / # C{0,1} _", "t a # s t a", "t ə # s t a"),
        ("C{2,3} -> s", "t a t k a t k t k", "t a s a s k"),
        ("C{1,} i -> C{1,} j / _ V", "s t i a i a", "s t j a i a"),
        ("t -> t{2} / V _ V", "a t a", "a t t a"),
        ("V -> ə / _ (C V){2} #", "a t a t a t a", "a t ə t a t a"),
        # Captured sequences
        ("{C V}=1 -> =1 =1 / # _", "t a k i", "t a t a k i"),
        ("{C V}=1 =1 -> =1", "t ˈa t a k i", "t ˈa k i"),
        ("∅ -> =1 / # _ {(C) V}=1", "t ˈa k # i s", "t a t ˈa k # i i s"),
        ("C*=1 V=2 -> =2 =1 / # _", "s t a k", "a s t k"),
        ("C{1,2}=1 V -> =1 ə =1 V / # _", "s t a", "s t ə s t a"),
        # A vowel from the context takes the stress and the tone of the one that it replaces
        ("V -> =1 / V=1 _", "i ˈa", "i ˈi"),
        ("V -> =1 / _ C V=1", "ˌa t ˈi", "ˌi t ˈi"),
        ("{ˈa, à} -> =1 / V=1 _", "a ˈa t a à", "a ˈa t a à"),
        ("V -> =1[-stress] / V=1 _", "i ˈa", "i i"),
        ("V -> =1 / V=1 _", "í ˈà", "í ˈì"),
        # Boundaries in a target
        ("a # -> e #", "t a # t a", "t e # t e"),
        ("# s -> #", "s a # s a", "a # a"),
        ("# a # -> # e #", "a # a # t a", "e # e # t a"),
        ("a # -> e", "t a # t a", "t e t e"),
        ("# -> ə #", "t # s", "t ə # s ə"),
        ("# -> ∅", "t # s", "t s"),
        ("V=1 =1 -> =1[+long]", "t o . o . n a t", "t oː . n a t"),
        ("n k -> ŋ k", "a n . k a", "a ŋ . k a"),
        ("t t -> t", "a t + t", "a t +"),
        # What is written stays on its side of a boundary
        ("C C -> ∅ C", "t + t", "+ t"),
        ("C C -> n ∅", "t + n", "n +"),
        ("C C=1 -> =1", "t + t", "+ t"),
        ("{t n, a} -> {n ∅, e}", "t + n", "n +"),
        ("s k -> k s", "a s . k a", "a k . s a"),
        # Pairing
        ("{p, k} {m, ŋ} -> {m, ŋ} {p, k}", "k m", "ŋ p"),
        ("C V -> V C", "t a", "a t"),
        # Inserted bundles, and groups of features
        ("∅ -> [αplace +plosive -voice] / [+nasal αplace] _ s", "a m s a ŋ s", "a m p s a ŋ k s"),
        ("m ∅ s -> m [+labial -voice] s", "a m s", "a m p s"),
        ("C -> [α{voice place}] / _ C[α{voice place}]", "t b a d k", "b b a k k"),
        # Letters that no tie bar joins
        ("au -> o", "k a u n", "k o n"),
        ("a -> e / _ ts", "a t s a t", "e t s a t"),
        ("t͡s -> s", "t s", "t s"),
        ("{au, ai} -> {o, e}", "k a u n a i", "k o n e"),
        ("{z, dz} -> {s, ts}", "d z", "d s"),
    ],
)
def test_an_obligatory_rule_has_one_output(grammar, rule, form, expected):
    assert outputs(grammar(rule, phones=ALL), form) == [expected]


@pytest.mark.parametrize("output", ["e", "e o", "=1"])
def test_a_repeat_leaves_the_same_stress_and_tone_with_a_bound_as_without(grammar, output):
    vowels = ["a", "ˈa", "ˌi", "i", "á", "ì", "ˈí"]
    forms = [" ".join(form) for length in (1, 2) for form in product(["u", "ˌù"], *[vowels] * length)]
    bounded, endless = (
        grammar(f"V=1 {repeat} -> {output}", phones="a i u", tones="á à").apply_all(forms, n=2)
        for repeat in ("V{0,2}", "V*")
    )
    assert [[one.phones for one in found] for found in endless] == [[one.phones for one in found] for found in bounded]


@pytest.mark.parametrize("form", ["kaun", "k a u n", "k au n", "ka͡un"])
def test_with_no_phones_joined_letters_match_however_they_are_typed(grammar, form):
    assert outputs(grammar("au -> o"), form) == ["k o n"]


def test_a_named_sequence_is_matched_copied_and_captured(grammar):
    keys = {"phones": ALL, "sequences": {"Rhyme": "V C*", "Mora": "(C) V"}, "classes": {"Stop": "p t k"}}
    assert outputs(grammar("Stop -> ∅ / _ Rhyme #", **keys), "t a k a n s") == ["t a a n s"]
    assert outputs(grammar("Stop Rhyme -> Rhyme Stop / # _", **keys), "t a n s a") == ["a n s t a"]
    assert outputs(grammar("Mora=1 -> =1 =1 / _ #", **keys), "t a k i") == ["t a k i k i"]


def test_classes_that_both_sides_name_change_places(grammar):
    loaded = grammar("Stop Nasal -> Nasal Stop", phones=ALL, classes={"Stop": "p k", "Nasal": "m ŋ"})
    assert outputs(loaded, "k m") == ["m k"]


def test_what_is_copied_costs_nothing_and_what_is_deleted_costs_its_gap(grammar):
    assert grammar("a C* -> a C*", phones=ALL).apply("a t k")[0].cost == 0
    each = grammar("C -> ∅", phones=ALL).apply("a t k")[0].cost
    assert grammar("a C* -> a", phones=ALL).apply("a t k") == [("a", each)]


@pytest.mark.parametrize(
    ("rule", "form"), [("V C* -> C* V", "n a"), ("C* V -> V C*", "a"), ("s* V t* -> V s* t*", "a t")]
)
def test_a_move_across_an_empty_repeat_is_free(grammar, rule, form):
    assert grammar(rule, phones=ALL).apply(form, n=2) == [(form, 0)]


def test_a_change_costs_the_distance_whichever_phones_it_pairs(grammar):
    assert grammar("C C -> n ∅", phones=ALL).apply("t n")[0].cost == pytest.approx(
        grammar("t -> ∅", phones=ALL).apply("t n")[0].cost, abs=1e-4
    )


def test_a_phone_keeps_its_own_spelling_beside_one_that_is_deleted(write):
    path = write("g.yaml", 'phones: english\nrules: {first: "C C -> ∅ C", then: "t<th> -> θ"}')
    assert outputs(fstcompile.load(path), "t<t> t<th>") == ["θ"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('rules: {r: "a -> e / _ C+ i"}', "for one or more write C{1,}"),
        ('rules: {r: "[+nasal]+ -> m"}', "write [+nasal]{1,}"),
        ('rules: {r: "a -> e / _ (t a)+"}', "{1,}"),
        ('classes: {Syl: "C* V C*"}', "put it under the key sequences"),
        ('classes: {Syl: "(C) V"}', "put it under the key sequences"),
        ('classes: {Syl: "C V C"}', "put it under the key sequences"),
        ('rules: {r: "a !. t -> e"}', "write an exception: // _ ."),
        ('rules: {r: "a -> e / _ !# t"}', "!# is any phone"),
        ('rules: {r: "C*=1 V -> =1 =1 V"}', "give it one, as in C{0,3}"),
        ('rules: {r: "C* V* -> V* C*"}', "moved past another"),
        ('rules: {r: "C*=1 V =1 -> V"}', "needs a bound"),
        ('rules: {r: "C* C* -> C* a C*"}', "divided in two ways"),
        ('rules: {r: "[]* a []* -> []* e []*"}', "divided in two ways"),
        ('rules: {r: "(C V)=1 -> =1 =1"}', "use braces, as in {C V}=1"),
        ('rules: {r: "{p t}* -> ∅"}', "separate the alternatives"),
        ('rules: {r: "t -> t*"}', "cannot be optional or repeated"),
        ('rules: {r: "t{3,2} -> t"}', "must rise"),
        ('rules: {r: "∅ -> V / t _"}', "fit several phones"),
        ('rules: {r: "V -> [αback round] / V[αback] _"}', "write α{back round}"),
        ('rules: {r: "t -> d / elsewhere"}', "list a rewrite with no context"),
        ('rules: {r: "σ -> [+stress]"}', "needs the language's syllables"),
        ('rules: {r: "[+coda] -> ∅"}', "needs the language's syllables"),
    ],
)
def test_a_reading_that_is_not_given_is_an_error_that_shows_the_way(refusal, keys, message):
    error = refusal(f"phones: p t k m n a e i\n{keys}")
    assert "g.yaml:2: " in error and message in error


def test_earlier_parts_take_most_in_a_target_of_many_strings(grammar):
    path = grammar(phones="p b t d k m n a e i", sequences={"Mora": "(C) V"}, rules={"r": "C{1,2} Mora -> C{1,2} ∅"})
    assert outputs(path, "n m i") == ["n m"]


@pytest.mark.parametrize(
    ("term", "left"), [("dental", "t m̥ m a"), ("alveolar", "t̪ m̥ m a"), ("voiceless", "m a"), ("voiced", "t̪ t m̥")]
)
def test_a_term_of_the_chart_holds_as_the_diacritics_leave_it(grammar, term, left):
    assert outputs(grammar(f"[+{term}] -> ∅"), "t̪ t m̥ m a") == [left]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("C{1,5} i -> C{1,5} j", "s t r a k s t r j a n"),
        ("C{3,5} -> ∅", "a i a n"),
        ("a C{4} -> e C[+voice]{4}", "s t r e ɡ z d r i a n"),
    ],
)
def test_a_counted_repeat_may_match_millions_of_strings(grammar, rule, expected):
    assert outputs(grammar(rule, phones=ALL), "s t r a k s t r i a n") == [expected]


def test_optional_passes_that_would_explode_are_left_undetermined(grammar):
    rewrites = ["{p, t, n} -> {t, ∅, p} / _ C{0,1} V", "V -> i | ∅ / (C) V _ C{1,} C{2} #, _ C{0,1}"]
    rule = {"rewrite": rewrites, "repeat": 3, "direction": "right-to-left", "probability": 0.2}
    assert outputs(grammar(rule, phones="p b t d m n a i aː iː"), "b a") == ["b", "b a", "b i"]
