"""The lines of other tools' dictionaries. The entries here are invented."""

import pytest

import fstcompile
from fstcompile import FstcError


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ('(lex.add.entry \'("zib" n (((z ih b) 1))))\n', [("zib", "z ˈɪ b")]),
        ('; mine\n("a \\"zib\\"" (n v) (((ax) 0) ((z ih b) 1)) ((pos "K")))\n', [('a "zib"', "ə z ˈɪ b")]),
        ("ZIB [ZIB] 0.5 z ih b sp\n[NOISE] [] sil\n", [("ZIB", "z ɪ b"), ("[NOISE]", "sil")]),
        ("zib [z ɪ b]\nzab [zæb]\n", [("zib", "z ɪ b"), ("zab", "z æ b")]),
        ('word,ipa\nzib,"/zɪb/, /zib/"\n', [("zib", "z ɪ b"), ("zib", "z i b")]),
        ("zib\t/z i b/\n", [("zib", "z i b")]),
        ("; TIMIT\nzib~n  /z ih1 b/\ni  /ay1/\nah  /ax/\n", [("zib", "z ˈɪ b"), ("i", "ˈaɪ"), ("ah", "ə")]),
    ],
)
def test_entries(write, text, entries):
    assert list(fstcompile.load_lexicon(write("my.dict", text))) == entries


def test_a_damaged_entry_is_refused_at_its_line(write):
    path = write("lex.out", 'MNCL \n("zib" nil (((z ih b) 1)))\n("zab" nil (((z ae b) 1)\n')
    with pytest.raises(FstcError, match=r"lex\.out:3: "):
        fstcompile.load_lexicon(path)


def test_a_form_before_its_word_is_refused(write):
    with pytest.raises(FstcError, match="the word must stand first"):
        fstcompile.load_lexicon(write("my.dict", "/zɪb/\tzib\n"))


def test_an_output_symbol_is_not_dropped_silently(write, capsys):
    fstcompile.load_lexicon(write("my.dict", "ZIB2 [ZIB] z ih b\n"))
    assert "ZIB2 [ZIB], are not kept" in capsys.readouterr().err


def test_an_exported_festival_or_htk_dictionary_is_read_back(tmp_path):
    words = ["'em", "think", "water"]
    for format in ("festival", "htk"):
        fstcompile.export_grammar("de-en", format, tmp_path / format, words=words, accents=0)
        read = fstcompile.load_lexicon(tmp_path / format)
        assert [read[word] for word in words] == [fstcompile.load_lexicon("cmudict")[word] for word in words]
