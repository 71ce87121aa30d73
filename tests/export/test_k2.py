import math
import pickle

import numpy as np
import pynini
import pytest

from fstcompile import FstcError, export_grammar
from tests.export.reading import lines


@pytest.fixture
def folder(grammar, lexicon, tmp_path):
    export_grammar(grammar, "k2", tmp_path / "lang", lexicon=lexicon, silence_probability=0.2)
    return tmp_path / "lang"


class Shapes(pickle.Unpickler):
    """Reads each tensor of a saved dict as its shape."""

    def find_class(self, module, name):
        return (lambda storage, offset, shape, *_: shape) if name == "_rebuild_tensor_v2" else dict

    def persistent_load(self, about):
        return about


def tensors(path):
    with path.open("rb") as stream:
        *_, shapes, names = [Shapes(stream).load() for _ in range(5)]
        found = {n: np.fromfile(stream, "<i4", np.fromfile(stream, "<i8", 1)[0]).reshape(shapes[n]) for n in names}
        assert not stream.read()
    return found["arcs"], found["aux_labels"]


def test_the_tokens_are_those_of_the_entries_and_include_silence(folder):
    entries = lines(folder / "lexicon.txt")
    assert entries[:3] == [["!SIL", "SIL"], ["<unk>", "SPN"], ["think", "θ", "ˈɪ", "ŋ", "k"]]
    marks = {token for entry in lines(folder / "lexicon_disambig.txt") for token in entry if token[0] == "#"}
    tokens = sorted({token for entry in entries for token in entry[1:]})
    assert [token for token, _ in lines(folder / "tokens.txt")] == ["<eps>", *tokens, "#0", *sorted(marks)]


@pytest.mark.parametrize("suffix", ["", "_disambig"])
def test_l_has_k2s_shape_and_reads_each_entry(folder, suffix):
    arcs, words = tensors(folder / f"L{suffix}.pt")
    last = arcs[:, 1].max()
    assert (np.diff(arcs[:, 0]) >= 0).all()
    assert (arcs[:, 2] == -1).tolist() == (arcs[:, 1] == last).tolist() == (words == -1).tolist()
    fst = pynini.Fst()
    fst.add_states(last + 1)
    fst.set_start(0).set_final(last)
    for (source, target, token, _), score, word in zip(arcs, arcs.view("<f4")[:, 3], words, strict=True):
        fst.add_arc(source, pynini.Arc(max(token, 0), max(word, 0), -float(score), target))
    tokens, table = (pynini.SymbolTable.read_text(str(folder / name)) for name in ("tokens.txt", "words.txt"))
    for word, *form in lines(folder / f"lexicon{suffix}.txt")[1:]:
        path = pynini.accep(" ".join([*form, "SIL"]), token_type=tokens) @ fst @ pynini.accep(word, token_type=table)
        assert list(map(float, path.paths().weights())) == [pytest.approx(-math.log(0.8 * 0.2))]


def test_icefalls_copy_of_an_older_l_is_not_left_to_hide_the_new_one(grammar, lexicon, folder):
    (folder / "Linv.pt").write_bytes(b"")
    with pytest.raises(FstcError, match=r"Linv\.pt: this is of another lexicon"):
        export_grammar(grammar, "k2", folder, lexicon=lexicon)
