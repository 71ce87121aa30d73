"""FARs, the cache and pickles."""

import pickle
import shutil
import subprocess
from pathlib import Path

import pynini
import pytest

import fstcompile
from fstcompile import FstcError
from fstcompile.compiler import compose
from tests.core.test_random_grammars import by_pynini

TEXT = """
phones: english
lexicon: cmudict
rules:
  o: "ə<o> -> ɔ"
  th: {rewrite: "θ -> s | t"}
  d: {rewrite: "d -> t / _ #", probability: 0.7}
accents:
  2: {rules: {d: on}}
  10: {parent: 2, rules: {th: on, o: on}, words: {lemon: l ˈi m ə n}}
  z: {parent: 10, letter-to-sound: letters.yaml}
"""
LETTERS = 'letters: z x\nrules: {r: "{<z>, <x>} -> {ts, k s}"}'


@pytest.fixture
def source(write):
    write("letters.yaml", LETTERS)
    return write("g.yaml", TEXT)


@pytest.fixture
def far(source, tmp_path):
    fstcompile.load(source).save(tmp_path / "g.far")
    return tmp_path / "g.far"


def results(grammar):
    spoken = [grammar.pronounce(word, accent, n=4) for accent in ("2", "10", "z") for word in ("method", "lemon")]
    return [*spoken, grammar.pronounce("zxz", "z"), grammar.apply("θ ə d", "z", n=4)]


def test_a_far_loads_without_the_yaml(source, far):
    expected = results(fstcompile.load(source))
    Path(source).unlink()
    assert results(fstcompile.load(far)) == expected
    assert fstcompile.load(far).accents == ["2", "10", "z"]


def test_a_far_of_format_1_still_loads(source):
    assert [
        [v.phones for v in found]
        for found in results(fstcompile.load(Path(__file__).parents[1] / "released/format-1.far"))
    ] == [[v.phones for v in found] for found in results(fstcompile.load(source))]


def test_pynini_alone_gives_the_same_variants(source, far):
    fsts = dict(pynini.Far(str(far)))
    assert sorted(fsts) == ["10", "2", "z"]
    for accent, fst in fsts.items():
        ours = sorted((v.cost, v.phones) for v in fstcompile.load(source).apply("m ˈɛ θ ə d", accent, n=9))
        assert by_pynini(fst, "m ˈɛ θ ə d", 9) == [(pytest.approx(cost, abs=1e-4), phones) for cost, phones in ours]


@pytest.mark.skipif(not shutil.which("farinfo"), reason="OpenFst's tools are not installed")
def test_farinfo_reads_it(far):
    assert "# of FSTs 3" in " ".join(subprocess.check_output(["farinfo", far], text=True).split())


def test_a_far_is_the_same_from_any_folder_process_and_cache(far, write, tmp_path, process):
    write("other/letters.yaml", LETTERS)
    for seed in ("1", "2"):  # the first compiles, and the second reads the cache
        environment = {"PYTHONHASHSEED": seed, "FSTC_CACHE": str(tmp_path / "cache")}
        process("compile", write("other/g.yaml", TEXT), "-o", tmp_path / "again.far", **environment)
        assert (tmp_path / "again.far").read_bytes() == far.read_bytes()


@pytest.mark.parametrize("damage", [lambda b: b[:-9], lambda b: b[:20], lambda b: b[:-99] + b"x" + b[-98:]])
def test_a_damaged_far_is_refused(far, damage):
    far.write_bytes(damage(far.read_bytes()))
    with pytest.raises(FstcError, match="cut short"):
        fstcompile.load(far)


def test_an_accent_too_large_for_one_transducer_is_stored_in_stages(write, tmp_path, monkeypatch):
    monkeypatch.setattr(compose, "_within", lambda *arguments: None)
    grammar = fstcompile.load(write("g.yaml", 'phones: a t\nrules: {x: "a -> e | o", y: "t -> d / e _"}'))
    assert grammar.save(tmp_path / "g.far") == {"default": 2}
    assert sorted(v.phones for v in fstcompile.load(tmp_path / "g.far").apply("a t", n=5)) == ["e d", "o t"]
    with pytest.raises(FstcError, match="as one transducer"):
        grammar.fst()


def test_a_pickle_needs_no_files(source, tmp_path):
    grammar = fstcompile.load(source)
    expected, stored = results(grammar), pickle.dumps(fstcompile.load(source))
    Path(source).unlink()
    assert results(pickle.loads(stored)) == expected


def test_the_cache_follows_every_file_and_survives_damage(write, tmp_path, monkeypatch):
    monkeypatch.setenv("FSTC_CACHE", str(tmp_path / "cache"))
    top = write("top.yaml", "extends: base.yaml")
    for vowel in "eoe":
        write("base.yaml", f'phones: a\nrules: {{r: "a -> {vowel}"}}')
        assert fstcompile.load(top).apply("a")[0].phones == vowel
    for entry in (tmp_path / "cache").iterdir():
        entry.write_bytes(entry.read_bytes()[:200])
    assert fstcompile.load(top).apply("a")[0].phones == "e"
