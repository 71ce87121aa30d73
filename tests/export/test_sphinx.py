from pathlib import Path

import pocketsphinx

import fstcompile


def test_pocketsphinx_loads_every_entry(grammar, lexicon, tmp_path):
    path = tmp_path / "out.dict"
    fstcompile.export_grammar(grammar, "sphinx", path, lexicon=lexicon)
    entries = dict(line.split(" ", 1) for line in path.read_text().splitlines())
    decoder = pocketsphinx.Decoder(dict=str(path), lm=None, loglevel="FATAL")
    assert {word: decoder.lookup_word(word) for word in entries} == entries
    assert (entries["red"], entries["red(2)"]) == ("R EH D", "R EH T")


def test_a_variant_that_is_another_word_is_dropped(fstc, grammar, lexicon):
    result = fstc("export", grammar, "--lexicon", lexicon, "--format", "sphinx")
    assert [line for line in result.stdout.splitlines() if line.startswith("think")] == ["think TH IH NG K"]
    assert "2 colliding" in result.stderr
    assert "ʁ -> R" in result.stderr


def test_another_inventory_can_be_named(fstc, grammar, lexicon):
    result = fstc("export", grammar, "--lexicon", lexicon, "--format", "sphinx", "--inventory", "japanese", "-a", "0")
    assert "wet w e t" in result.stdout.splitlines()


def test_words_that_pocketsphinx_would_misread_are_listed(fstc, grammar, write, tmp_path):
    words = write("odd.tsv", "hot dog\th ˈɑ t\nb(e)\tb ˈi\n<s>\ts\n<unk>\tspn\n[noise]\tn ˈɔɪ z\n")
    result = fstc("export", grammar, "--lexicon", words, "-f", "sphinx", "-a", "0", "-o", tmp_path / "out.dict")
    assert Path(tmp_path / "out.dict").read_text() == "[noise] N OY Z\n"
    assert [line.split(":")[1] for line in result.stderr.splitlines() if "cannot hold" in line] == list("1234")
