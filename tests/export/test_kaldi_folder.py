"""A user's dict directory comes back fit for the model that was trained with it."""

import math
from itertools import product

import kaldifst
import pynini
import pytest

from fstcompile import FstcError, export_grammar
from tests.export.reading import lines

KEPT = ["silence_phones.txt", "nonsilence_phones.txt", "optional_silence.txt", "extra_questions.txt", "silprob.txt"]


@pytest.fixture
def out(grammar, own_folder, tmp_path):
    export_grammar(grammar, "kaldi", tmp_path / "out", lexicon=own_folder)
    return tmp_path / "out"


def test_the_lists_and_the_words_are_kept(own_folder, out):
    assert [(out / name).read_text() for name in KEPT] == [(own_folder / name).read_text() for name in KEPT]
    listed = [phone for name in KEPT[:2] for phone in (own_folder / name).read_text().split()]
    assert [phone for phone, _ in lines(out / "phones.txt") if phone[0] != "#"] == ["<eps>", *listed]
    assert {entry[0] for entry in lines(out / "lexicon.txt")} == {e[0] for e in lines(own_folder / "lexicon.txt")}
    assert (out / "oov.txt").read_text() == "<SPOKEN_NOISE>\n"


def test_a_variant_has_its_entrys_silence_numbers_and_may_use_any_listed_phone(own_folder, out):
    entries = lines(out / "lexiconp_silprob.txt")
    found = {(word, *rest): float(probability) for word, probability, *rest in entries}
    assert all(found[word, *rest] == float(p) for word, p, *rest in lines(own_folder / "lexiconp_silprob.txt"))
    assert ("WED", "0.26", "1.30", "0.90", "V", "EH1", "T") in found
    assert [entry[:2] + entry[5:] for entry in entries] == lines(out / "lexiconp.txt")


def test_l_prices_silence_by_the_words_around_it(out):
    phones, words = (pynini.SymbolTable.read_text(str(out / name)) for name in ("phones.txt", "words.txt"))
    lexicon = pynini.Fst.read(str(out / "L.fst"))
    assert lexicon.verify()
    for entry, before, after in product(lines(out / "lexiconp_silprob.txt")[1:], (False, True), (False, True)):
        probability, pause, after_silence, after_word = map(float, entry[1:5])
        probability *= 0.99 * after_silence if before else 0.01 * after_word
        probability *= pause * 2.5 if after else (1 - pause) * 0.01
        heard = pynini.accep(" ".join(["SIL"] * before + entry[5:] + ["SIL"] * after), token_type=phones)
        (cost,) = (heard @ lexicon @ pynini.accep(entry[0], token_type=words)).paths().weights()
        assert float(cost) == pytest.approx(-math.log(probability), abs=1e-4)


def test_l_disambig_with_silence_probabilities_can_be_determinised(out):
    assert pynini.Fst.read(str(out / "L_disambig.fst")).verify()
    marked = kaldifst.StdVectorFst.read(str(out / "L_disambig.fst"))
    states = marked.num_states
    kaldifst.determinize_star(marked)
    assert 0 < marked.num_states < states


def test_a_folder_in_the_grammars_own_phones_keeps_to_its_lists(grammar, lexicon, tmp_path):
    export_grammar(grammar, "kaldi", tmp_path / "first", lexicon=lexicon, accents="0")
    export_grammar(grammar, "kaldi", tmp_path / "second", lexicon=tmp_path / "first", accents="10")
    assert lines(tmp_path / "second/nonsilence_phones.txt") == lines(tmp_path / "first/nonsilence_phones.txt")
    assert ["red", "ɹ", "ˈɛ", "t"] in lines(tmp_path / "second/lexicon.txt")


def test_silence_numbers_pass_between_mfa_and_kaldi(fstc, grammar, own_folder, write, tmp_path):
    assert "A\t0.25\t0.12\t1.40\t0.95\tEY1\n" in fstc("export", grammar, "--lexicon", own_folder, "-f", "mfa").stdout
    words = write("mfa.dict", "ice\t0.99\t1.0\t0.0\t1.1\taj s\nsigh\ts aj\n")
    export_grammar(grammar, "kaldi", tmp_path / "out", lexicon=words, silence_probability=0.3)
    assert (tmp_path / "out/lexiconp_silprob.txt").read_text().splitlines() == [
        "<unk> 1.0 0.3 1 1 SPN",
        "ice 0.99 0.99 0.01 1.1 aj s",
        "sigh 1.0 0.3 1 1 s aj",
    ]
    assert lines(tmp_path / "out/silprob.txt") == [["<s>", "0.3"], ["</s>_s", "1"], ["</s>_n", "1"], ["overall", "0.3"]]


def test_what_cannot_be_kept_is_said(fstc, grammar, own_folder, tmp_path):
    def export(source, *options):
        return fstc("export", grammar, "--lexicon", source, "-f", "kaldi", *options).stderr

    assert "give its folder" in export(own_folder / "lexicon.txt", "-o", tmp_path / "a")
    assert lines(tmp_path / "a/extra_questions.txt") == lines(own_folder / "extra_questions.txt")
    assert "new ones are written" in export(own_folder, "--inventory", "ipa", "-o", tmp_path / "b")
    (own_folder / "lexicon.txt").write_text("A AH0\n")
    assert "differ in length; reading lexiconp_silprob.txt" in export(own_folder, "-o", tmp_path / "c")


def test_an_earlier_exports_silence_probabilities_are_not_left_beside_a_new_lexicon(grammar, lexicon, out):
    with pytest.raises(FstcError, match=r"lexiconp_silprob\.txt: this is of another lexicon"):
        export_grammar(grammar, "kaldi", out, lexicon=lexicon)


def test_the_folder_is_never_its_own_output(grammar, own_folder):
    before = {path: path.read_bytes() for path in own_folder.iterdir()}
    with pytest.raises(FstcError, match="is an input"):
        export_grammar(grammar, "kaldi", own_folder, lexicon=own_folder)
    assert {path: path.read_bytes() for path in own_folder.iterdir()} == before


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("nonsilence_phones.txt", "S\nSIL\n", "nonsilence_phones.txt:2: the phone 'SIL' is listed twice"),
        ("silence_phones.txt", "\n", "lists no phones"),
        ("optional_silence.txt", "S\n", "optional_silence.txt:1: unknown silence phone 'S'"),
        ("optional_silence.txt", "SIL\nSPN\n", "only one phone"),
        ("extra_questions.txt", "SIL\nIH2\n", "extra_questions.txt:2: unknown phone 'IH2'"),
        ("silprob.txt", "<s> 0.5\n", "the line for </s>_s is missing"),
        ("silprob.txt", "<s> 1.5\n", "silprob.txt:1: <s> must be above 0"),
        ("silprob.txt", "<s> half\n", "silprob.txt:1: <s> must be a number"),
        ("lexiconp_silprob.txt", "ME 1 0.2 1 1 M IY1\n", "nonsilence_phones.txt lists IY1, M"),
    ],
)
def test_a_folder_that_kaldi_would_refuse_is_an_error(grammar, own_folder, tmp_path, name, text, message):
    (own_folder / name).write_text(text)
    with pytest.raises(FstcError, match=message):
        export_grammar(grammar, "kaldi", tmp_path / "out", lexicon=own_folder)
    assert not (tmp_path / "out").exists()
