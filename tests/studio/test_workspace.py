"""What an editor of grammars needs of the library: drafts, places of errors, confinement and saving."""

import os
import random
from pathlib import Path

import numpy as np
import pytest

import fstcompile
from fstcompile import FstcError, Workspace
from fstcompile.compiler.rules import RuleBuilder
from fstcompile.io.files import GRAMMARS

SECRET = "zugzwang"
SMALL = "phones: p t k a i\nrules:\n  one: p -> t\n  two: t -> k / _ a\n  three: a -> i / _ k\n"
SYLLABIC = 'phones: p t k s a i\nsyllables: {onsets: ["C", "s t"]}\n'
RULES = [
    '"p -> b / V _ V"',
    '"t -> ɾ / V _"',
    '"[+coda] -> [+voice]"',
    '{rewrite: "a -> ə | i", probability: 0.3}',
    '{rewrite: "a -> ə | i", probability: 0.6}',
    '{rewrite: "σ -> [+stress] / _ σ #", otherwise: "σ -> [+stress] / # _"}',
    '{rewrite: "V -> [+nasal] / _ C", direction: right-to-left}',
    '{rewrite: "a -> i / i _", tier: V, repeat: 2}',
    '{rewrite: "a -> i / i _"}',
    '{avoid: "C C", cost: 2}',
    '{avoid: "C C", cost: 3}',
    '{forbid: "C C"}',
    '"[+voice -syllabic] -> [+continuant]"',
]


@pytest.fixture
def folder(tmp_path, write):
    for name in ("secret.yaml", "secret.tsv", "language/text.yaml", "dict/lexicon.txt"):
        write(f"outside/{name}", f"{SECRET}: [{SECRET}\t{SECRET}")
    (tmp_path / "work").mkdir()
    (tmp_path / "work/door").symlink_to(tmp_path / "outside")
    for name in ("secret.yaml", "secret.tsv"):
        (tmp_path / "work" / name).symlink_to(tmp_path / "outside" / name)
    return tmp_path / "work"


def test_each_edit_gives_the_machine_that_a_fresh_compile_does(folder, monkeypatch, tmp_path):
    monkeypatch.setenv("FSTC_CACHE", str(tmp_path / "cache"))
    workspace, rng = Workspace(folder), random.Random(0)
    rules = rng.sample(RULES, 5)
    for _ in range(12):
        rules[rng.randrange(len(rules))] = rng.choice(RULES)
        text = SYLLABIC + "rules:\n" + "".join(f"  r{at}: {rule}\n" for at, rule in enumerate(rules))
        (folder / "fresh.yaml").write_text(text)
        draft, fresh = workspace.load("draft.yaml", text), fstcompile.load(folder / "fresh.yaml")
        assert draft.manifest.symbols == fresh.manifest.symbols
        assert all(map(np.array_equal, draft.machine(), fresh.machine())), text


def test_only_the_edited_rule_is_built_again_and_nothing_is_stored(folder, monkeypatch, tmp_path):
    monkeypatch.setenv("FSTC_CACHE", str(tmp_path / "cache"))
    workspace, planned, plan = Workspace(folder), [], RuleBuilder.plan
    assert workspace.load("g.yaml", SMALL).apply("pap")[0].phones == "k a t"
    monkeypatch.setattr(
        RuleBuilder, "plan", lambda own, version, *a: planned.append(version.rule) or plan(own, version, *a)
    )
    assert workspace.load("g.yaml", SMALL.replace("_ a", "a _")).apply("pap")[0].phones == "t i k"
    assert planned == ["two"]
    assert not (tmp_path / "cache").exists() and not (folder / "g.yaml").exists()


def test_a_draft_follows_the_files_that_it_reads(folder):
    workspace, text = Workspace(folder), "extends: base.yaml\nlexicon: words.tsv"
    for rule, form, said in [("p -> t", "p a", "t a"), ("p -> k", "p a", "k a"), ("p -> k", "a p i", "a k i")]:
        (folder / "base.yaml").write_text(f"rules: {{one: {rule}}}")
        (folder / "words.tsv").write_text(f"pa\t{form}")
        assert workspace.load("g.yaml", text).pronounce("pa")[0].phones == said


@pytest.mark.parametrize(
    "text",
    [
        'rules:\n  a: "θ  ->  s / _ ‸) a"',
        "rules:\n  a: θ -> s / ‸Vowel _",
        'rules:\n  a: {rewrite: ["p -> b", "t -> [+‸vocie]"]}',
        "rules:\n  a: >-\n    p -> b\n    / _ ‸xyz",
        'rules:\n  a: "p -> ‸"',
        "rules:\n  a: {rewrite: p -> b, ‸probabilty: 1}",
        "rules: {a: p -> b}\naccents:\n  x: {rules: {a: ‸sometimes}}",
        "rules: {a: p -> b}\naccents:\n  x: {rules: {a: on, ‸b: on}}",
        "phones: p t ‸qq a",
        "description: one‸: two",
        "rules: {a: p -> b, ‸a: t -> d}",
    ],
)
def test_an_error_has_its_line_and_column(folder, text):
    lines = text.partition("‸")[0].split("\n")
    with pytest.raises(FstcError) as caught:
        Workspace(folder).load("g.yaml", text.replace("‸", ""))
    assert caught.value.place == (str(folder / "g.yaml"), len(lines), len(lines[-1]) + 1)


@pytest.mark.parametrize(
    "start", ["../outside/", "door/", "", "{outside}/", "shared/../../../../../../../..{outside}/"]
)
@pytest.mark.parametrize(
    "key",
    [
        "extends: {}secret.yaml",
        "phones: {}secret.yaml",
        "metric: {}secret.yaml",
        "lexicon: {}secret.tsv",
        "accents: {{a: {{words: {}secret.tsv}}}}",
        "accents: {{a: {{letter-to-sound: {}secret.yaml}}}}",
        "spelling: {}secret.yaml\nrules: {{a: 'ə<o> -> o'}}",
    ],
)
def test_a_grammar_reads_nothing_outside_the_folder(folder, key, start):
    text = key.format(start.format(outside=folder.parent / "outside"))
    with pytest.raises(FstcError, match="is not a file in the working folder") as caught:
        Workspace(folder).load("g.yaml", text).pronounce("a")
    assert SECRET not in str(caught.value) and caught.value.place.line == 1


@pytest.mark.parametrize("key", ["extends: ../outside/{}", "language: ../outside/{}", "lexicon: ../outside/{}"])
def test_an_error_does_not_tell_what_is_outside(folder, key):
    messages = set()
    for name in ("secret.yaml", "language", "dict", "absent"):
        with pytest.raises(FstcError) as caught:
            Workspace(folder).load("g.yaml", key.format(name))
        messages.add(str(caught.value).replace(f"/{name} ", "/NAME "))
    assert len(messages) == 1


def test_files_of_the_folder_do_not_lead_outside_either(folder):
    (folder / "base.yaml").write_text("extends: ../outside/secret.yaml")
    (folder / "kaldi").mkdir()
    (folder / "kaldi/lexicon.txt").symlink_to(folder / "secret.tsv")
    os.mkfifo(folder / "pipe.yaml")
    workspace = Workspace(folder)
    for text in ("extends: base.yaml", "lexicon: kaldi/", "extends: pipe.yaml", "extends: '-'", 'extends: "a\\0b"'):
        with pytest.raises(FstcError, match="is not a file in the working folder"), workspace.confined():
            workspace.load("g.yaml", text).pronounce("a")
    assert workspace.files() == ["base.yaml"]


@pytest.mark.parametrize("name", ["../outside/secret.yaml", "secret.yaml", "door/new.yaml", "new/g.yaml", "notes.txt"])
def test_nothing_but_grammars_in_the_folder_is_read_or_written(folder, name):
    before = {path: path.is_file() and path.read_bytes() for path in folder.parent.rglob("*")}
    for attempt in (lambda own: own.read(name), lambda own: own.save(name, SMALL)):
        with pytest.raises(FstcError):
            attempt(Workspace(folder))
    assert {path: path.is_file() and path.read_bytes() for path in folder.parent.rglob("*")} == before


def test_saving_never_replaces_what_was_not_opened(tmp_path):
    workspace, path = Workspace(tmp_path), tmp_path / "g.yaml"
    version = workspace.save("g.yaml", SMALL)
    assert workspace.read("g") == ("g.yaml", SMALL, version)
    with pytest.raises(FstcError, match="is already there"):
        workspace.save("g.yaml", "other")
    path.write_bytes(b"theirs\r\n")
    with pytest.raises(FstcError, match="has changed on disk"):
        workspace.save("g.yaml", "mine\n", version)
    assert path.read_bytes() == b"theirs\r\n"
    workspace.save("g.yaml", "mine\n", workspace.read("g.yaml").version)
    assert (path.read_bytes(), os.listdir(tmp_path)) == (b"mine\r\n", ["g.yaml"])


@pytest.mark.parametrize("name", ["english", "de-en", "keyword-coding", "latin-stress"])
def test_a_copy_of_a_bundled_grammar_finds_what_the_original_does(tmp_path, name):
    workspace = Workspace(tmp_path)
    copy = workspace.read(name)
    assert copy == (f"my-{name}.yaml", Path(GRAMMARS, f"{name}.yaml").read_text(), "")
    assert workspace.load(copy.name, copy.text).manifest.accents == fstcompile.load(name).manifest.accents
