"""Word lists in several accents, with marks, the rules behind a word, and what an edit changed."""

import io
import re
import zipfile
from pathlib import Path

import pytest

import fstcompile
from fstcompile.export.formats import FORMATS
from fstcompile.phones.alphabets import from_xsampa

GRAMMAR = """
phones: p t k s θ n ɪ a
lexicon: words.tsv
rules:
  th: {rewrite: "θ -> s", probability: 0.8, note: No th.}
  drop: "t -> ∅ / _ # k"
  never: {forbid: "p p"}
accents:
  plain: {examples: {thin: θ ɪ n, t a k: t a k}}
  heavy: {rules: {th: on, drop: on, never: on}}
"""


@pytest.fixture
def load(tmp_path, write):
    write("words.tsv", "thin\tθ ɪ n\ncat\tk a t\ncat\tk ɪ t\nkin\tk ɪ n\napp\ta p p\n")
    workspace = fstcompile.Workspace(tmp_path)
    return lambda text=GRAMMAR: workspace.load("g.yaml", text)


def test_marks_say_what_each_phone_was():
    assert fstcompile.mark_changes(["θ ɪ ŋ k", "s k u l", "a", ""], ["s ɪ ŋ", "ɛ s k u l", "", "a"]) == [
        [("s", "θ"), ("ɪ", "ɪ"), ("ŋ", "ŋ"), ("", "k")],
        [("ɛ", ""), ("s", "s"), ("k", "k"), ("u", "u"), ("l", "l")],
        [("", "a")],
        [("a", "")],
    ]


def test_a_line_is_a_word_a_text_or_phones(load):
    lines = fstcompile.side_by_side(load(), ["thin", "/ʘ/", "Cat kin", "/θa/", "app", "app kin"])
    assert [[word.phones.get("heavy") for word in line.words] for line in lines] == [
        ["s ɪ n"],
        [],
        ["k a", "k ɪ n"],
        ["s a"],
        [None],
        [None, None],
    ]
    assert lines[1].error.cause.startswith("the phone 'ʘ' is not in the inventory")
    assert lines[2].words[0].marks["heavy"] == [("k", "k"), ("a", "a"), ("", "t")]


def test_edits_are_marked_against_the_earlier_result(load):
    words = ["thin", "kin", "app"]
    earlier = fstcompile.side_by_side(load(), words[::-1])
    lines = fstcompile.side_by_side(load(GRAMMAR.replace("-> s", "-> t").replace("p p", "k k")), words, earlier=earlier)
    assert [line.edited for line in lines] == [True, False, True]
    assert lines[0].words[0].edits == {"heavy": [("t", "s"), ("ɪ", "ɪ"), ("n", "n")]}


@pytest.mark.parametrize("rewrite", ["θ -> s", "θ -> t | s", "θ -> ∅"])
def test_a_tie_falls_as_it_does_for_every_command(load, write, rewrite):
    text = (
        f"rules:\n  a: {{rewrite: {rewrite}, probability: 0.5}}\n  b: {{rewrite: '{{s, t, θ}} -> a', probability: 0.5}}"
    )
    forms = ["θ ɪ n", "s θ", "θ θ t"]
    assert any(line.unsettled for line in fstcompile.side_by_side(load(text), forms, settle=False))
    said = [line.words[0].phones["default"] for line in fstcompile.side_by_side(load(text), forms)]
    assert said == [variants[0].phones for variants in fstcompile.load(write("saved.yaml", text)).apply_all(forms)]


def test_a_word_is_explained_in_its_text_and_alone(load):
    in_text, *alone = fstcompile.explain_word(load(), "thin, cat kin", "heavy", at=1)
    assert (in_text.in_text, in_text.phones, [turn.rule for turn in in_text.turns]) == (True, "k a", ["drop"])
    assert [story.phones for story in alone] == ["k a t", "k ɪ t"]
    best, other = fstcompile.explain_word(load(), "/θa/", "heavy")
    assert best.turns == [("th", "No th.", [("s", "θ"), ("a", "a")])]
    assert other.likelihood == pytest.approx(0.25, abs=1e-3)
    (forbidden,) = fstcompile.explain_word(load(), "app", "heavy")
    assert (forbidden.phones, forbidden.turns[-1].rule) == ("", "never")


def test_firings_are_counted_over_a_word_list(load):
    firings = fstcompile.count_firings(load(), accents="heavy", words=["thin", "/θa/", "cat", "cat kin", "app"])
    assert [(firing.rule, firing.entries) for firing in firings] == [("th", 2), ("drop", 1), ("never", 1)]


def test_examples_give_a_first_word_list_and_failures_are_counted(load):
    assert fstcompile.example_inputs(load()) == ["thin", "/t a k/"]
    report = fstcompile.check(load(GRAMMAR.replace("thin: θ", "thin: s").replace("drop: on, ", "")))
    assert (report.examples, report.failed, len(report.problems)) == (2, 1, 2)


def test_an_edit_moves_an_accent_nearer_or_farther(load):
    heard = [{"word": word, "observed": form} for word, form in [("thin", "tɪn"), ("thin", "sɪn"), ("kin", "kɪn")]]
    heard.append(heard[0])
    before, after = (fstcompile.evaluate(load(text), heard) for text in (GRAMMAR, GRAMMAR.replace("-> s", "-> t")))
    canonical, heavy = fstcompile.shifts(before, after)
    assert not canonical.moves and heavy.after < heavy.before
    assert sorted((move.heard, move.after, move.change < 0, move.times) for move in heavy.moves) == [
        ("s ɪ n", "t ɪ n", False, 1),
        ("t ɪ n", "t ɪ n", True, 2),
    ]


@pytest.mark.parametrize("format", ["compiled", *FORMATS])
def test_every_export_can_be_downloaded(load, tmp_path, format):
    download = fstcompile.export_download(load(), format, words=["thin", "kin"])
    assert download.name.startswith("g.") and download.content
    if format == "kaldi":
        assert "thin s ɪ n" in zipfile.ZipFile(io.BytesIO(download.content)).read("lexicon.txt").decode().replace(
            "\t", " "
        )
    if format == "compiled":
        (tmp_path / download.name).write_bytes(download.content)
        assert fstcompile.load(tmp_path / download.name).apply("θa", "heavy")[0].phones == "s a"


def test_messages_can_go_to_a_function(load, capsys):
    with fstcompile.messages_to((heard := []).append):
        fstcompile.export_download(load(), "far", words=["thin"])
    assert any("holds no words" in message for message in heard) and not capsys.readouterr().err


def test_each_key_is_typed_by_its_xsampa():
    keys = fstcompile.ipa_keys()
    assert ("θ", "voiceless dental fricative", "T", "consonants") in keys
    assert [key for key in keys if key.xsampa and from_xsampa(key.xsampa) != key.symbol] == []


def test_bundled_grammars_are_told_apart():
    outlines = {outline.name: outline for outline in fstcompile.bundled_grammars()}
    kinds = [outlines[name].kind for name in ("de-en", "english", "latin-stress", "de-letters")]
    assert kinds == ["learners", "regions", "gallery", "letters"]
    gallery = (Path(__file__).parents[2] / "docs/gallery.md").read_text(encoding="utf-8")
    listed = re.findall(r"\(\.\./grammars/([\w-]+)\.yaml\)", gallery)
    assert {name for name, outline in outlines.items() if outline.kind == "gallery"} == set(listed)
    assert outlines["english"].parents["leeds"] == "northern-england"
