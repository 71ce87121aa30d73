"""Tiers, otherwise, repetition, rules used again, and constraints."""

import pytest

import fstcompile
from tests.core.test_rules import ALL, outputs

HARMONY = {"rewrite": "a -> e / {e, i} _", "tier": "V", "direction": "left-to-right"}
WEIGHT = {
    "rewrite": "σ[+heavy] -> [+stress] / _ σ[-heavy]* #",
    "otherwise": {"rewrite": "σ -> [+stress] / _ σ{2} #", "otherwise": "σ -> [+stress] / # _"},
}


@pytest.mark.parametrize(
    ("rule", "form", "expected"),
    [
        (HARMONY, "i s t a k a o k a # a", "i s t e k e o k a # a"),
        ({"rewrite": "a i -> e i", "tier": "V"}, "a t k i a t", "e t k i a t"),
        ({"rewrite": "V -> ə / _ #", "tier": "V"}, "a t a t k", "a t ə t k"),
        ({"rewrite": "s -> ʃ / _ ʃ", "tier": "[+sibilant]"}, "s a t s a ʃ", "s a t ʃ a ʃ"),
        ({"rewrite": "[] -> [+voice] / [+voice] _", "tier": "[-sonorant]"}, "d a t a n a t", "d a d a n a t"),
        ({"rewrite": "∅ -> j / i _ a", "tier": "V"}, "i t k a", "i j t k a"),
        ({"rewrite": "a<a> i -> e i", "tier": "V"}, "a<a> t<a> i a t i", "e t i a t i"),
        ({"rewrite": "t -> d / V _ V", "otherwise": "t -> s"}, "a t a t # t a t", "a d a t # s a s"),
        ({"rewrite": "a t -> a t", "otherwise": ["a -> e", "t -> d"]}, "t a t a # t a", "t a t a # d e"),
        ({"rewrite": "t -> ∅", "otherwise": "∅ -> s / _ #"}, "a t # a", "a # a s"),
        (WEIGHT, "t a n t a t a t a # t a t a t a t a # t a t a", "t ˈa n t a t a t a # t a t ˈa t a t a # t ˈa t a"),
        ({"rewrite": "a i -> i a", "repeat": 5}, "a a a i", "i a a a"),
        ({"rewrite": "a i -> i a", "repeat": 2}, "a a a i", "a i a a"),
        ({"rewrite": ["t -> d", "d -> ð", "ð -> ∅"], "repeat": 3}, "a t a", "a a"),
        ({"rewrite": "C[+coda] -> ∅ / _ .", "repeat": 4}, "a r k s t a n t", "a t a"),
    ],
)
def test_a_rule_has_one_output(grammar, rule, form, expected):
    assert outputs(grammar(rule, phones=ALL, syllables={}), form) == [expected]


def test_a_word_where_an_optional_rule_passes_does_not_fall_to_otherwise(grammar):
    loaded = grammar({"rewrite": "t -> d", "otherwise": "a -> e", "optional": True}, phones=ALL)
    assert (outputs(loaded, "t a"), outputs(loaded, "k a")) == (["d a", "t a"], ["k a", "k e"])


def test_a_rule_that_is_used_again_follows_the_first_unless_it_is_set(grammar):
    rules = {"devoicing": {"versions": {"d": "d -> t / _ #", "all": "[-sonorant] -> [-voice] / _ #"}}}
    rules |= {"apocope": "ə -> ∅ / _ #", "again": {"use": "devoicing"}}
    accents = {
        "none": {"rules": {"apocope": "on"}},
        "both": {"parent": "none", "rules": {"devoicing": "all"}},
        "first": {"parent": "both", "rules": {"again": "off"}},
    }
    loaded = grammar(phones=ALL, rules=rules, accents=accents)
    assert [loaded.apply("a b # a b ə", name)[0].phones for name in accents] == ["a b # a b", "a p # a p", "a p # a b"]
    assert outputs(grammar(phones=ALL, rules=rules), "a d ə") == ["a t"]


SYNCOPE = {"syncope": {"rewrite": "ə -> ∅", "optional": True}}


@pytest.mark.parametrize(
    ("pattern", "left"),
    [
        ("C C C", ["t k ə s a", "t ə k s a", "t ə k ə s a"]),
        ("# C C", ["t ə k s a", "t ə k ə s a"]),
        ("k / _ s // ə _", ["t k ə s a", "t ə k s a", "t ə k ə s a"]),
        (["t k", "k s"], ["t ə k ə s a"]),
        ("σ σ / σ _", ["t k s a", "t k ə s a", "t ə k s a"]),
        ("[+coda]", ["t k s a", "t k ə s a", "t ə k ə s a"]),
    ],
)
def test_a_forbidden_pattern_leaves_the_other_variants(grammar, pattern, left):
    loaded = grammar(phones=ALL, syllables={}, rules=SYNCOPE | {"c": {"forbid": pattern}})
    assert outputs(loaded, "t ə k ə s a") == left


def test_every_occurrence_of_an_avoided_pattern_costs(grammar):
    loaded = grammar({"avoid": "C C", "cost": 1.5}, phones=ALL)
    assert [loaded.apply(form)[0].cost for form in ("t a", "t + k a", "t k s a t k")] == [0, 1.5, 4.5]
    repaired = grammar(
        phones=ALL, rules={"e": {"rewrite": "∅ -> ə / C _ C", "optional": True}, "c": {"avoid": "t k", "cost": 5}}
    )
    assert repaired.apply("t k s a")[0].phones == "t ə k s a"


def test_a_word_with_no_form_left_is_named_by_every_command(grammar, fstc, rows, write, tmp_path):
    write("words.tsv", "stay\ts t a\nsay\ts a\ntsar\tt s a r\ntsar\tz a r\n")
    rules = {
        "r": "a -> e",
        "cluster": {"forbid": "# C C", "note": "One onset.", "examples": {"s t a": "*", "t a": "t a"}},
    }
    loaded = grammar(
        phones=ALL, lexicon="words.tsv", rules=rules, accents={"x": {"rules": {"r": "on", "cluster": "on"}}, "y": {}}
    )
    path, far = loaded.files[0], tmp_path / "g.far"
    loaded.save(far)
    assert loaded.apply("s t a", "x") == [] and not fstcompile.check(path).problems
    for source in (path, far):
        for command in (
            ["apply", source, "stay"],
            ["apply", source, "--phones", "sta"],
            ["export", source, "-f", "mfa"],
        ):
            assert "the constraints of the accent x forbid every form" in fstc(*command, code=1).stderr
        kept = fstc("lexicon", source, "-a", "x", "--skip-bad")
        assert [row["phones"] for row in rows(kept.stdout)] == ["s e", "z e r"] and "words.tsv:1: stay" in kept.stderr
    assert rows(fstc("transcribe", path, write("c.tsv", "text\ntsar\nsay\n"), "-a", "x").stdout)[0]["phones"] == "z e r"
    assert [row["a"] for row in rows(fstc("diff", path, "x", "y", "tsar").stdout)] == ["", "z e r"]
    steps = rows(fstc("explain", path, "stay", "-a", "x").stdout)
    assert [(row["rule"], row["phones"], row["note"]) for row in steps[1:3]] == [
        ("r", "s t e", ""),
        ("cluster", "s t e", "forbidden. One onset"),
    ]
    assert "it forbids s t e" in fstc("explain", path, "stay", "-a", "x", "--why", "cluster").stdout
    heard = [{"word": "tsar", "observed": "zer"}] * 10
    assert fstcompile.evaluate(path, heard).table()[1].perfect == 1
    assert fstcompile.identify(heard, path)[0].accent == "x"
    assert {row.rules for row in fstcompile.diagnose(path, heard).table()} == {"r"}
    assert [row.rule for row in fstcompile.fit(path, heard).table()] == ["r"]
    assert fstcompile.Index(None, path, "x", skip_bad=True).lookup("tser")[0].phones == "z e r"
    counts = fstcompile.count_firings(path, accents="x", skip_bad=True)
    assert [(row.rule, row.entries) for row in counts] == [("r", 3), ("cluster", 1)]


def test_explain_shows_each_pass_and_each_cost(grammar):
    loaded = grammar(phones=ALL, rules={"r": {"rewrite": "a i -> i a", "repeat": 3}, "c": {"avoid": "a a", "cost": 2}})
    (derivation,) = fstcompile.explain(loaded, phones="a a i")
    assert [" ".join(change.after) for change in derivation.changes] == ["a i a", "i a a", "i a a", "i a a"]
    assert sum(change.cost for change in derivation.changes) == pytest.approx(derivation.cost)
    assert fstcompile.why_not(derivation, "r") == "it did fire: a a i became i a a"
    assert fstcompile.why_not(derivation, "c") == "it adds 2 to the cost of i a a"


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ('{rewrite: "a -> i / _ C i", tier: V}', "not on its tier"),
        ('{rewrite: "a -> i", tier: "C*"}', "not a sequence"),
        ('{rewrite: "a -> i", repeat: 99}', "less than or equal to 20"),
        ('{rewrite: "a -> i", cost: 2}', "cost goes with avoid"),
        ('{rewrite: "a -> i", forbid: "t t"}', "make it two rules"),
        ('{forbid: "C* (V) / _ #"}', "found everywhere"),
        ('{avoid: "{(C V)*, t}"}', "as in C{1,}"),
        ('{forbid: "t -> d"}', "has no arrow"),
        ('{forbid: "t t", probability: 0.5}', "holds at every place"),
        ('{forbid: "t t"}, x: "a -> i"}\naccents: {a: {rules: {r: 0.5}}', "is a constraint, so it is on or off"),
        ("{use: later}", "unknown earlier rule 'later'"),
        ("{use: r, tier: V}", "takes no tier"),
    ],
)
def test_mistakes(refusal, rule, message):
    error = refusal(f"phones: a i t\nrules: {{r: {rule}}}")
    assert "g.yaml:" in error and message in error
