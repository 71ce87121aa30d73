"""With an inventory or a symbol table, a transducer of phones reads and writes the same labels."""

import random
from pathlib import Path

import pynini
import pytest

from fstcompile import FstcError, Lexicon, Pruning, expand_lexicon, export_grammar, load_inventory

ACCENT = """
phones: english
rules:
  th: {rewrite: "θ -> s", probability: 0.25}
  strut: "ˈʌ -> ɑ"
  weak: "ə -> ɛ"
  devoicing: "[-sonorant] -> [-voice] / _ #"
  linking: "∅ -> ɹ / ɔ _ # V"
  prothesis: {rewrite: "∅ -> ɛ / # _ s t", probability: 0.5}
"""
PHONES = ["S", "T", "D", "TH", "R", "AO1", "EH0", "EH1", "IH1"]
PLACES = ["_B", "_E", "_I", "_S"]
MARKS = ["#0", "#1", "#2"]
WITH_PLACES = [
    *(s + place for s in ("SIL", "LAU") for place in ["", *PLACES]),
    *(p + s for p in PHONES for s in PLACES),
]


def table(write, symbols):
    """Its numbers have gaps, as those of a table that was edited do."""
    return write("phones.txt", "".join(f"{s} {3 * at}\n" for at, s in enumerate(["<eps>", *symbols, *MARKS])))


@pytest.fixture
def export(write, tmp_path):
    def run(grammar=ACCENT, **options):
        export_grammar(write("g.yaml", grammar), "far", tmp_path / "out.far", **options)
        return pynini.Far(str(tmp_path / "out.far"))["default"]

    return run


def said(fst, text):
    """The output of each path, the cheapest first."""
    paths = (pynini.accep(text, token_type=fst.input_symbols()) @ fst).paths(*[fst.output_symbols()] * 2)
    return [form for _, form in sorted((float(cost), form) for _, form, cost in paths.items())]


def test_an_inventory_is_on_both_sides(export):
    fst = export(inventory="cmudict")
    assert list(fst.input_symbols()) == list(fst.output_symbols())
    assert said(fst, "TH AH1 D") == ["TH AA1 T", "S AA1 T"]
    assert said(fst, "S AO1 # AH0 D SIL S AO1 SIL AH0") == ["S AO1 R # EH0 T SIL S AO1 SIL EH0"]


def test_output_only_reads_the_grammars_phones(export):
    assert said(export(inventory="cmudict", output_only=True), "θ ˈʌ d") == ["TH AA1 T", "S AA1 T"]


@pytest.mark.parametrize(
    ("form", "expected"),
    [("K AH P", "K AA P"), ("AH B AW T", "EH B AW T"), ("K AH P AH L # K AH P", "K AA P EH L # K AA P")],
)
def test_with_no_stress_in_the_set_each_word_is_given_one(export, form, expected):
    assert said(export(inventory="pocketsphinx"), form) == [expected]


def test_it_gives_the_variants_of_the_dictionary(export, tmp_path):
    chance = random.Random(0)
    phones = [*load_inventory("english").phones, "ˈʌ", "ˌɛ", "θ", "s", "t"]
    phones = [phone for phone in phones if phone not in ("ʌ", "ɝ")]  # ARPAbet has no name for them unstressed
    words = Lexicon.of((f"w{at}", chance.choices(phones, k=chance.randint(1, 6))) for at in range(200))
    fst, every = export(inventory="cmudict"), Pruning(n=99, min_probability=0, collisions="keep")
    found = expand_lexicon(tmp_path / "g.yaml", words, inventory="cmudict", pruning=every)
    for word, form in zip(words.words, found.base.canonical.texts(), strict=True):
        assert set(said(fst, form)) == {entry.phones for entry in found if entry.word == word}


@pytest.mark.parametrize("places", [False, True])
def test_disambiguation_symbols_pass_anywhere_and_change_nothing_else(export, write, places):
    fst, chance = export(symbols=table(write, WITH_PLACES if places else ["SIL", *PHONES])), random.Random(1)
    for _ in range(150):
        symbols = []
        for _ in range(chance.randint(1, 3)):
            word = chance.choices(["S", "T", "S", "T", "D", "TH", "AO1"], k=chance.randint(1, 3))
            suffixes = ["_S"] if len(word) == 1 else ["_B", *["_I"] * (len(word) - 2), "_E"]
            symbols += [p + s * places for p, s in zip(word, suffixes, strict=True)] + ["SIL"] * chance.randint(0, 1)
        plain, marks = said(fst, " ".join(symbols)), chance.choices(MARKS, k=2)
        for mark in marks:
            symbols.insert(chance.randint(0, len(symbols)), mark)
        marked = [form.split() for form in said(fst, " ".join(symbols))]
        assert sorted(" ".join(s for s in form if s not in MARKS) for form in marked) == sorted(plain) != []
        assert {tuple(s for s in form if s in MARKS) for form in marked} == {tuple(s for s in symbols if s in MARKS)}


def test_places_in_the_word_give_its_edges_and_are_worked_out_again(export, write):
    path = table(write, WITH_PLACES)
    fst = export(inventory=path)
    assert [f"{symbol} {label}" for label, symbol in fst.output_symbols()] == Path(path).read_text().splitlines()
    assert said(fst, "D_B IH1_I D_E #1 D_B IH1_E LAU_S") == ["D_B IH1_I T_E #1 D_B IH1_E LAU_S"]
    assert said(fst, "AO1_S IH1_B T_E") == ["AO1_B R_E IH1_B T_E"]
    assert set(said(fst, "S_B T_E")) == {"S_B T_E", "EH0_B S_I T_E"}


def test_it_composes_with_the_l_of_a_dict_folder(grammar, own_folder, tmp_path, capsys):
    export_grammar(grammar, "kaldi", tmp_path / "lang", lexicon=own_folder, accents="0")
    export_grammar(grammar, "far", tmp_path / "a.far", symbols=tmp_path / "lang/phones.txt", accents="10")
    notes = capsys.readouterr().err
    assert "taken as silence or noise: SIL SPN LAU" in notes
    assert "marks no word edges" in notes
    accent = pynini.Far(str(tmp_path / "a.far"))["10"]
    both = accent.copy().invert() @ pynini.Fst.read(str(tmp_path / "lang/L_disambig.fst"))
    heard = pynini.accep("SIL V EH1 T SIL", token_type=accent.output_symbols()) @ both
    words = pynini.SymbolTable.read_text(str(tmp_path / "lang/words.txt"))
    assert pynini.shortestpath(heard).string(words) == "WED"


def test_a_dictionarys_allophones_stay_where_nothing_changes(export, write):
    own = write("own.dict", "ties\ttʰ aj z\nsight\ts aj t\n")
    assert said(export(lexicon=own, inventory="lexicon"), "tʰ aj z") == ["tʰ aj s"]


def test_an_open_grammar_is_compiled_for_the_sets_phones(export):
    fst = export('rules: {devoicing: "[-sonorant] -> [-voice] / _ #"}\n', inventory="german")
    assert said(fst, "ʁ ˈaː d") == ["ʁ ˈaː t"]


def test_openfst_has_the_same_labels(fstc, write, tmp_path):
    path = table(write, WITH_PLACES)
    fstc("export", write("g.yaml", ACCENT), "-f", "openfst", "--symbols", path, "-o", tmp_path / "text")
    assert {(tmp_path / "text" / name).read_text() for name in ("input.syms", "output.syms")} == {
        Path(path).read_text()
    }
    assert "D_E\tT_E" in (tmp_path / "text/default.txt").read_text()


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("<eps> 0\nS one\n", {}, r"phones\.txt:2: a symbol table has a symbol and its number"),
        ("<eps> 0\nS 1\nT 1\n", {}, r"phones\.txt:3: .* is in the table already"),
        ("S 1\n", {}, "no line for the empty label"),
        ("<eps> 0\n#0 1\n", {}, "has no phones"),
        ("<eps> 0\ns 1\nt 2\n", {"inventory": "cmudict"}, "the phone set lacks s, t"),
        ("<eps> 0\nD 1\nAH0 2\n", {"inventory": "cmudict"}, "the table lacks EH0, T, which the accent writes"),
        ("<eps> 0\nS 1\n", {"output_only": True}, "for both sides"),
    ],
)
def test_a_table_that_does_not_fit_is_an_error(export, write, text, options, message):
    with pytest.raises(FstcError, match=message):
        export(symbols=write("phones.txt", text), **options)


def test_the_table_is_not_the_output(fstc, grammar, write):
    path = table(write, PHONES)
    assert "is an input" in fstc("export", grammar, "-f", "far", "--symbols", path, "-o", path, code=1).stderr


def test_keysymbols_are_not_guessed_from_phones(export, write, capsys):
    keyword = 'phones: p b\nsymbols: {TRAP: æ, BATH: æ}\nrules: {split: "{TRAP, BATH} -> {æ, ɑ}"}\n'
    fst = export(keyword, inventory="cmudict")
    assert "which phones do not tell apart" in capsys.readouterr().err
    assert (pynini.accep("b ˈBATH", token_type=fst.input_symbols()) @ fst).string(fst.output_symbols()) == "B AA1"
    with pytest.raises(FstcError, match="export far-words"):
        export(keyword, symbols=table(write, PHONES))


def test_an_inventory_file_is_no_symbol_table_whatever_its_name(export, write):
    assert said(export(inventory=write("set.txt", "phones: t d ɛ\nnames: arpabet\n")), "EH D") == ["EH T"]
