"""Syllables: how forms are divided, and what rules can ask of them."""

import pickle

import pytest

import fstcompile
from tests.core.test_rules import outputs

KEYS = {
    "phones": "a e i o u ə aː aɪ p t k b d ɡ s l r n ŋ j ʔ",
    "syllables": {"onsets": ["C", "{p, b, k} {l, r}", "{t, d} r"]},
}
LATIN = {"penult": "σ[+heavy] -> [+stress] / _ σ #", "antepenult": "σ -> [+stress] / _ σ[-stress] σ #"}
DEVOICING = "[-sonorant +coda] -> [-voice]"


def shown(grammar, form):
    return fstcompile.load(grammar, syllables=True).apply(form)[0].phones


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("a s t r a p t a", "a s . t r a p . t a"),
        ("s t r a n k s", "s t r a n k s"),
        ("a i a", "a . i . a"),
        ("a t # r a t a", "a t # r a . t a"),
        ("a t + r a", "a . t + r a"),
        ("a t . r a t a", "a t . r a . t a"),
        ("a . s t a", "a . s t a"),
        ("atˈra", "a t . r ˈa"),
        ("atrˈa", "a . t r ˈa"),
        ("a . t . r a . . a .", "a t . r a . a"),
        ("s t # a t a", "s t # a . t a"),
        ("a t sil a", "a t sil a"),
        ("", ""),
    ],
)
def test_the_longest_onset_wins_unless_a_boundary_is_written(grammar, form, expected):
    assert shown(grammar(**KEYS), form) == expected


@pytest.mark.parametrize(
    ("syllables", "form", "expected"),
    [
        ({"nuclei": ["V", "a i"]}, "t a i a t i a", "t a i . a . t i . a"),
        ({"nuclei": ["V", "r / C _ C"]}, "t r n a r t a", "t r . n a r . t a"),
        ({"onsets": "!ŋ"}, "a ŋ a n a", "a ŋ . a . n a"),
        ({"onsets": ["C", "s C / V[-stress] _"]}, "a s t ˈa s t a", "a . s t ˈa s . t a"),
        ({"onsets": "C // ˈe _"}, "ˈe t a t a", "ˈe t . a . t a"),
        ({"onsets": ["C", "C=1 =1"]}, "a t t a t k a", "a . t t a t . k a"),
        ({"onsets": "C*"}, "a n s t r a", "a . n s t r a"),
    ],
)
def test_templates_are_patterns_with_contexts(grammar, syllables, form, expected):
    assert shown(grammar(phones=KEYS["phones"], syllables=syllables), form) == expected


@pytest.mark.parametrize(
    ("rules", "form", "expected"),
    [
        # Places in the syllable
        ([DEVOICING], "a d l a d r a b", "a t l a d r a p"),
        ([DEVOICING], "a b . l a", "a p . l a"),
        ([DEVOICING], "abˈla", "a p l ˈa"),
        ([DEVOICING], "ablˈa", "a b l ˈa"),
        (["[+onset] -> ∅ / [+onset] _"], "t r a t r a t l a", "t a t a t l a"),
        (["[+nucleus +heavy] -> ə"], "t a n t a t aː", "t ə n t a t ə"),
        (["n -> ŋ / _ ."], "a n t a n a n", "a ŋ t a n a ŋ"),
        (["a -> aː / _ ."], "p a t r a s t a", "p aː t r a s t aː"),
        (["t -> d / . _"], "t a t t a t", "d a t d a t"),
        (["a -> e / _ C* i // _ C* . C* i"], "a t i", "a t i"),
        (["a -> e / _ . C i"], "a t i a t r i", "e t i a t r i"),
        (["a . -> e ."], "t a t a n t a", "t e t a n t e"),
        (["n . t -> n . d"], "a n t a n t", "a n d a n t"),
        (["n . t -> n . d"], "a n . t a", "a n . d a"),
        ([". -> ∅"], "a b . l a", "a b l a"),
        (["∅ -> . / _ l", DEVOICING], "a b l a", "a p . l a"),
        (["∅ -> ʔ / . _ V"], "a i t a # o", "ʔ a ʔ i t a # ʔ o"),
        (["∅ -> j / i _ . V"], "t i a", "t i j a"),
        (["∅ -> ə / C _ ."], "a t k a t", "a t ə k a t ə"),
        # Syllables are right again after every rule
        (["ə -> ∅ / V C _ C V", DEVOICING], "a d ə l a", "a t l a"),
        (["∅ -> ə / d _ #", DEVOICING], "a d", "a d ə"),
        (["ə -> ∅", DEVOICING], "a . d ə . l a", "a t . l a"),
        (["ə -> ∅"], "a . t ə", "a t"),
        # Whole syllables
        (LATIN.values(), "a r i s t a", "a r ˈi s t a"),
        (LATIN.values(), "a r aː t a", "a r ˈaː t a"),
        (LATIN.values(), "a r aɪ t a", "a r ˈaɪ t a"),
        (LATIN.values(), "t e n e b r a", "t ˈe n e b r a"),
        (["σ -> ˈσ / # _"], "s t a t a # a t", "s t ˈa t a # ˈa t"),
        (["σ[+stress] σ -> σ[-stress] σ[+stress]"], "t ˈa n t a t a", "t a n t ˈa t a"),
        (["σ[+stress] -> [-stress] / _ σ[+stress]"], "t ˌa t ˈa t a t ˌa", "t a t ˈa t a t ˌa"),
        (["σ -> ∅ / σ σ _ #"], "t a t a s t r a n # t a t a", "t a t a s # t a t a"),
        (["σ=1 σ -> =1 / # _ #"], "t a n t a", "t a n"),
        (["σ -> [+stress] / _ σ{2} #"], "t a t a t a t a", "t a t ˈa t a t a"),
        (["σ[+heavy] -> [+stress] / _ σ[-heavy]* #"], "t a n t a n t a t a", "t a n t ˈa n t a t a"),
        (["V -> ə / _ σ[+stress]"], "t a t a n t ˈa", "t a t ə n t ˈa"),
        (["V -> ə / ˈσ _"], "t ˈa n t r a t a", "t ˈa n t r ə t a"),
        (["∅ -> s / # σ _"], "t a n t a", "t a n s t a"),
        (["∅ -> s / σ _ σ"], "t a n a . a", "t a s n a . s a"),
        (["∅ -> s / . _ σ{2} #"], "a n a a", "a s n a a"),
        (["∅ -> s / σ _ ."], "a a", "a s a s"),
        (["∅ -> ʔ / . _ V // _ σ[+stress]"], "a ˈa a", "ʔ a ˈa ʔ a"),
        (["∅ -> ə / C _ C // . _"], "a s t r a", "a s t ə r a"),
        (["∅ -> ə / C _ C // ˈσ _"], "ˈa n t a n t a", "ˈa n t a n ə t a"),
        (["∅ -> s / . _ C, V _ C"], "t a t a", "s t a s t a"),
        (["t -> d / _ σ"], "t a t t a t", "t a d t a t"),
        (
            [
                "σ -> [+stress] / _ σ #",
                {"rewrite": "σ -> [+secondary] / _ σ[-stress] σ[+stress]", "direction": "right-to-left"},
            ],
            "p a t a k a p a t a k a",
            "p ˌa t a k ˌa p a t ˈa k a",
        ),
        (
            [{"rewrite": "σ -> [+stress] / # _, σ[+stress] σ _", "direction": "left-to-right"}],
            "t a t a n t a t a t a",
            "t ˈa t a n t ˈa t a t ˈa",
        ),
        (["σ σ -> σ[+stress] σ"], "t a t a t a t a t a", "t ˈa t a t ˈa t a t a"),
        # Spellings
        (["d<d>[+coda] -> t"], "a<a> d<d> ∅<e> l a d", "a t l a d"),
    ],
)
def test_a_rule_sees_the_syllables_of_its_own_input(grammar, rules, form, expected):
    assert outputs(grammar(rules={f"r{at}": rule for at, rule in enumerate(rules)}, **KEYS), form) == [expected]


def test_phones_that_no_template_takes_are_stray(grammar):
    keys = {"phones": KEYS["phones"], "syllables": {"onsets": "C", "codas": "n"}}
    assert outputs(grammar("∅ -> u / [+stray] _", **keys), "s t r a n k t a n s") == ["s u t u r a n k u t a n s u"]


def test_a_language_says_what_is_heavy(grammar):
    keys = {"phones": KEYS["phones"], "syllables": {"heavy": ["[+long]", "V [+nasal]"]}}
    assert outputs(grammar("σ[+heavy] -> [+stress]", **keys), "t a t t a n a n t aː") == ["t a t t a n ˈa n t ˈaː"]


def test_a_rule_with_syllables_costs_and_varies_like_any_other(grammar):
    plain = grammar({"rewrite": "d -> t / _ {l, #}", "probability": 0.3}, **KEYS).apply("a d l a d", n=9)
    assert grammar({"rewrite": DEVOICING, "probability": 0.3}, **KEYS).apply("a d l a d", n=9) == plain
    assert grammar(DEVOICING, **KEYS).apply("a d") == grammar("d -> t", **KEYS).apply("a d")


def test_a_grammar_takes_its_inventorys_syllables_or_its_own_or_none(grammar, write):
    write("phones.yaml", 'phones: a t r d\nsyllables: {onsets: ["C", "t r"]}')
    assert shown(grammar(phones="phones.yaml"), "a t r a") == "a . t r a"
    assert outputs(grammar("t -> d", phones="phones.yaml"), "aˈta . . t") == ["a d ˈa . . d"]
    own = grammar(phones="phones.yaml", classes={"Stop": "t d"}, syllables={"onsets": "Stop"})
    assert shown(own, "a t r a d a") == "a t r . a . d a"
    assert outputs(grammar("t -> d / _ .", phones="phones.yaml", syllables="none"), "a t . a t") == ["a d . a t"]
    with pytest.raises(fstcompile.FstcError, match="no syllables to show"):
        shown(grammar(phones="a t"), "a")


def test_syllables_work_in_a_far_a_pickle_and_every_command(grammar, fstc, rows, write, tmp_path):
    write("words.tsv", "adler\tˈadlər\nabla\tabˈla\n")
    loaded = grammar(DEVOICING, lexicon="words.tsv", **KEYS)
    path, far = loaded.files[0], tmp_path / "g.far"
    fstc("compile", path, "-o", far)
    for source in (path, far):
        assert [row["phones"] for row in rows(fstc("apply", source, "adler", "abla").stdout)] == [
            "ˈa t l ə r",
            "a p l ˈa",
        ]
        for command in ("apply", "lexicon"):
            assert rows(fstc(command, source, "abla", "--syllables").stdout)[0]["phones"] == "a p . l ˈa"
        assert rows(fstc("lookup", "aplˈa", "-g", source).stdout)[0]["cost"] == "0.0000"
    fstc("compile", path, "--syllables", "-o", far)
    assert fstcompile.load(far).pronounce("adler")[0].phones == "ˈa t . l ə r"
    assert pickle.loads(pickle.dumps(fstcompile.load(path, syllables=True))).apply("a t a")[0].phones == "a . t a"
    steps = rows(fstc("explain", path, "adler", "--syllables").stdout)
    assert [(row["rule"], row["phones"]) for row in steps[:2]] == [("(input)", "ˈa d . l ə r"), ("r", "ˈa t . l ə r")]
    assert fstc("export", path, "-f", "mfa").stdout.splitlines()[-1] == "abla\t1.0\ta p l ˈa"
    heard = [{"word": "abla", "observed": said} for said in ["apla"] * 8 + ["abla"] * 2]
    assert [row.rules for row in fstcompile.diagnose(path, heard).table()[7:9]] == ["r", ""]
    assert fstcompile.fit(path, heard, smoothing=0).table()[0].probability == 0.8
    assert not fstcompile.check(path).problems


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('syllables: {}\nrules: {r: "σ[+nasal] -> ∅"}', "for its vowel write V[+nasal]"),
        ('syllables: {}\nrules: {r: "C -> [+coda]"}', "no rule can set it"),
        ('syllables: {}\nrules: {r: "σ=1 -> =1 =1"}', "(C) V (C)"),
        ('syllables: {}\nrules: {r: "t -> σ"}', "needs a σ of the target"),
        ('\nsyllables: {onsets: ["tz"]}', "syllables: onsets: unknown phone 'tz'"),
        ('\nsyllables: {onsets: ["# t"]}', "put a boundary in a context"),
        ("\nsyllables: {onset: C}", "did you mean 'onsets'"),
    ],
)
def test_mistakes(refusal, keys, message):
    error = refusal(f"phones: a t\n{keys}")
    assert "g.yaml:3: " in error and message in error


@pytest.mark.parametrize(
    ("rewrite", "form", "expected"),
    [
        ("σ -> [+stress] / + _", "t a + t a", "t a + t ˈa"),
        ("σ -> [+stress] / _ +", "t a + t a", "t ˈa + t a"),
        ("V -> i / _ + σ", "t a + t a", "t i + t a"),
        ("σ -> [+stress] / _ #, _ +", "t a t + a", "t a t + ˈa"),
    ],
)
def test_a_morpheme_boundary_may_be_between_syllables_or_in_one(grammar, rewrite, form, expected):
    assert outputs(grammar(**KEYS, rules={"r": rewrite}), form) == [expected]


def test_a_template_may_count_its_phones(grammar):
    codas = ["C{0,4}", *(f"{phone} ʔ ʔ ʔ ʔ" for phone in "ptkbdɡslrnŋj")]
    loaded = grammar("[+stray] -> ∅", phones=KEYS["phones"], syllables={"codas": codas})
    assert outputs(loaded, "a n k s t s p") == ["a n k s t"]
