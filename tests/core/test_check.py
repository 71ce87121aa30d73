"""What `check` says of rules, and the reasons that `explain --why` gives."""

import random

import pytest

import fstcompile

PHONES = "a e i t d k s n"
SYLLABIC = {"phones": PHONES, "syllables": {}}
CLOSED = {"phones": PHONES}


def numbered(rules):
    return {f"r{at}": rule for at, rule in enumerate(rules)}


def dead(loaded):
    return [problem.cause.split()[1] for problem in fstcompile.check(loaded).problems]


@pytest.mark.parametrize(
    ("keys", "rules", "form"),
    [
        ({}, ["[-sonorant] -> [-voice] / _ ."], "a d . t a"),
        ({}, ["V[+high-tone] -> ∅"], "t á"),
        ({}, ["V[-tone] -> [αtone] / V[αtone] C _"], "t à t a"),
        (CLOSED, ["V[-tone] -> [αtone] / V[αtone] C _"], "t à t a"),
        (CLOSED, ["V[+tone] -> ∅"], "t a˧˥"),
        (CLOSED, ["V[+high-tone] -> ∅", "V[+tone] -> [+long]"], "t a˧˩"),
        (CLOSED, ["a˨˩˦ -> a˧˥ / _ C a˨˩˦"], "t a˨˩˦ t a˨˩˦"),
        (CLOSED, ["V[αtone +tone] -> ∅ / _ C V[+tone] // _ C V[αtone]"], "t a˧˩ t a˥"),
        ({}, ["[+aspirated +long +velar] -> ∅"], "a kʰː"),
        ({}, ["[+affricate +lateral] -> t", "[+diphthong +nasal] -> a"], "tɬ ãɪ"),
        ({}, ["m -> n", "[+nasal +labial] -> ∅"], "ɱ a"),
        ({}, ["a -> e", "V -> [-nasal]", "a -> o"], "t ã"),
        ({}, ["a -> e / _ {t, a, e, #, sil, spn, nsn}", "a -> o"], "a k"),
        ({}, ["C=1 -> ∅ / _ C // _ =1"], "p k"),
        ({"features": {"grave": "p k"}}, ["[+grave] -> ∅"], "p a"),
        (CLOSED | {"open": True}, ["[+click] -> k"], "ǃ a"),
        (CLOSED, [". -> ∅"], "a . t a"),
        (CLOSED, ["∅ -> + / a _ t"], "a t"),
        (CLOSED, ["t -> ∅ / _ #", "t -> d / V _ # V", "a -> e / _ # i"], "a # i"),
        (CLOSED, [{"rewrite": ["a -> a", "t -> t"], "probability": 0.3}], "a"),
        (CLOSED, [{"avoid": "t k", "cost": 2}], "t k"),
        (CLOSED, [{"forbid": "t k"}], "t k"),
        (CLOSED, [{"rewrite": "θ -> s", "otherwise": "t -> d"}], "t a"),
        (CLOSED, ["a i -> e", {"rewrite": "a i -> i i", "tier": "V"}], "a t i"),
        (CLOSED, [{"rewrite": ["t -> ɾ", "ɾ -> r"], "repeat": 2}, "r -> ∅"], "t a"),
        (CLOSED, ["θ -> s", "t -> θ", {"use": "r0"}], "t a"),
        (SYLLABIC, ["σ[+heavy] -> [+stress] / _ σ #"], "t a n t a"),
        (SYLLABIC, [". -> ∅", "d -> t / _ ."], "a d k a"),
    ],
)
def test_a_live_rule_is_not_called_dead(grammar, keys, rules, form):
    without = grammar(rules=numbered(rules[:-1]) or {"none": "ʘ -> ʘ"}, **keys).apply(form, n=5)
    loaded = grammar(rules=numbered(rules), **keys)
    assert loaded.apply(form, n=5) != without
    assert f"r{len(rules) - 1}" not in dead(loaded) and "r0" not in dead(loaded)


def test_rules_live_on_letters_spellings_and_exceptions(grammar):
    letters = ["{<a>, <t>} -> {a, t}", "t -> d / _ # a", "d -> ∅ / _ t"]
    assert dead(grammar(letters="a t", rules=numbered(letters))) == ["r2"]
    assert dead(grammar(phones="english", rules=numbered(["ə<o> -> ɒ", "ɒ -> a"]))) == []
    accents = {"x": {"rules": {"r": "on"}, "words": {"tsk": "ǀ a"}}}
    assert dead(grammar("[+click] -> t", accents=accents)) == []


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        (CLOSED, ["[+click] -> k"]),
        (CLOSED, ["a -> a"]),
        (CLOSED, ["[+voice] -> [+voice]"]),
        (CLOSED, ["V -> [+long]", "a -> e"]),
        (CLOSED, ["t -> d", {"forbid": "t k"}]),
        (CLOSED, ["t -> d", {"avoid": "t", "cost": 1}]),
        (CLOSED, [{"forbid": "k #"}, "k -> t / _ #"]),
        (CLOSED, ["t -> d", {"use": "r0"}]),
        (CLOSED, ["i -> e", {"rewrite": "a -> e / _ i", "tier": "V"}]),
        (CLOSED, ["{t, k} -> d", {"rewrite": "t -> s", "otherwise": "k -> s", "repeat": 2}]),
        (SYLLABIC, ["V[+coda] -> ∅"]),
        (SYLLABIC, ["t -> d", "t -> s / _ ."]),
        ({}, ["a -> e", "a -> o"]),
        ({}, ["V -> ə", "[+syllabic +high] -> e"]),
        ({}, ["[+high +low] -> a"]),
    ],
)
def test_a_dead_rule_is_found(grammar, keys, rules):
    assert dead(grammar(rules=numbered(rules), **keys)) == [f"r{len(rules) - 1}"]


TARGETS = ["a", "t", "i", "d", "V", "C", "a t", "[+nasal]", "[+long]", "V[+tone]", "[+voice -sonorant]", "!a", "∅"]
OUTPUTS = [
    "a",
    "t",
    "e",
    "∅",
    "[+voice]",
    "[-voice]",
    "[-nasal]",
    "[+long]",
    "[-long]",
    "[+high]",
    "[+stress]",
    "t | d",
]
CONTEXTS = ["", "", "", "a", "t", "V", "C", "#", ".", "+", "# V", "C*", "[+nasal]", "V[+stress]", "V[+high-tone]"]


def random_rule(rng, earlier, syllabic):
    def pattern():
        contexts = CONTEXTS + ["σ", "[+coda]"] * syllabic
        return rng.choice(TARGETS + ["σ", "C[+onset]"] * syllabic), f"/ {rng.choice(contexts)} _ {rng.choice(contexts)}"

    def rewrite():
        return f" -> {rng.choice(OUTPUTS)} ".join(pattern())

    plain = {"rewrite": rewrite()}
    further = [
        {"tier": "V"},
        {"otherwise": rewrite()},
        {"repeat": 2},
        {"probability": 0.4},
        {"direction": "left-to-right"},
    ]
    others = [{"forbid": " ".join(pattern())}, {"avoid": " ".join(pattern()), "cost": 1}, {"use": earlier or "r0"}]
    return rng.choice([plain] * 4 + [plain | keys for keys in further] + others)


@pytest.mark.parametrize("seed", range(24))
def test_a_rule_that_changes_a_form_or_its_cost_is_never_called_dead(grammar, seed):
    rng = random.Random(seed)
    keys = rng.choice([{}, {"phones": "a i t d n"}]) | rng.choice([{}, {}, {"syllables": {}}])
    symbols = ("a i t d n ˈa # . +" + " ã tː é ĩː b m" * ("phones" not in keys)).split()
    rules = {}
    while len(rules) < 4:
        more = rules | {f"r{len(rules)}": random_rule(rng, rng.choice([*rules, ""]), "syllables" in keys)}
        try:
            grammar(rules=more, **keys).apply(" ".join(symbols))
            rules = more
        except fstcompile.FstcError:
            continue
    loaded = grammar(rules=rules, **keys)
    forms = [
        " ".join(["t", *rng.choices(symbols, k=rng.randint(0, 4)), "a"][rng.randint(0, 1) : rng.choice([-1, 9])])
        for _ in range(60)
    ]
    forms = [form for form in forms if set(form.split()) - set("#.+")]
    loaded.apply(" ".join(symbols))
    changes = [change for found in fstcompile.explain(loaded, phones=forms, n=2) for change in found.changes]
    unbroken = (lambda form: [s for s in form if s not in ".·"]) if "syllables" in keys else list
    fired = {rule for rule, before, after, cost in changes if cost or unbroken(before) != unbroken(after)}
    assert not fired.intersection(dead(loaded)), rules


def test_notes_name_foreign_phones_and_impossible_changes_but_are_no_problem(fstc, write):
    text = """phones: a i y t k ʔ h n
rules:
  rounding: "V -> [+round]"
  within: "y -> i"
  voicing: "[+plosive] -> [+voice] / V _"
  agreement: "n -> [αplace] / _ C[αplace]"
"""
    lines = fstc("check", write("g.yaml", text)).stderr.splitlines()
    assert [line.partition("g.yaml:")[2] for line in lines[:-1]] == [
        "3: note: rule rounding writes outside the inventory: ɶ",
        "5: note: rule voicing writes outside the inventory: d ɡ",
        "5: note: rule voicing leaves ʔ unchanged: IPA has no such phone with [+voice]",
        "6: note: rule agreement writes outside the inventory: ŋ",
        "6: note: rule agreement leaves n unchanged: IPA has no such phone with [αplace] as in ʔ h",
    ]
    rules, examples, problems = report = fstcompile.check(
        write("child.yaml", 'extends: g.yaml\nrules: {own: "i -> a"}')
    )
    assert (rules, examples, problems) == (5, 0, [])
    assert [note.cause for note in report.notes] == ["note: inherited rules write outside the inventory: ɶ d ɡ ŋ"]


def test_a_grammar_without_an_inventory_has_no_foreign_phones(grammar):
    assert fstcompile.check(grammar("V -> [+nasal] / _ n")).notes == []


ELSEWHERE = {"rewrite": "t -> d / V _ V", "otherwise": "k -> s / _ #"}


@pytest.mark.parametrize(
    ("rules", "form", "reason"),
    [
        (["V -> [αhigh] / V[αhigh] _"], "t k", "its target is not in t k"),
        (["V -> [αhigh] / _ C V[αhigh]"], "t a", "its target is in t a, but the right context does not hold there"),
        (["C -> =1 / C=1 _"], "a i", "its target is not in a i"),
        (["C[+coda] -> ∅"], "a t a", "its target is not in a . t a"),
        (["t -> d / _ ."], "a t a", "its target is in a . t a, but the right context does not hold there"),
        (["t -> d / _ ."], ". s . k a", "its target is not in s k a"),
        (["σ -> [+stress] / σ _"], "t a", "its target is in t a, but the left context does not hold there"),
        (["∅ -> e / # _ s C"], "s a", "no place in s a has both its contexts"),
        (
            [{"rewrite": "a -> e / i _", "tier": "V"}],
            "i e t a",
            "its target is in i e t a, but the left context does not hold there on its tier",
        ),
        (
            [ELSEWHERE],
            "k a",
            "its target is not in k a; otherwise, its target is in k a, but the right context does not hold there",
        ),
        (["k -> s", ELSEWHERE], "a k", "the earlier rule r0 turned a k into a s"),
        (
            [{"rewrite": "t -> t", "otherwise": "a -> e"}],
            "t a",
            "it matches t a, but what it writes is the same; otherwise is not tried in a word where it matches",
        ),
        (
            [{"rewrite": "t -> d", "otherwise": {"rewrite": "a -> e / _ i", "tier": "V"}, "optional": True}],
            "a k i",
            "it matches a k i, but it is optional, and this variant passes it; ask for more variants",
        ),
        (
            [{"rewrite": "a i -> i a", "repeat": 2}],
            "a a a i",
            "it did fire: a a a i became a i a a; it stopped at its 2 passes",
        ),
        (
            [{"rewrite": ["t -> d", "d -> t"], "repeat": 2}],
            "t a",
            "it did fire: t a was changed, and changed back by a later pass; it stopped at its 2 passes",
        ),
        ([{"forbid": "t k"}], "t a k", "it is not broken: its pattern is not in t a k"),
        (["k -> s", {"avoid": "t k", "cost": 1}], "t k", "the earlier rule r0 turned t k into t s"),
        ([{"forbid": "t"}, "a -> e"], "t a", "the earlier constraint r0 forbids every form"),
        (["t -> d", {"use": "r0"}], "t a", "the earlier rule r0 turned t a into d a"),
    ],
)
def test_why(grammar, rules, form, reason):
    (derivation,) = fstcompile.explain(grammar(rules=numbered(rules), **SYLLABIC), phones=form)
    assert fstcompile.why_not(derivation, f"r{len(rules) - 1}") == reason


def test_a_rule_that_is_used_again_is_off_with_the_first(grammar):
    loaded = grammar(rules=numbered(["t -> d", {"use": "r0"}]), accents={"x": {}}, **CLOSED)
    (derivation,) = fstcompile.explain(loaded, phones="t a")
    assert fstcompile.why_not(derivation, "r1") == "it is off, like the rule r0 that it uses"


def test_an_unspaced_example_may_hold_a_phone_from_outside_the_inventory(grammar):
    def problems(expected):
        rule = {"rewrite": "t -> t͡ɕ", "examples": {"ta": expected}}
        return fstcompile.check(grammar(rule, phones="t a")).problems

    assert not problems("tɕa") and problems("t ɕ a") and problems("ta")


@pytest.mark.parametrize(("keys", "noted"), [({}, True), ({"features": {"back": "a"}}, False)])
def test_harmony_with_a_front_a_gets_a_note(grammar, keys, noted):
    loaded = grammar("V[+high] -> [α{back round}] / V[α{back round}] C _", phones="k a e o ø i ɯ u y", **keys)
    assert any("features: {back: a}" in note.cause for note in fstcompile.check(loaded).notes) == noted
