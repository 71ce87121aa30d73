import json
import runpy
import shutil
from pathlib import Path

import pytest

import fstcompile
from fstcompile.io.files import GRAMMARS, bundled

TEXT = """
phones: english
lexicon: cmudict
rules:
  th: {rewrite: "θ -> s", note: No dental fricatives., examples: {θ ˈɪ n: s ˈɪ n}}
  th-again: "θ -> f"
  final: "d -> t / _ # // n _"
  flap: "t -> ɾ / V _ (#) V"
  rare: {rewrite: "m -> n", probability: 0.1}
accents:
  0: {}
  1: {rules: {th: on, th-again: on, final: on, flap: on, rare: on}, examples: {bad: b ˈæ t}}
  2: {parent: 1, rules: {th: off}}
"""


@pytest.fixture
def path(write):
    return write("g.yaml", TEXT)


def test_apply_gives_each_pronunciation_in_each_accent(fstc, rows, path):
    found = rows(fstc("apply", path, "Read", "-a", "1", "-a", "0").stdout)
    assert [(row["word"], row["accent"], row["phones"]) for row in found] == [
        ("Read", "1", "ɹ ˈɛ t"),
        ("Read", "0", "ɹ ˈɛ d"),
        ("Read", "1", "ɹ ˈi t"),
        ("Read", "0", "ɹ ˈi d"),
    ]


def test_tsv_json_and_the_library_agree(fstc, rows, path, write):
    lexicon = write(
        "l.tsv", "".join(f"[noise{at}]\tspn\nmé{at}\tm i m\n" for at in range(10)) + "hot dog\th ɑ t # ɑ d\n"
    )
    arguments = ("apply", path, "--lexicon", lexicon, "-a", "1", "-n", "3")
    table = [row | {"cost": float(row["cost"])} for row in rows(fstc(*arguments).stdout)]
    assert table == json.loads(fstc(*arguments, "--json").stdout)
    library = [variant for found in fstcompile.load(path).pronounce_all(lexicon, "1", n=3) for variant in found]
    assert [(row["phones"], row["cost"]) for row in table] == [(v.phones, round(v.cost, 4)) for v in library]


def test_rules_cross_the_words_of_a_phrase(fstc, rows, path):
    (row,) = rows(fstc("apply", path, "-", "-a", "1", stdin="Eat  it!\n\n").stdout)
    assert (row["word"], row["phones"]) == ("Eat it!", "ˈi ɾ # ˈɪ t")


def test_other_notations(fstc, rows, path):
    arguments = ("--phones", 'T "I N', "--notation", "xsampa", "--output-notation", "arpabet", "-a", "1")
    assert rows(fstc("apply", path, *arguments).stdout)[0]["phones"] == "S IH1 NG"


def test_a_bad_entry_leaves_the_old_output_unless_it_is_skipped(fstc, rows, path, write):
    lexicon, out = write("l.tsv", "a\tə\nloch\tl ɑ x\nbe\tb i\n"), write("out.tsv", "old")
    result = fstc("apply", path, "--lexicon", lexicon, "-o", out, code=1)
    assert "l.tsv:2: loch: the phone 'x' is not in the inventory" in result.stderr
    assert Path(out).read_text() == "old"
    result = fstc("apply", path, "--lexicon", lexicon, "-a", "0", "--skip-bad")
    assert [row["word"] for row in rows(result.stdout)] == ["a", "be"]
    assert "skipped" in result.stderr and "l.tsv:2" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (("apply", "de-em", "x"), 1, "unknown grammar 'de-em'; did you mean 'de-en'"),
        (("apply", "chinese", "x"), 1, "unknown grammar 'chinese'; did you mean 'zh-en'?"),
        (("apply", "Spanish", "x"), 1, "did you mean 'es-en' or"),
        (("apply", "de-en", __file__), 2, "is a file; to read its lines, write - <"),
        (("apply", "de-en", "thinkk", "--no-guess"), 1, "did you mean 'think'"),
        (("apply", "de-en", "think", "-a", "7"), 1, "unknown accent '7'"),
        (("apply", "de-en", "think", "-n", "99999"), 1, "the limit of 10,000"),
        (("apply", "de-en", "--lexicon", "missing.tsv"), 1, "missing.tsv: cannot read"),
        (("apply", "de-en"), 2, "give some words"),
    ],
)
def test_mistakes_have_a_message_and_no_output(fstc, arguments, code, message):
    result = fstc(*arguments, code=code)
    assert message in result.stderr and not result.stdout


def test_the_locale_does_not_change_the_bytes(process, path):
    arguments = ("apply", path, "--phones", "θ ˈɪ ŋ", "--json")
    plain = process(*arguments, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert plain.stdout == process(*arguments).stdout
    assert "s ˈɪ ŋ" in plain.stdout.decode()


@pytest.mark.parametrize("arguments", [("--help",), ("list",), ("apply", "de-en", "think")])
def test_quick_commands_import_neither_pynini_nor_numba(process, arguments):
    process(*arguments)
    imported = process(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr.decode().split()
    assert "click" in imported and "pynini" not in imported and "numba" not in imported


def test_explain_adds_up_to_the_variant(fstc, rows, path):
    *steps, result = rows(fstc("explain", path, "method", "-a", "1").stdout)
    assert [(row["rule"], row["phones"], row["note"]) for row in steps] == [
        ("(input)", "m ˈɛ θ ə d", ""),
        ("th", "m ˈɛ s ə d", "No dental fricatives."),
        ("final", "m ˈɛ s ə t", ""),
        ("rare", "m ˈɛ s ə t", "passed"),
    ]
    assert sum(float(row["cost"]) for row in steps) == pytest.approx(float(result["cost"]), abs=1e-3)


@pytest.mark.parametrize(
    ("word", "accent", "rule", "reason"),
    [
        ("thin", "0", "th", "it is off: neither"),
        ("thin", "2", "th", "as set in accent 2"),
        ("thin", "1", "th", "it did fire"),
        ("thin", "1", "th-again", "the earlier rule th turned"),
        ("thin", "1", "final", "its target is not in"),
        ("hand", "1", "final", "an exception holds"),
        ("dog", "1", "final", "the right context does not hold"),
        ("stay", "1", "flap", "the left context does not hold"),
        ("me", "1", "rare", "its probability is 0.1"),
    ],
)
def test_explain_says_why_a_rule_did_not_fire(fstc, rows, path, word, accent, rule, reason):
    assert reason in rows(fstc("explain", path, word, "-a", accent, "--rule", rule).stdout)[0]["reason"]


def test_check_counts_firings(fstc, rows, path, write):
    lexicon = write("l.tsv", "thud\tθ ʌ d\nmad\tm æ d\nend\tɛ n d\n")
    found = rows(fstc("check", path, "--lexicon", lexicon, "-a", "1").stdout)
    assert {row["rule"]: int(row["entries"]) for row in found} == {
        "th": 1,
        "th-again": 0,
        "final": 2,
        "flap": 0,
        "rare": 1,
    }


def test_check_finds_wrong_examples_and_dead_rules(fstc, write):
    text = """phones: a t s
rules:
  wrong: {rewrite: "t -> s / _ #", examples: {a t: a t}}
  bled: "t -> d / a _ #"
  foreign: "θ -> s"
  unused: "a -> e"
accents:
  one: {rules: {wrong: on, bled: on, foreign: on}}
"""
    lines = fstc("check", write("g.yaml", text), code=1).stderr.splitlines()
    assert [line.partition("g.yaml:")[2] for line in lines[:-1]] == [
        "3: rule wrong: 'a t' gives 'a s', not 'a t'",
        "4: rule bled can never fire: no form that can reach it has a place that it changes",
        "5: rule foreign can never fire: θ is not in the input, and no earlier rule writes it; "
        "the nearest phones are s, t, d",
        "6: rule unused can never fire: no accent turns it on",
    ]


@pytest.mark.parametrize("name", bundled(GRAMMARS))
def test_bundled_grammars_pass_their_check(name):
    assert [str(problem) for problem in fstcompile.check(name).problems] == []


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
def test_draw_makes_a_picture(fstc, path, tmp_path):
    fstc("draw", path, "final", "-o", tmp_path / "rule.svg")
    assert "d:t/" in (tmp_path / "rule.svg").read_text()
    assert "θ:s/" in fstc("draw", path, "-a", "1").stdout


def test_list_names_what_is_bundled(fstc, rows):
    items = {(row["kind"], row["name"]): row["accents"] for row in rows(fstc("list").stdout)}
    assert items["grammar", "de-en"] == "0 1 2 3 4" and ("lexicon", "cmudict") in items


def test_generated_pages_are_current():
    docs = GRAMMARS.parent / "docs"
    for name, text in runpy.run_path(str(docs / "generate.py"))["pages"]().items():
        assert (docs / name).read_text(encoding="utf-8") == text, "run: make docs"


@pytest.mark.parametrize("command", ["evaluate", "lexicon", "diff"])
def test_the_notation_is_that_of_every_file(fstc, path, write, command):
    def output(notation, form, heard):
        files = {"evaluate": [write("o.tsv", f"word\tobserved\nthin\t{heard}\n")], "diff": ["0", "1"]}
        lexicon = write("l.tsv", f"thin\t{form}\n")
        return fstc(command, path, *files.get(command, []), "--lexicon", lexicon, "--notation", notation).stdout

    assert output("xsampa", "T I N", "s I N") == output("ipa", "θ ɪ ŋ", "s ɪ ŋ")
