import math
import shutil
import subprocess
from pathlib import Path

import kaldifst
import pynini
import pytest

from fstcompile import FstcError, export_grammar
from fstcompile.io.folders import write_folder
from tests.export.reading import lines


@pytest.fixture
def folder(grammar, lexicon, tmp_path):
    export_grammar(grammar, "kaldi", tmp_path / "dict", lexicon=lexicon, silence_probability=0.2)
    return tmp_path / "dict"


def test_the_folder_is_what_kaldi_validates(folder):
    entries = lines(folder / "lexiconp.txt")
    silence, speech = (set((folder / f"{kind}_phones.txt").read_text().split()) for kind in ("silence", "nonsilence"))
    assert entries[0] == ["<unk>", "1.0", "SPN"]
    assert all(0 < float(entry[1]) <= 1 for entry in entries)
    assert {phone for entry in entries for phone in entry[2:]} == speech | {"SPN"}
    assert silence == {"SIL", "SPN"}
    assert lines(folder / "lexicon.txt") == [[word, *phones] for word, _, *phones in entries]
    words = [word for word, _ in lines(folder / "words.txt")]
    assert words == ["<eps>", *sorted({entry[0] for entry in entries}), "#0", "<s>", "</s>"]


def test_homophones_and_prefixes_are_numbered_after_expansion(folder):
    marked = [(entry[0], " ".join(entry[2:])) for entry in lines(folder / "lexiconp_disambig.txt")]
    assert {("think", "s ˈɪ ŋ k #1"), ("sink", "s ˈɪ ŋ k #2"), ("sing", "s ˈɪ ŋ #1"), ("a", "ə #1")} < set(marked)
    assert ("think", "θ ˈɪ ŋ k") in marked
    assert lines(folder / "phones.txt")[-1][0] == "#3"


def test_l_reads_each_entry_at_its_cost(folder):
    phones, words = (pynini.SymbolTable.read_text(str(folder / name)) for name in ("phones.txt", "words.txt"))
    lexicon = pynini.Fst.read(str(folder / "L.fst"))
    for word, probability, *form in lines(folder / "lexiconp.txt"):
        for end, silence in (([], 0.8), (["SIL"], 0.2)):
            heard = pynini.accep(" ".join(form + end), token_type=phones)
            path = heard @ lexicon @ pynini.accep(word, token_type=words)
            cost = float(pynini.shortestdistance(path, reverse=True)[path.start()])
            assert cost == pytest.approx(-math.log(float(probability) * 0.8 * silence), abs=1e-4)


def test_kaldifst_loads_both_and_determinises_l_disambig(folder):
    assert kaldifst.StdVectorFst.read(str(folder / "L.fst")).is_olabel_sorted
    marked = kaldifst.StdVectorFst.read(str(folder / "L_disambig.fst"))
    assert pynini.Fst.read(str(folder / "L_disambig.fst")).verify()
    states = marked.num_states
    kaldifst.determinize_star(marked)
    assert 0 < marked.num_states < states


@pytest.mark.skipif(not shutil.which("fstdeterminize"), reason="needs OpenFst's tools (libfst-tools)")
def test_openfst_determinises_l_disambig_but_not_l(folder):
    def determinises(name):
        without_epsilons = subprocess.check_output(["fstrmepsilon", folder / name])
        return not subprocess.run(
            ["fstdeterminize"], input=without_epsilons, capture_output=True, timeout=20
        ).returncode

    assert determinises("L_disambig.fst")
    assert not determinises("L.fst")


def test_other_files_in_the_folder_stay(grammar, lexicon, folder):
    (folder / "notes.txt").write_text("mine")
    export_grammar(grammar, "kaldi", folder, lexicon=lexicon, accents="10")
    assert (folder / "notes.txt").read_text() == "mine"
    assert "θ" not in (folder / "lexicon.txt").read_text()


def test_a_failure_leaves_the_folder_as_it_was(grammar, lexicon, folder):
    (folder / "L_disambig.fst").unlink()
    before = {path: path.read_bytes() for path in folder.iterdir()}
    (folder / "L_disambig.fst").mkdir()
    with pytest.raises(FstcError, match="cannot write"):
        export_grammar(grammar, "kaldi", folder, lexicon=lexicon, accents="10")
    assert {path: path.read_bytes() for path in folder.iterdir() if path.is_file()} == before


def test_an_interruption_leaves_no_new_folder(tmp_path):
    def files():
        yield "first.txt", [b"text"]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_folder(tmp_path / "new", files())
    assert not list(tmp_path.iterdir())


def test_what_kaldi_forbids_is_reported(fstc, grammar, lexicon, write, tmp_path):
    words = write("odd.tsv", "<s>\ts\n#0\ts\nhot dog\th ˈɑ t\nnull\tn ˈʌ l\n")
    result = fstc("export", grammar, "--lexicon", words, "-f", "kaldi", "-o", tmp_path / "out")
    assert result.stderr.count("kaldi cannot hold") == 3
    assert [entry[0] for entry in lines(tmp_path / "out/lexicon.txt")] == ["<unk>", "null"]
    names = write("names.yaml", "phones: s a\nnames: {s: s_B}\n")
    result = fstc("export", grammar, "--lexicon", lexicon, "-f", "kaldi", "--inventory", names, "-o", tmp_path, code=1)
    assert "cannot hold the phone 's_B'" in result.stderr
    assert "name a folder" in fstc("export", grammar, "-f", "kaldi", code=1).stderr


def test_the_files_do_not_depend_on_the_size_of_the_pieces(grammar, lexicon, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("fstcompile.export.entries._PIECE", 2)
    monkeypatch.setattr("fstcompile.engine.expansion.BATCH_SIZE", 3)
    export_grammar(grammar, "kaldi", tmp_path / "pieces", lexicon=lexicon, silence_probability=0.2)
    assert all(path.read_bytes() == (tmp_path / "pieces" / path.name).read_bytes() for path in folder.iterdir())


@pytest.mark.parametrize(("format", "name"), [("kaldi", "words.txt"), ("k2", "tokens.txt"), ("openfst", "2.txt")])
def test_no_file_of_a_folder_replaces_an_input(grammar, write, tmp_path, format, name):
    phones = write(f"out/{name}", "phones: s a\n")
    own = write("own.yaml", f"extends: {grammar}\nphones: out/{name}\n")
    with pytest.raises(FstcError, match="is an input"):
        export_grammar(own, format, tmp_path / "out")
    assert [path.read_text() for path in Path(phones).parent.iterdir()] == ["phones: s a\n"]
