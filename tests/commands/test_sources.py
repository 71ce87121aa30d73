"""A result comes from the files as they are now, and a stored file holds no more than it needs."""

import json
import os
import shutil
from pathlib import Path

import pytest

import fstcompile
from fstcompile import FstcError


def said(grammar, word="ba"):
    return fstcompile.load(grammar).pronounce(word)[0].phones


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("top", "file", "text"),
    [
        ("extends: ../base.yaml", "base.yaml", 'lexicon: words.tsv\nrules: {r: "a -> %s"}'),
        ("lexicon: ../other.tsv", "other.tsv", "ba\tb %s"),
        ("lexicon: ../words.tsv\naccents: {x: {words: ../odd.tsv}}", "odd.tsv", "ba\tb %s"),
    ],
    ids=["extends", "lexicon", "words"],
)
def test_a_grammar_behind_a_link_follows_its_files(write, top, file, text):
    for name in ("one", "two"):
        write(f"{name}/accents/a.yaml", top)
        write(f"{name}/words.tsv", "ba\tb a")
    write(file, text % "u")  # where a normalised path would lead
    for name, vowel in [("one", "e"), ("one", "o"), ("two", "i")]:
        write(f"{name}/{file}", text % vowel)
        Path("link").unlink(missing_ok=True)
        os.symlink(f"{name}/accents", "link")
        assert said("link/a.yaml") == f"b {vowel}"


def test_a_file_that_appears_is_found(write):
    write("g.yaml", "lexicon: mywords")
    with pytest.raises(FstcError, match="unknown lexicon 'mywords'"):
        said("g.yaml")
    write("mywords", "ba\tb a")
    assert said("g.yaml") == "b a"


def test_a_file_that_comes_to_hide_a_bundled_name_is_read(write):
    write("g.yaml", "phones: english")
    assert "y" not in fstcompile.load("g.yaml").inventory
    write("english", "phones: y t")
    assert "y" in fstcompile.load("g.yaml").inventory
    Path("english").unlink()
    assert "y" not in fstcompile.load("g.yaml").inventory


def test_a_file_in_the_working_folder_is_not_a_bundled_grammars_lexicon(write):
    write("cmudict", "bed\tk ˈæ t")
    assert fstcompile.load("de-en").pronounce("bed", 0)[0].phones == "b ˈɛ d"


def test_a_far_reads_its_own_lexicon_or_none(write):
    write("project/g.yaml", "phones: b a e\nlexicon: data/words.tsv")
    write("project/data/words.tsv", "ba\tb a")
    write("out/words.tsv", "ba\tb e")
    fstcompile.load("project/g.yaml").save("out/g.far")
    with pytest.raises(FstcError, match=r"g\.far: cannot find the lexicon words\.tsv as it was"):
        said("out/g.far")
    assert fstcompile.load("out/g.far").pronounce("ba", lexicon="out/words.tsv")[0].phones == "b e"
    shutil.copy("project/data/words.tsv", "out")
    assert said("out/g.far") == "b a"
    fstcompile.load("out/g.far").save("out/again.far")
    assert said("out/again.far") == "b a"


def test_a_far_with_a_bundled_lexicon_ignores_a_file_of_its_name(write):
    fstcompile.load(write("g.yaml", "phones: english\nlexicon: cmudict")).save("g.far")
    write("cmudict", "bed\tk ˈæ t")
    assert said("g.far", "bed") == "b ˈɛ d"


def test_make_is_told_of_every_file_that_a_far_depends_on(project, fstc):
    fstc("compile", "g.yaml", "-o", "g.far", "--depfile", "g.d")
    names = {Path(name).name for name in Path("g.d").read_text().splitlines()[0].split()[1:]}
    assert names >= {"g.yaml", "base.yaml", "phones.yaml", "english.yaml", "costs.tsv", "odd.tsv", "words.tsv"}


def test_a_model_keeps_only_the_words_of_training(project, fstc, write):
    write("private.dict", Path("words.tsv").read_text() + "secret\ts ˈi k ɹ ə t\n")
    write("obs.tsv", Path("obs.tsv").read_text() + "unrated\tsecret\tsikɹət\n")
    fstc("grade", "train", "obs.tsv", "--ratings", "ratings.tsv", "--lexicon", "private.dict", "-o", "model.json")
    assert "secret" not in Path("model.json").read_text() and "private" not in Path("model.json").read_text()
    assert len(json.loads(Path("model.json").read_text())["model"]["lexicon"]) == 8
    assert "give the lexicon with --lexicon" in fstc("grade", "predict", "model.json", "obs.tsv", code=1).stderr
    with_lexicon = fstc("grade", "predict", "model.json", "obs.tsv", "--lexicon", "private.dict").stdout
    assert with_lexicon.startswith(fstc("grade", "predict", "model.json", "natives.tsv").stdout)


def test_an_inventory_names_its_languages_files_by_path(write):
    write("language/phones.yaml", "phones: b a e ə\nspelling: letters.yaml\nnative: native.yaml\nunspelled: low")
    write("language/letters.yaml", "letters: {b: b, a: 'a, ə'}")
    write("language/native.yaml", 'phones: b a e ə\nrules: {r: "b -> p"}')
    write("words.tsv", "ba\tb ə\nab\ta b")
    rules = 'rules: {x: "ə<a> -> a", y: "a<a> -> e / # _"}'
    write("g.yaml", f"phones: language/phones.yaml\nlexicon: words.tsv\n{rules}")
    assert said("g.yaml") == "b a"
    heard = [{"word": word, "observed": form} for word, form in [("ba", "pə"), ("ba", "ba"), ("ab", "eb")]]
    assert [row.verdict for row in fstcompile.diagnose("g.yaml", heard).table()] == ["correct", "lexical", "accent"]
