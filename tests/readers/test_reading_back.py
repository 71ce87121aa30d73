"""Whatever the product writes, it reads back the same."""

import json
import random

import pytest

import fstcompile
from fstcompile import load_lexicon, read_observations
from fstcompile.io.cells import tab_separated
from fstcompile.io.tables import read_table, write_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.speech.alignment import COLUMNS as ALIGNED

GRAMMAR = 'phones: english\nrules: {h-dropping: "h -> ∅", th-as-s: "θ -> s"}\naccents: {plain: {}, odd: {rules: {h-dropping: on, th-as-s: 0.5}}}\n'  # noqa: E501
KEYED = """phones: english
symbols: {BATH: æ}
rules: {flat: "BATH -> æ", broad: "BATH -> ɑ"}
accents: {north: {rules: {flat: on}}, south: {rules: {broad: on}}}
"""
HEADWORDS = [
    *("cat", "word", "phones", "null", "TRUE", "007", "1e5", "3", "0.5", "=1+1", "-ing", "'em", "a,b", "a;b", "a|b"),
    *('"quoted', 'quoted"', '"both"', "[noise]", "a]b", "f(1)", "(1)", "#", "#hash", ";;;", "é", "a:b", "\\"),
    *('"a,b"', '"a""b"', ";;;three"),
]
SPACED = ["good day", "section 3(1)", "# one", ";;; two", 'say "hi"']
COMMENTS = ["# one", ";;; two", ";;;three"]
PHONES = ["p", "t", "d", "ð", "θ", "s", "ŋ", "tʃ", "ɹ", "j", "ˈɪ", "ˈæ", "ˌaɪ", "ˈɑ", "ə", "ˈɝ", "ˈu"]


def entries(seed, headwords, *, phrases=True):
    """From one entry to all, since a reader tells a layout by the lines that it has."""
    chance = random.Random(seed)

    def form():
        words = [chance.choices(PHONES, k=chance.randint(2, 4)) for _ in range(chance.randint(1, 1 + phrases))]
        return " # ".join(map(" ".join, words)).split()

    return [(word, form()) for word in chance.sample(headwords, chance.choice([1, 2, 5, len(headwords)]))]


@pytest.fixture
def grammar(write):
    return write("g.yaml", GRAMMAR)


@pytest.mark.parametrize("suffix", ["tsv", "xlsx"])
@pytest.mark.parametrize("notation", ["ipa", "arpabet", "xsampa"])
def test_variants(grammar, tmp_path, notation, suffix):
    for seed in range(12):
        lexicon = Lexicon.of([*entries(seed, HEADWORDS + SPACED), ("h", ["h"])])
        fstcompile.write_variants(grammar, tmp_path / "v.json", lexicon=lexicon, n=2, as_json=True)
        written = json.loads((tmp_path / "v.json").read_text(encoding="utf-8"))
        fstcompile.write_variants(grammar, tmp_path / f"v.{suffix}", lexicon=lexicon, n=2, output_notation=notation)
        read = list(load_lexicon(tmp_path / f"v.{suffix}", notation=notation))
        assert read == [(row["word"], row["phones"]) for row in written]
        assert read[-1] == ("h", "")


@pytest.mark.parametrize(("name", "plain"), [("l.tsv", False), ("l.tsv", True), ("l.xlsx", False)])
def test_lexicons(grammar, tmp_path, name, plain):
    headwords = [word for word in HEADWORDS + SPACED if not (plain and word in COMMENTS)]
    for seed in range(25):
        made = fstcompile.accent_lexicon(grammar, lexicon=Lexicon.of(entries(seed, headwords)), n=2)
        made.save(tmp_path / name, plain=plain)
        assert list(load_lexicon(tmp_path / name)) == list(made.lexicon)


@pytest.mark.parametrize("word", COMMENTS)
def test_a_plain_lexicon_refuses_a_word_that_would_be_a_comment(grammar, tmp_path, refusal, word):
    made = fstcompile.accent_lexicon(grammar, lexicon=Lexicon.of([("to", ["t", "ˈu"]), (word, ["t", "ˈu"])]))
    assert f"{word!r} would be read back as a comment" in refusal(made.save, tmp_path / "l.tsv", plain=True)
    assert not (tmp_path / "l.tsv").exists()


@pytest.mark.parametrize("format", ["kaldi", "k2", "mfa", "sphinx"])
def test_dictionaries(grammar, tmp_path, format):
    def without_stress(forms):
        return [
            (word, form.replace("ˈ", "").replace("ˌ", "").replace("ɝ", "ɚ").replace("ʌ", "ə")) for word, form in forms
        ]

    for seed in range(25):
        lexicon = Lexicon.of(
            [*entries(seed, HEADWORDS, phrases=False), *((word, ["t", "ˈu"]) for word in ("to", "too", "two"))]
        )
        done = fstcompile.export_grammar(grammar, format, tmp_path / format, lexicon=lexicon, accents="plain")
        held = [entry for entry in lexicon if not any(e.cause.startswith(repr(entry[0])) for e in done.skipped)]
        read = [entry for entry in load_lexicon(tmp_path / format) if entry[0] not in ("<unk>", "!SIL")]
        same = without_stress if format == "sphinx" else list
        assert sorted(same(read)) == sorted(same(held))


@pytest.mark.parametrize("suffix", ["tsv", "xlsx"])
def test_tables_of_any_text(tmp_path, suffix):
    """As `transcribe`, `derive` and the others write them."""
    chance = random.Random(0)
    for columns in (["text"], ["text", "phones"], ["id", "text", "accent", "phones"]):
        cells = ("".join(chance.choices('""",; #=a_\'', k=chance.randint(0, 4))).strip() for _ in iter(int, 1))
        rows = [row for _ in range(300) if any(row := [next(cells) for _ in columns])]
        write_table(tmp_path / f"t.{suffix}", columns, rows)
        assert (
            list(map(list, zip(*read_table(tmp_path / f"t.{suffix}", ["text"]).columns.values(), strict=True))) == rows
        )


@pytest.mark.parametrize("suffix", ["tsv", "xlsx"])
def test_alignments_as_observations_and_as_a_lexicon(tmp_path, suffix):
    for seed in range(8):
        said = [(word, " ".join(form)) for word, form in entries(seed, HEADWORDS + SPACED)]
        write_table(tmp_path / f"a.{suffix}", ALIGNED, [("007", "a.wav", w, f, f, 0.0, 1.0, None) for w, f in said])
        heard = read_observations(tmp_path / f"a.{suffix}")
        assert list(zip(heard.words, heard.observed.texts(), strict=True)) == said
        assert (set(heard.speakers), list(load_lexicon(tmp_path / f"a.{suffix}"))) == ({"007"}, said)


@pytest.mark.parametrize("suffix", ["tsv", "xlsx"])
def test_a_transcription_transcribes_to_itself(fstc, grammar, write, tmp_path, suffix):
    corpus = write("c.csv", 'id,text\n007,"""Thin, hat"""\n=2,hat\n')
    options = ["--lexicon", write("l.tsv", "thin\tθ ɪ n\nhat\th æ t\n"), "-a", "odd"]
    fstc("transcribe", grammar, corpus, *options, "-o", tmp_path / f"t.{suffix}")
    again = fstc("transcribe", grammar, tmp_path / f"t.{suffix}", *options).stdout
    assert again == fstc("transcribe", grammar, corpus, *options).stdout
    assert read_table(tmp_path / f"t.{suffix}", ["text"])["text"] == ['"Thin, hat"', "hat"]


@pytest.mark.parametrize("suffix", ["tsv", "xlsx"])
def test_derived_codings_give_their_words_back(fstc, write, tmp_path, suffix):
    grammar = write("k.yaml", KEYED)
    words = HEADWORDS + SPACED
    north = write("north.tsv", "word\tphones\n" + "".join(tab_separated([word, "b æ θ"]) + "\n" for word in words))
    south = write("south.tsv", "word\tphones\n" + "".join(tab_separated([word, "b ɑ θ"]) + "\n" for word in words))
    fstc("derive", grammar, "north", north, "south", south, "-o", tmp_path / f"d.{suffix}")
    fstc("apply", grammar, "--lexicon", tmp_path / f"d.{suffix}", "-a", "south", "-o", tmp_path / "again.tsv")
    assert list(load_lexicon(tmp_path / "again.tsv")) == [(word, "b ɑ θ") for word in words]
